#include "views/charts/chart.h"

#include "core/design/text/names.h"
#include "core/engine/text/trust_text.h"
#include "core/metrics/text/metric_text.h"

#include <ranges>

namespace rackwright {
namespace {

ChartAxis axisOf(Metric metric, const Subject& subject, EfficiencyBasis basis)
{
    // Load and, once requests queue, TTFT both span several decades.
    const bool log = metric == Metric::Users || metric == Metric::People || metric == Metric::Ttft;
    return {metric, log ? Scale::Log : Scale::Linear,
            axisLabel(metric, subject.service.phases, basis), targetOf(metric, subject.targets())};
}

/// Across and up. Without decode there is no speed, and throughput and TTFT take its places.
std::pair<Metric, Metric> metricsOf(PlotKind kind, const Service& service)
{
    const Metric users = usersMetric(service.workload);
    const bool decodes = service.phases != Phases::PrefillOnly;
    switch (kind) {
    case PlotKind::Ttft: return {users, Metric::Ttft};
    case PlotKind::Speed: return {users, decodes ? Metric::Speed : Metric::Throughput};
    case PlotKind::Efficiency: return {users, Metric::TokensPerWatt};
    case PlotKind::Tradeoff: return {decodes ? Metric::Speed : Metric::Ttft, Metric::Throughput};
    }
    Q_UNREACHABLE();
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

std::optional<ChartPoint> pointOn(const Chart& chart, const OperatingPoint& point,
                                  const Subject& subject, EfficiencyBasis basis)
{
    const Service& service = subject.service;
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
    return ChartPoint{point.people,
                      *median,
                      tail,
                      point.meetsTargets,
                      rangeOf(chart.x.metric, point, subject, basis),
                      rangeOf(chart.y.metric, point, subject, basis),
                      {},
                      service.workload.hasConversations() ? std::optional(point.concurrency)
                                                          : std::nullopt};
}

struct Course {
    QList<ChartPoint> curve;
    std::optional<ChartPoint> operating;

    QList<QPointF> line() const
    {
        QList<QPointF> places;
        for (const ChartPoint& point : curve)
            places.append(point.median);
        return places;
    }
    std::optional<QPointF> operatingPlace() const
    {
        return operating ? std::optional(operating->median) : std::nullopt;
    }
};

/// Puts `point` among points that are in order of users, in the place of one with as many.
qsizetype merge(QList<ChartPoint>& points, const ChartPoint& point)
{
    points.removeIf([&](const ChartPoint& each) { return each.users == point.users; });
    const qsizetype index =
        std::ranges::lower_bound(std::as_const(points), point.users, {}, &ChartPoint::users) -
        points.cbegin();
    points.insert(index, point);
    return index;
}

Course courseOf(const Chart& chart, const Subject& subject, EfficiencyBasis basis)
{
    Course course{.operating = pointOn(chart, *subject.result.point, subject, basis)};
    for (const OperatingPoint& point : subject.result.curve)
        if (const auto placed = pointOn(chart, point, subject, basis))
            course.curve.append(*placed);
    // An offline load has every request waiting, and a closed loop at a given rate has no number of
    // users, so the points of those loads lie beside the curve.
    const LoadKind load = subject.service.load.kind;
    if (course.operating && load != LoadKind::Offline &&
        (isOpenLoop(subject.service) || load != LoadKind::RequestRate))
        merge(course.curve, *course.operating);
    return course;
}

/// Along the worse ends of the ranges, and back along the better ones.
QList<QPointF> bandOf(const Chart& chart)
{
    // Once conversations crowd each other out of the cache, throughput falls back along the way
    // that it rose. An outline that followed it would cancel itself.
    auto end = chart.curve.end();
    if (!chart.x.countsUsers() && chart.curve.first().inFlight)
        end = 1 + std::ranges::max_element(
                      chart.curve, {}, [](const ChartPoint& point) { return point.median.y(); });
    QList<QPointF> outline;
    for (const ChartPoint& point :
         std::ranges::subrange(chart.curve.begin(), end) | std::views::reverse) {
        if (!point.yRange)
            continue;
        Range across = point.xRange.value_or(Range{point.median.x(), point.median.x()});
        if (chart.x.metric == Metric::Ttft)
            std::swap(across.min, across.max);
        // Where both figures have a range, the band ends in the corner of the last point's box.
        if (outline.isEmpty() && point.xRange)
            outline.append({across.min, point.yRange->max});
        outline.prepend({across.min, point.yRange->min});
        outline.append({across.max, point.yRange->max});
    }
    return outline;
}

void addMeasured(Chart& chart, const Overlay& overlay)
{
    chart.overlay = overlay;
    for (qsizetype index = 0; index < overlay.entries.size(); ++index) {
        const Overlay::Entry& entry = overlay.entries[index];
        if (const auto at = place(chart, valueOf(chart.x.metric, entry.nearby),
                                  valueOf(chart.y.metric, entry.nearby)))
            chart.measured.append({*at, index, entry.kind});
    }
    std::ranges::sort(chart.measured, {}, [](const auto& each) { return each.place.x(); });
    if (chart.y.metric == Metric::TokensPerWatt && !overlay.entries.isEmpty())
        chart.note = Tr::tr("measured runs give no IT power");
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
    for (const ChartPoint& point : chart.points + chart.curve) {
        take(point.median);
        take(point.atPercentile.value_or(point.median));
    }
    std::ranges::for_each(std::as_const(chart.band), take);
    std::ranges::for_each(std::as_const(chart.measured), take, &MeasuredPoint::place);
    std::ranges::for_each(std::as_const(chart.ghost), take);
    take(chart.ghostOperating.value_or(first));
    for (ChartAxis* axis : {&chart.x, &chart.y})
        if (axis->target)
            widen(axis->data, axis->target->value);
}

} // namespace

QString axisLabel(Metric metric, Phases phases, EfficiencyBasis basis)
{
    switch (metric) {
    case Metric::Ttft: return Tr::tr("median TTFT (s)");
    case Metric::Speed: return Tr::tr("median tokens/s per user");
    case Metric::Throughput:
        return phases == Phases::PrefillOnly ? Tr::tr("input tokens/s") : Tr::tr("output tokens/s");
    case Metric::TokensPerWatt: return efficiencyName(basis);
    case Metric::Users: return Tr::tr("concurrent users");
    case Metric::People: return Tr::tr("number of people");
    default: Q_UNREACHABLE();
    }
}

QString targetText(const ChartAxis& axis, bool isAcross)
{
    const Target& target = *axis.target;
    const QString bound = boundText(axis.metric, target).section(' ', 0, isAcross ? 1 : -1);
    return target.percentile == Percentile::P50
               ? Tr::tr("target %1").arg(bound)
               : Tr::tr("p%1 target %2")
                     .arg(QString::number(static_cast<int>(target.percentile)), bound);
}

Range heightsOf(const Chart& chart)
{
    // A linear axis starts at zero, but a logarithmic one could start just where the curve lies.
    constexpr double floorClearance = 1.5;
    return {chart.y.data.min / (chart.y.scale == Scale::Log ? floorClearance : 1),
            chart.y.data.max};
}

ChartView wholeView(const Chart& chart)
{
    return {chart.x.shared.value_or(fittedRange(chart.x.data, chart.x.scale)),
            chart.y.shared.value_or(fittedRange(heightsOf(chart), chart.y.scale))};
}

QString plotTitle(PlotKind kind, Phases phases)
{
    const bool decodes = phases != Phases::PrefillOnly;
    switch (kind) {
    case PlotKind::Ttft: return Tr::tr("Time to first token");
    case PlotKind::Speed: return decodes ? Tr::tr("Tokens/s per user") : Tr::tr("Input throughput");
    case PlotKind::Efficiency: return Tr::tr("Tokens per watt");
    case PlotKind::Tradeoff:
        return decodes ? Tr::tr("Throughput vs. speed") : Tr::tr("Throughput vs. TTFT");
    }
    Q_UNREACHABLE();
}

Chart chartOf(PlotKind kind, const Subject& subject, const std::optional<Subject>& previous,
              EfficiencyBasis basis, const Overlay& overlay)
{
    const Phases phases = subject.service.phases;
    const auto [across, up] = metricsOf(kind, subject.service);
    Chart chart{.title = plotTitle(kind, phases),
                .x = axisOf(across, subject, basis),
                .y = axisOf(up, subject, basis)};

    const Course course = courseOf(chart, subject, basis);
    if (course.curve.isEmpty()) {
        chart.absence = unknownReason(phases);
        return chart;
    }
    chart.points = chart.curve = course.curve;
    if (course.operating)
        chart.operating = merge(chart.points, *course.operating);
    else
        chart.note = Tr::tr("an offline load has no TTFT;\nthis is for steady users");
    chart.band = bandOf(chart);
    chart.bandMeaning = rangeMeaning(subject.result);
    for (ChartAxis* axis : {&chart.x, &chart.y})
        if (hasTail(*axis)) {
            chart.percentile = percentileName(axis->target->percentile);
            // The axis now serves two curves, which the legend tells apart.
            axis->label =
                axis->metric == Metric::Ttft ? Tr::tr("TTFT (s)") : Tr::tr("tokens/s per user");
        }

    // With other phases, the same axis may have counted other tokens.
    if (previous && previous->runs() && previous->service.phases == phases) {
        const Course before = courseOf(chart, *previous, basis);
        if (before.line() != course.line() || before.operatingPlace() != course.operatingPlace()) {
            chart.ghost = before.line();
            chart.ghostOperating = before.operatingPlace();
        }
    }
    addMeasured(chart, overlay);
    measure(chart);
    return chart;
}

} // namespace rackwright
