#include "views/figures/sweep_charts.h"

#include "core/formats/quantities.h"
#include "core/studies/text/candidate_text.h"
#include "views/figures/shortlist_charts.h"
#include "views/theme/plot_style.h"

namespace rackwright {
namespace {

struct Reading {
    double height = 0;
    QStringList words;
};

using Reader = std::function<std::optional<Reading>(const SweepPoint&, qsizetype design)>;

/// A line breaks where its design misses the targets, and such a point is drawn apart.
Chart linesOf(const SweepView& sweep, const QString& title, const QString& label,
              const Reader& read)
{
    Chart chart{title, Tr::tr("No design has this figure at any point.")};
    chart.pointsAcrossLines = true;
    const qsizetype designs = sweep.question.designs.size();
    for (qsizetype design = 0; design < designs; ++design) {
        const ChartLine empty{sweep.words.names()[design], plot_style::seriesPen(design)};
        chart.lines.append(empty);
        for (const SweepPoint* point : byRisingX(sweep.points)) {
            const std::optional<Reading> reading = read(*point, design);
            const bool meets = point->cells[design].meetsTargets();
            if (!reading || !meets)
                chart.lines.append(empty);
            if (!reading)
                continue;
            const QPointF place(point->x, reading->height);
            QStringList words = reading->words +
                                QStringList{empty.name, sweep.xCaption + ' ' + exactText(point->x)};
            if (meets)
                chart.lines.last().points.append(place);
            else
                words.append(Tr::tr("Misses its targets"));
            if (point->wasAsked || !meets)
                chart.marks.append({meets ? QString() : words.last(),
                                    meets ? ChartMark::Shape::Dot : ChartMark::Shape::Square,
                                    meets ? empty.pen.color() : colors::spare, place, true});
            const qsizetype row = (point - sweep.points.constData()) * designs + design;
            chart.points.append(
                {.users = static_cast<double>(row), .median = place, .words = words});
        }
    }
    chart.x.label = sweep.xCaption;
    chart.y.label = label;
    fitToPoints(chart);
    const auto [least, most] = std::ranges::minmax(sweep.question.x.values);
    chart.x.scale = sweep.question.x.isLogarithmic() ? Scale::Log : Scale::Linear;
    constexpr double withMargins = 1.08;
    if (least < most)
        chart.x.shared = zoomed({least, most}, chart.x.scale, withMargins, 0.5);
    return chart;
}

void addCrossover(Chart& chart, QPointF place)
{
    chart.marks.append({Tr::tr("Crossover"), ChartMark::Shape::Ring, colors::text, place});
}

Chart figureChart(const SweepView& sweep, const QList<Crossover>& crossovers)
{
    constexpr double wide = 30;
    const Metric measure = sweep.measure;
    const auto counted =
        std::ranges::find(sweep.points.first().cells, false, &SweepCell::countsOtherTokens);
    Chart chart = linesOf(
        sweep, metricName(measure), metricLabel(measure, counted->variant.design),
        [&](const SweepPoint& point, qsizetype design) -> std::optional<Reading> {
            const SweepCell& cell = point.cells[design];
            const std::optional<Estimate> figure = cell.estimate(measure);
            if (!figure)
                return std::nullopt;
            const auto text = [&](double value) {
                return metricText(measure, value, cell.variant.design);
            };
            Reading reading{figure->value, {text(figure->value)}};
            if (figure->range && !figure->isExact())
                reading.words.append(
                    Tr::tr("80%: %1–%2").arg(text(figure->range->min), text(figure->range->max)));
            return reading;
        });
    if (chart.y.data.min > 0 && chart.y.data.max > wide * chart.y.data.min)
        chart.y.scale = Scale::Log;
    for (const Crossover& each : crossovers)
        addCrossover(chart, {each.x, each.value});
    return chart;
}

Chart ratioChart(const SweepView& sweep, const QList<Crossover>& crossovers)
{
    const QString& baseline = sweep.words.names().first();
    Chart chart =
        linesOf(sweep, Tr::tr("Against %1").arg(baseline),
                Tr::tr("%1, as a multiple").arg(metricName(sweep.measure)),
                [&](const SweepPoint& point, qsizetype design) -> std::optional<Reading> {
                    const std::optional<double> ratio = ratioToFirst(point, design, sweep.measure);
                    return ratio ? std::optional(Reading{*ratio, {"× " + numberText(*ratio)}})
                                 : std::nullopt;
                });
    constexpr double withMargins = 1.2;
    if (chart.y.data.min < chart.y.data.max)
        chart.y.shared = zoomed(chart.y.data, Scale::Linear, withMargins, 0.5);
    for (const Crossover& each : crossovers)
        if (each.overtaker == 0 || each.overtaken == 0)
            addCrossover(chart, {each.x, 1});
    return chart;
}

Chart breakEvenChart(const SweepView& sweep)
{
    QString label;
    Chart chart =
        linesOf(sweep, Tr::tr("Break-even price"), {},
                [&](const SweepPoint& point, qsizetype design) -> std::optional<Reading> {
                    const std::optional<BreakEven> even =
                        breakEvenOf(point.cells[design], point.cells.first());
                    if (!even)
                        return std::nullopt;
                    const Catalog& catalog = point.cells[design].variant.catalog;
                    label = Tr::tr("Price of %1, as % of %2")
                                .arg(catalog.accelerator(even->addedId).name.text(),
                                     catalog.accelerator(even->baseId).name.text());
                    const double share = std::max(0.0, even->priceRatio);
                    return Reading{100 * share, {Tr::tr("Pays below %1").arg(percentText(share))}};
                });
    chart.y.label = label;
    return chart;
}

} // namespace

QList<Chart> sweepCharts(const SweepView& sweep)
{
    const QList<Crossover> crossovers = crossoversOf(sweep.question.x, sweep.points, sweep.measure);
    QList<Chart> charts{figureChart(sweep, crossovers)};
    for (const Chart& chart : {ratioChart(sweep, crossovers), breakEvenChart(sweep)})
        if (sweep.question.designs.size() > 1 && !chart.points.isEmpty())
            charts.append(chart);
    return charts;
}

} // namespace rackwright
