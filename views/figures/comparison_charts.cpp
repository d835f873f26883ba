#include "views/figures/comparison_charts.h"

#include "core/engine/results/service_status.h"
#include "core/metrics/power_figures.h"
#include "views/theme/plot_style.h"

namespace rackwright {
namespace {

/// Sets the numbers of one design's points apart from those of the next.
constexpr double numbersPerEntry = 1e10;

double factorOf(const ChartAxis& axis, double scale)
{
    return axis.countsUsers() || axis.metric == Metric::Throughput ? scale : 1;
}

void addCurve(Chart& chart, const Chart& own, const ComparisonText& words, qsizetype index)
{
    const qsizetype count = words.comparison().entries.size();
    const double scale = *words.comparison().entries[index].scale;
    const double up = factorOf(own.y, scale);
    const auto placeOf = [&](QPointF point) {
        return QPointF(point.x() * factorOf(own.x, scale), point.y() * up);
    };
    ChartLine line{{}, plot_style::seriesPen(index)};
    for (const ChartPoint& point : own.curve)
        line.points.append(placeOf(point.median));
    std::ranges::transform(own.band, std::back_inserter(line.band), placeOf);
    for (const ChartPoint& point : own.points) {
        const QPointF place = placeOf(point.median);
        QStringList readOut{amountOf(own.y.metric, place.y()).text()};
        if (point.yRange)
            readOut << shortRangeText(own.y.metric,
                                      {point.yRange->min * up, point.yRange->max * up});
        readOut << amountOf(own.x.metric, place.x()).text() << words.shortName(index);
        if (!point.meetsTargets)
            readOut << Tr::tr("Misses a target");
        chart.points.append({.users = static_cast<double>(index) * numbersPerEntry + point.users,
                             .median = place,
                             .words = readOut});
    }
    if (own.operating)
        chart.marks.append({Tr::tr("Operating point"), ChartMark::Shape::Dot, line.pen.color(),
                            placeOf(own.points[*own.operating].median), false,
                            count > 1 ? letterOf(index) : QString()});
    chart.lines.append(line);
}

/// The curves are medians, so only a target at the median that all share is drawn.
void shareTarget(ChartAxis& axis, const ChartAxis& own)
{
    if (axis.target != own.target || (own.target && own.target->percentile != Percentile::P50))
        axis.target.reset();
}

void measure(Chart& chart, ChartAxis& axis, qreal (QPointF::*along)() const)
{
    QList<double> values;
    for (const ChartPoint& point : std::as_const(chart.points))
        values.append((point.median.*along)());
    for (const ChartLine& line : std::as_const(chart.lines))
        for (const QPointF& point : line.band)
            values.append((point.*along)());
    if (axis.target)
        values.append(axis.target->value);
    axis.data = {std::ranges::min(values), std::ranges::max(values)};
}

} // namespace

Chart comparisonChart(const ComparisonText& words, PlotKind kind, int letters)
{
    const Comparison& comparison = words.comparison();
    const bool generates = comparison.countedTokens() == TokenBasis::Output;
    const Phases phases = generates ? Phases::Both : Phases::PrefillOnly;
    Chart chart{plotTitle(kind, phases), Tr::tr("No design has this figure.")};
    chart.pointsAcrossLines = true;
    for (qsizetype index = 0; index < comparison.entries.size(); ++index) {
        const ComparisonEntry& entry = comparison.entries[index];
        Outcome outcome{entry.design, entry.catalog, entry.evaluation};
        const Service& service = entry.design.services.first();
        // As in the table.
        if (std::optional<Bands>& bands = outcome.evaluation.services.first().bands;
            bands && comparison.normalisation == Normalisation::DrawnPower)
            bands->throughput = bands->energy.inverse();
        const Subject subject{outcome, service, outcome.evaluation.services.constFirst()};
        if (!subject.runs() || !entry.scale || (service.phases == Phases::PrefillOnly) == generates)
            continue;
        const Chart own = chartOf(kind, subject, {}, basisFor(phases));
        if (own.points.isEmpty())
            continue;
        if (chart.lines.isEmpty()) {
            chart.x = own.x;
            chart.y = own.y;
        }
        // A user who never pauses is one person, so both kinds of load fit an axis of people.
        if (own.x.metric == Metric::People)
            chart.x.metric = Metric::People;
        shareTarget(chart.x, own.x);
        shareTarget(chart.y, own.y);
        addCurve(chart, own, words, index);
        QString& name = chart.lines.last().name = words.shortName(index, letters);
        if (entry.design.services.size() > 1) {
            name = Tr::tr("%1, first service only").arg(name);
            chart.title = Tr::tr("%1, of each first service").arg(plotTitle(kind, phases));
        }
        if (service.load.kind == LoadKind::Offline || service.load.kind == LoadKind::RequestRate)
            chart.note = Tr::tr(
                "curves are for a fixed number of users; points for other loads lie off them");
    }
    if (chart.points.isEmpty())
        return chart;
    measure(chart, chart.x, &QPointF::x);
    measure(chart, chart.y, &QPointF::y);
    // Scaled down, a large design's curve would begin at a fraction of a user.
    if (chart.x.countsUsers() && chart.x.data.max > 1)
        chart.x.data.min = std::max(1.0, chart.x.data.min);
    for (ChartAxis* axis : {&chart.x, &chart.y}) {
        axis->label = axisLabel(axis->metric, phases, basisFor(phases));
        if (comparison.normalisation != Normalisation::AsBuilt && factorOf(*axis, 0) == 0)
            axis->label = Tr::tr("%1, scaled").arg(axis->label);
    }
    return chart;
}

} // namespace rackwright
