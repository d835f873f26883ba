#pragma once

#include "views/charts/exporter.h"
#include "views/charts/plot_card.h"
#include "views/panels/results/explain_page.h"
#include "views/panels/results/headline_strip.h"
#include "views/panels/results/overlay_source.h"
#include "views/panels/results/results_header.h"
#include "views/summaries/headline.h"
#include "views/theme/colors.h"
#include "views/widgets/text_line.h"

#include <QStackedWidget>
#include <QTimer>

namespace rackwright {

class Notice;
class PlotBoard;
class ResultsHeader;
class ServicesPage;

class ResultCheck;

/// The headline figures, the bottleneck, and the plots or the explanation of the document's current
/// service; or a table of all its services.

class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Document& document, QWidget* parent = nullptr);

    /// False while a notice stands in for the figures: the design is empty, cannot run, or has no
    /// result yet. The headlines and plots are then empty.
    bool showsFigures() const;
    const Headline& headline(Metric metric) const { return m_strip->tile(metric).headline(); }
    /// Its chart() has the values that it was given, and its canvas() those that are drawn.
    PlotView& plot(PlotKind kind) const;

    ExplainPage& explanation() const { return *m_explanation; }

    /// Checkable, for the window's menus. Their keys work without one.
    QAction& explainAction() const { return *m_explain; }
    QAction& servicesAction() const { return *m_allServices; }
    QAction& overlayAction() const { return *m_overlay; }
    /// The user's own measured runs, which the overlay shows beside the published ones.
    void setUserRuns(QList<Run> runs) { m_runs->setUserRuns(std::move(runs)); }

    /// Whether better roles are offered with one click, which would solve a task.
    void offerBalance(bool offered) { m_bottleneck->offerBalance(offered); }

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
    void showCheck();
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
    OverlaySource* m_runs = new OverlaySource(this);
    ResultsHeader* m_header;
    QStackedWidget* m_pages = new QStackedWidget;
    HeadlineStrip* m_strip = new HeadlineStrip;
    TextLine* m_totals = new TextLine(colors::mutedText);
    BottleneckBar* m_bottleneck = new BottleneckBar;
    QStackedWidget* m_details = new QStackedWidget;
    PlotBoard* m_board;
    ExplainPage* m_explanation = new ExplainPage;
    Notice* m_notice;
    ServicesPage* m_servicesPage;
    ResultCheck* m_check;
    Exporter* m_exporter = new Exporter(this);
};

} // namespace rackwright
