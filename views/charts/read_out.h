#pragma once

#include "views/charts/chart.h"

#include <QWidget>

namespace rackwright {

class PlotCanvas;

/// Marks one point of a plot and gives its figures. It lies over the canvas, so that following the
/// mouse needs no replot.
class ReadOut : public QWidget {
public:
    ReadOut(const PlotCanvas& canvas, QWidget* parent);

    /// A plot that only follows another one's read-out is brief: it gives just its own figure.
    enum class Detail { Brief, Full };

    /// Marks nothing if `index` is absent.
    void mark(const Chart& chart, std::optional<qsizetype> index, Detail detail);
    /// Rings a measured run. Its lines are too many for the plot, and are left to a tooltip.
    void markRun(const Chart& chart, qsizetype index);
    /// False for a place outside the axes.
    bool canMark(QPointF pixel) const;
    const QStringList& lines() const { return m_lines; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const PlotCanvas& m_canvas;
    std::optional<ChartPoint> m_point;
    std::optional<QPointF> m_run;
    QStringList m_lines;
};

} // namespace rackwright
