#include "views/figures/shortlist_charts.h"

#include "core/design/service.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/studies/text/candidate_text.h"
#include "views/theme/plot_style.h"

namespace rackwright {
namespace {

using Shape = ChartMark::Shape;

/// Later ones are drawn over earlier ones.
QList<std::pair<int, ChartMark>> marksOf(const Candidate& candidate, bool isFirst, QPointF place)
{
    const bool meets = candidate.standing.meetsTargets();
    QList<std::pair<int, ChartMark>> marks;
    if (!meets)
        marks.append({0, {Tr::tr("Misses"), Shape::Square, colors::warning, place, true}});
    else if (isFirst)
        marks.append({3, {Tr::tr("Best"), Shape::Square, colors::good, place}});
    else if (candidate.tiesWithBest)
        marks.append({2, {Tr::tr("Close", "to the best"), Shape::Dot, colors::accent, place}});
    else
        marks.append({1, {Tr::tr("Behind"), Shape::Dot, colors::spare, place, true}});
    if (candidate.isStart)
        marks.append({4, {Tr::tr("Current"), Shape::Ring, colors::text, place}});
    return marks;
}

} // namespace

void fitToPoints(Chart& chart)
{
    chart.x.data = chart.y.data = {INFINITY, -INFINITY};
    const auto hold = [](Range& range, double value) {
        range = {std::min(range.min, value), std::max(range.max, value)};
    };
    for (const ChartPoint& point : std::as_const(chart.points)) {
        hold(chart.x.data, point.median.x());
        hold(chart.y.data, point.median.y());
    }
}

Chart frontChart(const Shortlist& list, const ShortlistText& words, Metric height,
                 const Catalog& catalog)
{
    Chart chart{
        Tr::tr("%1 against speed").arg(metricName(height)),
        Tr::tr("No candidate can run and includes decode, so there is no Pareto front to draw.")};
    chart.pointsAcrossLines = true;
    QMap<qsizetype, QPointF> places;
    QList<std::pair<int, ChartMark>> marks;
    for (qsizetype index = 0; index < list.candidates.size(); ++index) {
        const Candidate& each = list.candidates[index];
        const auto speed = estimateOf(Metric::Speed, each.design, catalog, each.evaluation);
        const auto figure = estimateOf(height, each.design, catalog, each.evaluation);
        if (!speed || !figure)
            continue;
        const QPointF place = places[index] = {speed->value, figure->value};
        marks += marksOf(each, index == 0, place);
        chart.points.append({.users = static_cast<double>(index),
                             .median = place,
                             .words = {metricText(height, figure->value, each.design),
                                       QString("#%1 ").arg(index + 1) + words.standing(each),
                                       amountText(Metric::Speed, speed->value, each.design)}});
    }
    if (chart.points.isEmpty())
        return chart;
    // The arrow keys walk the points in their order, from the right.
    std::ranges::stable_sort(chart.points, std::greater{},
                             [](const ChartPoint& point) { return point.median.x(); });
    std::ranges::stable_sort(marks, {}, &std::pair<int, ChartMark>::first);
    for (const auto& [layer, mark] : std::as_const(marks))
        chart.marks.append(mark);
    ChartLine& front = chart.lines.emplace_back(
        ChartLine{Tr::tr("Pareto front"), plot_style::linePen(colors::accent, 1.5)});
    for (const qsizetype index : list.front(height, catalog))
        front.points.append(places[index]);

    const Design& design = list.candidates.first().design;
    chart.x = {Metric::Speed, Scale::Linear, metricLabel(Metric::Speed, design),
               targetOf(Metric::Speed, bindingTargets(design.services.first()))};
    chart.y.label = metricLabel(height, design);
    fitToPoints(chart);
    if (chart.x.target)
        chart.x.data.max = std::max(chart.x.data.max, chart.x.target->value);
    return chart;
}

Chart dayChart(const DayPlan& plan, const Demand& demand)
{
    Chart chart{Tr::tr("Workers needed, hour by hour")};
    chart.x = {.label = Tr::tr("Hour of the day"),
               .data = {0, hoursInDay},
               .shared = Range{0, hoursInDay}};
    chart.y = {
        .label = Tr::tr("% of the role's workers"), .data = percentAxis, .shared = percentAxis};
    const WordTable table = dayTable(plan, demand);
    for (qsizetype role = 0; role < plan.installed.size(); ++role) {
        const Crew& all = plan.installed[role];
        QPen pen = plot_style::seriesPen(role);
        pen.setColor(colors::of(all.role));
        ChartLine& line = chart.lines.emplace_back(ChartLine{
            Tr::tr("%1 (%2 in all)").arg(roleName(all.role), countText(all.workers)), pen});
        for (int hour = 0; hour < plan.hours.size(); ++hour) {
            const double percent = 100 * plan.hours[hour].crews[role].workers / all.workers;
            line.points << QPointF(hour, percent) << QPointF(hour + 1, percent);
            if (role > 0)
                continue;
            QStringList words{table[hour + 1].first()};
            for (qsizetype column = 1; column < table.first().size() - 1; ++column)
                words.append(Tr::tr("%1: %2").arg(table.first()[column], table[hour + 1][column]));
            chart.points.append(
                {.users = 1.0 * hour, .median = {hour + 0.5, percent}, .words = words});
        }
    }
    return chart;
}

} // namespace rackwright
