#pragma once

#include "views/charts/axis_scale.h"
#include "views/summaries/overlay.h"
#include "views/summaries/service_metrics.h"

#include <QPen>
#include <QPointF>

// What one plot shows, as plain values in the current language.

namespace rackwright {

enum class PlotKind {
    Ttft,
    Speed,
    Efficiency,
    Tradeoff ///< throughput against speed, or TTFT; the others are over concurrent users
};

constexpr std::array plotKinds{PlotKind::Ttft, PlotKind::Speed, PlotKind::Efficiency,
                               PlotKind::Tradeoff};

struct ChartPoint {
    double users = 0; ///< names the same point in every plot
    QPointF median;
    std::optional<QPointF> atPercentile; ///< only if this plot has a target off the median
    bool meetsTargets = true;
    std::optional<Range> xRange; ///< the 80% ranges of the median
    std::optional<Range> yRange;
    QStringList words;              ///< its read-out, in a chart of lines
    std::optional<double> inFlight; ///< the requests, if the users are people in conversations
};

/// For a chart that compares several things, in place of the one curve over the load.
struct ChartLine {
    QString name;
    QPen pen;
    QList<QPointF> points;
    QList<QPointF> band; ///< the outline of its 80% range; may be empty
};

/// A point that is singled out. Those of one name share an entry in the legend.
struct ChartMark {
    enum class Shape { Dot, Ring, Square };

    QString name;
    Shape shape = Shape::Dot;
    QColor color;
    QPointF place;
    bool isSmall = false;
    QString letter; ///< written beside it, so that it can be told without colour
};

struct MeasuredPoint {
    QPointF place;
    qsizetype entry = 0; ///< index into the overlay's entries
    Overlay::Kind kind = Overlay::Kind::UsersOwn;
};

/// For an axis of shares, with room for a mark at the top.
constexpr Range percentAxis{0, 105};

struct ChartAxis {
    Metric metric = Metric::Users;
    Scale scale = Scale::Linear;
    QString label;
    std::optional<Target> target;
    Range data;                  ///< of everything that is drawn
    std::optional<Range> shared; ///< set if it is fixed, or other plots have the same axis
    QString targetWords;         ///< in place of targetText()

    bool countsUsers() const { return metric == Metric::Users || metric == Metric::People; }
};

struct Chart {
    QString title;
    QString absence; ///< why there are no points
    ChartAxis x;
    ChartAxis y;
    QString note;             ///< written inside the axes: what the plot leaves out
    QList<ChartPoint> curve;  ///< by rising number of users
    QList<ChartPoint> points; ///< those that can be read: the curve and the operating point
    std::optional<qsizetype> operating; ///< index into `points`; absent if it lacks a figure
    QList<QPointF> band;                ///< the outline of the 80% range; empty if that is unknown
    QString bandMeaning;
    QString percentile;   ///< the name of ChartPoint::atPercentile; empty if there is none
    QList<QPointF> ghost; ///< the previous curve; empty if it is the same
    std::optional<QPointF> ghostOperating;
    Overlay overlay;
    QList<MeasuredPoint> measured; ///< from left to right
    QList<ChartLine> lines;
    QList<ChartMark> marks;
    bool pointsAcrossLines = false; ///< `points` lie on several lines, so height tells them apart
};

/// The plots of one service.
using Charts = std::array<Chart, plotKinds.size()>;

QString axisLabel(Metric metric, Phases phases, EfficiencyBasis basis);
/// The label on its target line. `isAcross`: the axis is right below it, and gives the unit.
QString targetText(const ChartAxis& axis, bool isAcross);
QString plotTitle(PlotKind kind, Phases phases);
/// `subject` must run.
Chart chartOf(PlotKind kind, const Subject& subject, const std::optional<Subject>& previous,
              EfficiencyBasis basis, const Overlay& overlay = {});

/// The part of a chart that is in view.
struct ChartView {
    Range x;
    Range y;
};

/// All of a chart that has points.
ChartView wholeView(const Chart& chart);
/// What the vertical axis has to hold.
Range heightsOf(const Chart& chart);

} // namespace rackwright
