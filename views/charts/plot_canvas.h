#pragma once

#include "views/charts/chart.h"

#include <QPainter>
#include <QWidget>

#include <stop_token>

class QCustomPlot;

namespace rackwright {

/// Draws a chart, and takes no input. Only this file knows QCustomPlot, whose header is slow to
/// compile.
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

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void rebuild();

    QCustomPlot* m_plot;
    Chart m_chart;
    ChartView m_view;
};

/// A painter that also paints charts, as vectors, on any thread. QCustomPlot is a widget, so from
/// another thread each chart waits for the UI thread to record it, unless `stop` is requested.
class PlotPainter : public QPainter {
public:
    explicit PlotPainter(QPaintDevice& device, std::stop_token stop = {})
        : QPainter(&device), m_stop(std::move(stop))
    {
    }

    void plot(const Chart& chart, const ChartView& view, const QRect& rect, const QFont& font);

private:
    std::stop_token m_stop;
};

} // namespace rackwright
