#pragma once

#include "views/charts/plot_card.h"
#include "views/summaries/headline.h"

#include <QTimer>

class QStackedWidget;

namespace rackwright {

class BottleneckBar;
class ExplainPage;
class Exporter;
class HeadlineStrip;
class Notice;
class OverlaySource;
class PlotBoard;
class ResultsHeader;
class ServicesPage;
class TextLine;

/// The headline figures, the bottleneck, and the plots or the explanation of the document's current
/// service; or a table of all its services.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Document& document, QWidget* parent = nullptr);

    /// False while a notice stands in for the figures: the design is empty, cannot run, or has no
    /// result yet. The headlines and plots are then empty.
    bool showsFigures() const;
    const Headline& headline(Metric metric) const;
    /// Its chart() has the values that it was given, and its canvas() those that are drawn.
    PlotView& plot(PlotKind kind) const;

    ExplainPage& explanation() const { return *m_explanation; }

    /// Checkable, for the window's menus. Their keys work without one.
    QAction& explainAction() const { return *m_explain; }
    QAction& servicesAction() const { return *m_allServices; }
    QAction& overlayAction() const { return *m_overlay; }
    /// The user's own measured runs, which the overlay shows beside the published ones.
    void setUserRuns(QList<Run> runs);

    /// As chosen. A service that runs one phase only shows the tokens that it can count.
    EfficiencyBasis basis() const { return m_basis; }
    void setBasis(EfficiencyBasis basis);

    QSize sizeHint() const override { return {1040, 310}; }

signals:
    /// The plots have been drawn for the document's latest outcome, or a notice has replaced them.
    void outcomeShown();
    /// For the status bar.
    void message(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Subject> subject() const;
    void arrange();
    void retranslate();
    void refresh();
    void showFigures(const Subject& subject);
    void showNotice(const std::optional<Subject>& subject);
    void exportServices(Export what);
    void exportPlots(Export what, const PlotView* only);

    Document& m_document;
    EfficiencyBasis m_basis;
    Id m_shownService = Id::None;
    QTimer m_patience;
    bool m_overdue = false; ///< the outcome has lagged behind the design long enough to notice

    QAction* m_explain;
    QAction* m_allServices;
    QAction* m_overlay;
    OverlaySource* m_runs;
    ResultsHeader* m_header;
    QStackedWidget* m_pages;
    HeadlineStrip* m_strip;
    TextLine* m_totals;
    BottleneckBar* m_bottleneck;
    QStackedWidget* m_details;
    PlotBoard* m_board;
    ExplainPage* m_explanation;
    Notice* m_notice;
    ServicesPage* m_servicesPage;
    Exporter* m_exporter;
};

} // namespace rackwright
