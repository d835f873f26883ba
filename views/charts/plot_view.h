#pragma once

#include "views/charts/chart.h"
#include "views/charts/plot_canvas.h"

#include <QWidget>

namespace rackwright {

class ReadOut;

/// A chart that can be read, zoomed and panned, with the mouse or the keyboard.
class PlotView : public QWidget {
    Q_OBJECT

public:
    explicit PlotView(QWidget* parent = nullptr);

    const Chart& chart() const { return m_chart; }
    /// Keeps the zoom, and the axes too where the new chart allows it.
    void setChart(const Chart& chart);
    /// Makes the next chart start afresh, with fitted axes.
    void forgetView();

    ChartView view() const { return m_zoom.value_or(m_whole.value_or(ChartView{})); }
    bool isZoomed() const { return m_zoom.has_value(); }
    /// Zooms in by `steps`, or out if they are negative, around the read-out or operating point.
    void zoomBy(double steps);
    void resetZoom();

    /// Marks the point with so many users, or none, because another plot has.
    void followReadOut(std::optional<double> users);
    QStringList readOut() const;

    const PlotCanvas& canvas() const { return *m_canvas; }

signals:
    /// The mouse or the keyboard has moved the read-out.
    void pointedAt(std::optional<double> users);
    /// Only in a chart of lines.
    void pointClicked(double users);
    void zoomChanged();
    void doubleClicked();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    /// What a key does here; null if nothing.
    std::function<void()> commandFor(const QKeyEvent& key);
    std::optional<qsizetype> markedIndex() const;
    /// The marked point, or else the operating point, or else the last.
    qsizetype homeIndex() const;
    void pointAt(std::optional<qsizetype> index);
    void pointAtRun(qsizetype index);
    void pointNear(QPointF pixel);
    void zoomAround(double steps, QPointF pixel);
    void pan(const ChartView& from, QPointF share);
    void setZoom(const ChartView& wanted);
    void redraw();
    void updateReadOut();

    PlotCanvas* m_canvas = new PlotCanvas(this);
    ReadOut* m_readOut;
    Chart m_chart;
    std::optional<ChartView> m_whole;
    std::pair<Metric, Metric> m_metrics; ///< that m_whole is for
    std::optional<ChartView> m_zoom;
    std::optional<double> m_markedUsers;
    std::optional<qsizetype> m_markedRun;
    bool m_following = false;

    struct Drag {
        QPointF start;
        ChartView view;
    };
    std::optional<Drag> m_drag;
};

} // namespace rackwright
