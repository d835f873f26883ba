#include "views/panels/simulation/simulation_charts.h"

#include "core/formats/quantities.h"
#include "core/simulation/output/simulation_csv.h"
#include "core/simulation/output/simulation_text.h"
#include "views/theme/plot_style.h"

namespace rackwright {
namespace {

/// A longer tail than this, over the median, needs a logarithmic axis.
constexpr double longTail = 20;

/// `perS` units of the axis make a second.
Chart distributionChart(const QString& title, const QString& label, double perS,
                        const std::optional<Distribution>& times, std::optional<double> targetS)
{
    Chart chart{.title = title,
                .absence = Tr::tr("No finished request has this figure."),
                .x = {.metric = Metric::Ttft, .label = label},
                .y = {.label = Tr::tr("requests within it (%)"), .shared = percentAxis}};
    if (!times)
        return chart;
    ChartLine line{Tr::tr("Finished requests"), plot_style::curvePen()};
    for (int step = 0; step <= Distribution::steps; ++step) {
        const double percent = 100.0 * step / Distribution::steps;
        line.points.append({times->quantiles[step] * perS, percent});
        if (step % 10 == 0 || percent > 99)
            chart.points.append({.users = 1.0 * step,
                                 .median = line.points.last(),
                                 .words = {secondsText(times->quantiles[step]),
                                           'p' + QLocale().toString(percent)}});
    }
    chart.lines = {line};
    for (const double share : tablePercentiles) {
        const bool isTail = share == tablePercentiles.back();
        chart.marks.append({isTail ? "p99" : "p50, p75, p90, p95",
                            isTail ? ChartMark::Shape::Square : ChartMark::Shape::Dot,
                            isTail ? plot_style::tail : plot_style::curve,
                            {times->at(share) * perS, 100 * share}});
    }

    Range& data = chart.x.data = {times->at(0) * perS, times->at(1) * perS};
    if (times->at(1) > longTail * times->at(0.5) && data.min > 0)
        chart.x.scale = Scale::Log;
    if (targetS) {
        const double target = QString::number(*targetS * perS, 'g', 4).toDouble();
        chart.x.target = {target, Percentile::P50, true};
        // One that is far away would squeeze the curve into a corner.
        if (target < 4 * data.max)
            data = {std::min(data.min, target), std::max(data.max, 1.1 * target)};
    }
    chart.x.shared = fittedRange(data, chart.x.scale);
    return chart;
}

struct Course {
    QString name;
    QPen pen;
    std::function<double(const Moment&)> value; ///< NaN where there is none
    std::function<QString(double)> words;
};

/// The first course is the one that the read-out follows.
Chart timelineChart(const SimulatedOutcome& outcome, const QString& title, const QString& label,
                    const QList<Course>& courses)
{
    const Simulation& simulation = outcome.simulation;
    const double endS = simulation.momentS * static_cast<double>(simulation.timeline.size());
    Chart chart{.title = title,
                .x = {.label = Tr::tr("time (s)"), .shared = Range{0, endS}},
                .y = {.label = label}};
    for (const Course& course : courses)
        chart.lines.append({course.name, course.pen});
    for (qsizetype index = 0; index < simulation.timeline.size(); ++index) {
        const Moment& moment = simulation.timeline[index];
        const double atS = simulation.momentS * (static_cast<double>(index) + 0.5);
        ChartPoint point{static_cast<double>(index), {atS, courses.first().value(moment)}};
        for (qsizetype line = 0; line < courses.size(); ++line)
            if (const double value = courses[line].value(moment); !std::isnan(value)) {
                chart.lines[line].points.append({atS, value});
                chart.y.data.max = std::max(chart.y.data.max, value);
                point.words.append(courses[line].name + ' ' + courses[line].words(value));
            }
        if (!point.words.isEmpty())
            chart.points.append(point);
    }
    chart.lines.removeIf([](const ChartLine& line) { return line.points.isEmpty(); });
    std::ranges::reverse(chart.lines);
    chart.y.data.max = chart.y.data.max > 0 ? chart.y.data.max : 1;

    // Higher than any axis that is fitted to the data.
    const double top = 10 * chart.y.data.max;
    for (const Incident& incident : outcome.design.scenario.incidents)
        if (incident.atS <= endS)
            chart.lines.append({Tr::tr("Event"),
                                plot_style::dashedPen(colors::mutedText, 1),
                                {{incident.atS, 0}, {incident.atS, top}}});
    return chart;
}

} // namespace

QList<Chart> distributionCharts(const SimulatedOutcome& outcome, std::optional<qsizetype> service)
{
    const SimulatedService& summary = summaryOf(outcome.simulation, service);
    const TimeTargets targets = timeTargetsOf(outcome.design, service);
    return {distributionChart(Tr::tr("Time to first token"), Tr::tr("TTFT (s)"), 1, summary.ttft,
                              targets.ttftS),
            distributionChart(Tr::tr("Time per output token"), Tr::tr("TPOT (ms)"), 1000,
                              summary.tpot, targets.tpotS),
            distributionChart(Tr::tr("End to end"), Tr::tr("time to the last token (s)"), 1,
                              summary.endToEnd, std::nullopt)};
}

QList<Chart> timelineCharts(const SimulatedOutcome& outcome, std::optional<qsizetype> service)
{
    const auto own = [service](float ServiceMoment::* figure, double scale = 1) {
        return [=](const Moment& moment) { return scale * (momentOf(moment, service).*figure); };
    };
    const auto pen = [](QColor color) { return plot_style::linePen(color, 1.4); };
    const auto percent = [](double value) { return percentText(value / 100); };
    const auto kilowatts = [](double value) { return wattsText(1000 * value); };

    const Chart queues = timelineChart(
        outcome, Tr::tr("Queues"), Tr::tr("requests"),
        {{Tr::tr("Waiting"), pen(colors::text), own(&ServiceMoment::waiting), numberText},
         {Tr::tr("In prefill"), pen(colors::prefill), own(&ServiceMoment::prefilling), numberText},
         {Tr::tr("In decode"), pen(colors::decode), own(&ServiceMoment::decoding), numberText}});

    const Course output{Tr::tr("Output tokens/s"), pen(plot_style::curve),
                        own(&ServiceMoment::outputTokensPerS), numberText};
    const Course arrivals{Tr::tr("Arrivals"), pen(plot_style::curve),
                          own(&ServiceMoment::arrivalsPerS), requestRateText};
    const Chart throughput =
        decodes(outcome.design, service)
            ? timelineChart(outcome, Tr::tr("Throughput"), Tr::tr("output tokens/s"), {output})
            : timelineChart(outcome, arrivals.name, Tr::tr("requests/s"), {arrivals});

    Chart memory = timelineChart(
        outcome, Tr::tr("KV use and cache hits"), Tr::tr("share (%)"),
        {{Tr::tr("KV room in use"), pen(colors::decode), own(&ServiceMoment::kvUse, 100), percent},
         {Tr::tr("Cache hit rate"), pen(colors::cache), own(&ServiceMoment::cacheHitRate, 100),
          percent}});
    memory.y.shared = percentAxis;

    const Chart power = timelineChart(
        outcome, Tr::tr("Power"), Tr::tr("site IT power (kW)"),
        {{Tr::tr("Mean draw"), pen(plot_style::curve),
          [](const Moment& moment) { return moment.powerW / 1000; }, kilowatts},
         {Tr::tr("Peak draw"), plot_style::linePen(plot_style::ghost, 1),
          [](const Moment& moment) { return moment.peakPowerW / 1000; }, kilowatts},
         {Tr::tr("Budget"), plot_style::dashedPen(colors::error, 1.4),
          [](const Moment& moment) { return moment.budgetW.value_or(NAN) / 1000; }, kilowatts}});
    return {queues, throughput, memory, power};
}

} // namespace rackwright
