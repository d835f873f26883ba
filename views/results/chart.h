#pragma once

#include "views/results/axis_scale.h"
#include "views/results/metric.h"

#include <QPointF>

// What one plot shows, as plain values in the current language.

namespace rackwright {

enum class PlotKind {
    Ttft,
    Speed,
    Efficiency,
    Tradeoff ///< throughput against speed; the other three are over concurrent users
};

constexpr std::array plotKinds{PlotKind::Ttft, PlotKind::Speed, PlotKind::Efficiency,
                               PlotKind::Tradeoff};

struct ChartPoint {
    double users = 0; ///< names the same point in every plot
    QPointF median;
    std::optional<QPointF> atPercentile; ///< only if this plot has a target off the median
    bool meetsTargets = true;
    /// False for the operating point of a request rate: random arrivals queue more than the same
    /// number of steady users do, so it lies beside their curve.
    bool onCurve = true;
};

struct ChartAxis {
    Metric metric = Metric::Users;
    Scale scale = Scale::Linear;
    QString label;
    std::optional<Target> target;
    Range data; ///< of everything that is drawn
};

struct Chart {
    QString title;
    QString absence; ///< why there are no points
    ChartAxis x;
    ChartAxis y;
    QList<ChartPoint> points; ///< the curve and the operating point, by rising concurrency
    qsizetype operating = 0;  ///< index into `points`
    QString percentile;       ///< the name of ChartPoint::atPercentile; empty if there is none
    QList<QPointF> ghost;     ///< the previous curve; empty if it is the same
    std::optional<QPointF> ghostOperating;
};

/// The plots of one service.
using Charts = std::array<Chart, plotKinds.size()>;

QString plotTitle(PlotKind kind);
/// `subject` must run.
Chart chartOf(PlotKind kind, const Subject& subject, const std::optional<Subject>& previous,
              EfficiencyBasis basis);

/// The part of a chart that is in view.
struct ChartView {
    Range x;
    Range y;
};

} // namespace rackwright
