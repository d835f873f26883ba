#include "views/results/chart.h"

#include "core/wording/names.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class Plots {
    Q_DECLARE_TR_FUNCTIONS(Plots)
};

QString axisLabel(Metric metric, EfficiencyBasis basis)
{
    switch (metric) {
    case Metric::Ttft: return Plots::tr("median TTFT (s)");
    case Metric::Speed: return Plots::tr("median tokens/s per user");
    case Metric::Throughput: return Plots::tr("output tokens/s");
    case Metric::Efficiency: return efficiencyName(basis);
    case Metric::Users: return Plots::tr("concurrent users");
    case Metric::Power: break;
    }
    Q_UNREACHABLE();
}

ChartAxis axisOf(Metric metric, const Subject& subject, EfficiencyBasis basis)
{
    // Load and, once requests queue, TTFT both span several decades.
    const bool log = metric == Metric::Users || metric == Metric::Ttft;
    return {metric, log ? Scale::Log : Scale::Linear, axisLabel(metric, basis),
            targetOf(metric, subject.targets())};
}

bool hasTail(const ChartAxis& axis)
{
    return axis.target && axis.target->percentile != Percentile::P50;
}

std::optional<QPointF> place(const Chart& chart, std::optional<double> x, std::optional<double> y)
{
    const auto fits = [](const ChartAxis& axis, std::optional<double> value) {
        return value && std::isfinite(*value) && (axis.scale == Scale::Linear || *value > 0);
    };
    return fits(chart.x, x) && fits(chart.y, y) ? std::optional(QPointF(*x, *y)) : std::nullopt;
}

struct Trace {
    QList<ChartPoint> points;
    qsizetype operating = 0;

    QList<QPointF> line() const
    {
        QList<QPointF> places;
        for (const ChartPoint& point : points)
            if (point.onCurve)
                places.append(point.median);
        return places;
    }
    QPointF operatingPlace() const { return points[operating].median; }
};

std::optional<ChartPoint> pointOn(const Chart& chart, const OperatingPoint& point,
                                  const Service& service, EfficiencyBasis basis)
{
    const auto x = valueOf(chart.x.metric, point, service.phases, basis);
    const auto y = valueOf(chart.y.metric, point, service.phases, basis);
    const auto median = place(chart, x, y);
    if (!median)
        return {};
    std::optional<QPointF> tail;
    if (hasTail(chart.x))
        tail = place(chart, valueAtPercentile(chart.x.metric, point), y);
    else if (hasTail(chart.y))
        tail = place(chart, x, valueAtPercentile(chart.y.metric, point));
    return ChartPoint{point.concurrency, *median, tail,
                      point.meetsTargets || service.load.kind == LoadKind::Offline};
}

/// Empty if the operating point has no place on the chart.
Trace traceOf(const Chart& chart, const Subject& subject, EfficiencyBasis basis)
{
    auto operating = pointOn(chart, *subject.result.point, subject.service, basis);
    if (!operating)
        return {};
    operating->onCurve = subject.service.load.kind != LoadKind::RequestRate;

    Trace trace;
    for (const OperatingPoint& point : subject.result.curve) {
        const auto placed = pointOn(chart, point, subject.service, basis);
        if (!placed || placed->users == operating->users)
            continue;
        trace.points.append(*placed);
        if (placed->users < operating->users)
            trace.operating = trace.points.size();
    }
    trace.points.insert(trace.operating, *operating);
    return trace;
}

void measure(Chart& chart)
{
    const auto widen = [](Range& range, double value) {
        range = {std::min(range.min, value), std::max(range.max, value)};
    };
    const auto take = [&](QPointF point) {
        widen(chart.x.data, point.x());
        widen(chart.y.data, point.y());
    };
    const QPointF first = chart.points.first().median;
    chart.x.data = {first.x(), first.x()};
    chart.y.data = {first.y(), first.y()};
    for (const ChartPoint& point : std::as_const(chart.points)) {
        take(point.median);
        take(point.atPercentile.value_or(point.median));
    }
    std::ranges::for_each(std::as_const(chart.ghost), take);
    take(chart.ghostOperating.value_or(first));
    for (ChartAxis* axis : {&chart.x, &chart.y})
        if (axis->target)
            widen(axis->data, axis->target->value);
}

} // namespace

QString plotTitle(PlotKind kind)
{
    switch (kind) {
    case PlotKind::Ttft: return Plots::tr("Time to first token");
    case PlotKind::Speed: return Plots::tr("Tokens/s per user");
    case PlotKind::Efficiency: return Plots::tr("Tokens per watt");
    case PlotKind::Tradeoff: return Plots::tr("Throughput vs. speed");
    }
    Q_UNREACHABLE();
}

Chart chartOf(PlotKind kind, const Subject& subject, const std::optional<Subject>& previous,
              EfficiencyBasis basis)
{
    constexpr std::array upright{Metric::Ttft, Metric::Speed, Metric::Efficiency,
                                 Metric::Throughput};
    Chart chart{
        .title = plotTitle(kind),
        .x = axisOf(kind == PlotKind::Tradeoff ? Metric::Speed : Metric::Users, subject, basis),
        .y = axisOf(upright[static_cast<size_t>(kind)], subject, basis)};

    const Trace trace = traceOf(chart, subject, basis);
    if (trace.points.isEmpty()) {
        chart.absence = unknownReason(subject.service.phases);
        return chart;
    }
    chart.points = trace.points;
    chart.operating = trace.operating;
    for (ChartAxis* axis : {&chart.x, &chart.y})
        if (hasTail(*axis)) {
            chart.percentile = percentileName(axis->target->percentile);
            // The axis now serves two curves, which the legend tells apart.
            axis->label = axis->metric == Metric::Ttft ? Plots::tr("TTFT (s)")
                                                       : Plots::tr("tokens/s per user");
        }

    if (previous && previous->runs()) {
        const Trace before = traceOf(chart, *previous, basis);
        if (!before.points.isEmpty() &&
            (before.line() != trace.line() || before.operatingPlace() != trace.operatingPlace())) {
            chart.ghost = before.line();
            chart.ghostOperating = before.operatingPlace();
        }
    }
    measure(chart);
    return chart;
}

} // namespace rackwright
