#pragma once

#include "views/results/chart.h"

#include <QWidget>

#include <functional>

class QCustomPlot;

namespace rackwright {

/// Draws a chart, and takes no input. This is the only class that knows QCustomPlot, whose header
/// is slow to compile.
class PlotCanvas : public QWidget {
public:
    enum class Series {
        Curve,
        WithinTargets,
        Percentile,
        Ghost,
        OperatingPoint,
        TargetLine,
        Band,
        SameRecipe,
        OtherRecipe,
        UsersOwn,
        Line
    };

    explicit PlotCanvas(QWidget* parent = nullptr);

    /// Draws at once, in the widget's font. A chart without points leaves it blank.
    void draw(const Chart& chart, const ChartView& view);

    /// The values that the plot holds for a series, read back from it.
    QList<QPointF> plotted(Series series) const;
    /// The rectangle inside the axes, and the place of a value, both in the widget's pixels.
    QRect area() const;
    QPointF pixelOf(QPointF value) const;

    struct Placement {
        const Chart& chart;
        ChartView view;
        QRect rect;
    };
    /// Paints charts as vectors on `device`, after `paintPage` has had the same painter.
    static void print(QPaintDevice& device, const QList<Placement>& placements, const QFont& font,
                      const std::function<void(QPainter&)>& paintPage);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();

    QCustomPlot* m_plot;
    Chart m_chart;
    ChartView m_view;
};

} // namespace rackwright
