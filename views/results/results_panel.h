#pragma once

#include "views/results/headline.h"
#include "views/results/plot_card.h"

#include <QTimer>

class QStackedWidget;

namespace rackwright {

class BottleneckBar;
class Exporter;
class HeadlineStrip;
class Notice;
class PlotBoard;
class ResultsHeader;
class TextLine;

/// The headline figures, the bottleneck and the plots of the document's current service.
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

    EfficiencyBasis basis() const { return m_basis; }
    void setBasis(EfficiencyBasis basis);

    QSize sizeHint() const override { return {1040, 300}; }

signals:
    /// The plots have been drawn for the document's latest outcome, or a notice has replaced them.
    void outcomeShown();
    /// For the status bar.
    void message(const QString& text);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    std::optional<Subject> subject() const;
    void refresh();
    void showFigures(const Subject& subject);
    void showNotice(const std::optional<Subject>& subject);
    void exportPlots(Export what, const PlotView* only);

    Document& m_document;
    EfficiencyBasis m_basis;
    Id m_shownService = Id::None;
    QTimer m_patience;
    bool m_overdue = false; ///< the outcome has lagged behind the design long enough to notice

    ResultsHeader* m_header;
    QStackedWidget* m_pages;
    HeadlineStrip* m_strip;
    TextLine* m_totals;
    BottleneckBar* m_bottleneck;
    PlotBoard* m_board;
    Notice* m_notice;
    Exporter* m_exporter;
};

} // namespace rackwright
