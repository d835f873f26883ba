#include "views/panels/power/study_charts.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/theme/plot_style.h"

namespace rackwright {
namespace {

using Shape = ChartMark::Shape;

void fitAxes(Chart& chart)
{
    constexpr double margin = 0.04;
    Range across{INFINITY, 0};
    for (const ChartLine& line : std::as_const(chart.lines))
        for (const QPointF& point : line.points) {
            across = {std::min(across.min, point.x()), std::max(across.max, point.x())};
            chart.y.data.max = std::max(chart.y.data.max, point.y());
        }
    chart.x.data = across;
    const double room = std::max(0.5, margin * (across.max - across.min));
    chart.x.shared = Range{across.min - room, across.max + room};
}

/// `value(figures)` against the trays, as the line that can be read.
template <typename Value>
Chart fitChart(const TrayFit& fit, const QString& title, const QString& label,
               const QString& lineName, const Value& value,
               const std::function<QStringList(const PowerFigures&)>& words)
{
    Chart chart{.title = title,
                .absence = Tr::tr("This service has no such figure at this load."),
                .x = {.label = Tr::tr("compute trays in the budget")},
                .y = {.label = label}};
    ChartLine line{lineName, plot_style::curvePen()};
    for (const auto& [trays, figures] : fit.points)
        if (const std::optional<double> height = value(figures)) {
            line.points.append({trays, *height});
            chart.points.append(
                {.users = trays,
                 .median = line.points.last(),
                 .words = words(figures) +
                          QStringList{Tr::tr("trays: %1").arg(countText(trays)),
                                      Tr::tr("lowest clock %1").arg(percentText(figures.clock))}});
        }
    chart.lines.append(line);
    for (const FitMark& mark : fitMarks(fit)) {
        constexpr std::array shapes{Shape::Square, Shape::Dot, Shape::Ring};
        const FitPoint& point = fit.points[mark.point];
        if (const std::optional<double> height = value(point.figures))
            chart.marks.append({mark.name,
                                shapes.at(static_cast<size_t>(mark.kind)),
                                plot_style::curve,
                                {point.trays, *height}});
    }
    return chart;
}

} // namespace

QList<Chart> fitCharts(const TrayFit& fit, const Design& design, qsizetype service)
{
    const Chart throughput = fitChart(
        fit, Tr::tr("Throughput"), throughputUnit(design), {},
        [](const PowerFigures& figures) { return figures.tokensPerS; },
        [&](const PowerFigures& figures) {
            return QStringList{numberText(figures.tokensPerS) + ' ' + throughputUnit(design)};
        });

    const QString p99 = percentileName(Percentile::P99);
    Chart ttft = fitChart(
        fit, Tr::tr("Time to first token"), Tr::tr("TTFT (s)"),
        Tr::tr("Dynamic policy (latencies: median)"),
        [&](const PowerFigures& figures) { return figures.services[service].ttftS; },
        [&](const PowerFigures& figures) {
            const Latency& latency = figures.services[service];
            QStringList words{secondsText(*latency.ttftS)};
            if (latency.ttftP99S)
                words.append(p99 + ' ' + secondsText(*latency.ttftP99S));
            return words;
        });
    ChartLine tail{p99, plot_style::tailPen()};
    for (const auto& [trays, figures] : fit.points)
        if (const std::optional<double> seconds = figures.services[service].ttftP99S)
            tail.points.append({trays, *seconds});
    if (!tail.points.isEmpty())
        ttft.lines.append(tail);

    const Chart speed = fitChart(
        fit, Tr::tr("Speed per user"), Tr::tr("median tokens/s per user"), {},
        [&](const PowerFigures& figures) { return figures.services[service].tokensPerSPerUser; },
        [&](const PowerFigures& figures) {
            return QStringList{
                amountOf(Metric::Speed, *figures.services[service].tokensPerSPerUser).text()};
        });

    QList<Chart> charts{throughput, ttft, speed};
    for (Chart& chart : charts) {
        fitAxes(chart);
        chart.x.shared = charts.first().x.shared;
    }
    return charts;
}

QList<Chart> capCharts(const QList<CapCurve>& curves, const Design& design, CapChoice chosen)
{
    const QString efficiency = efficiencyName({countedTokens(design)});
    QList<Chart> charts{{.title = Tr::tr("Throughput"), .y = {.label = throughputUnit(design)}},
                        {.title = Tr::tr("Tokens per watt"), .y = {.label = efficiency}}};
    for (Chart& chart : charts) {
        const bool perWatt = &chart == &charts.constLast();
        chart.x.label = Tr::tr("cap on each accelerator (W)");
        chart.pointsAcrossLines = true;
        for (const CapCurve& curve : curves) {
            const QColor color = colorOf(curve.scope);
            ChartLine line{scopeName(curve.scope), curve.scope.role
                                                       ? plot_style::linePen(color, 2.2)
                                                       : plot_style::dashedPen(color, 1.4)};
            for (const auto& [capW, figures] : curve.points) {
                const double height = perWatt ? figures.tokensPerSPerDrawnW() : figures.tokensPerS;
                line.points.append({capW, height});
                QStringList words{numberText(height) + ' ' +
                                      (perWatt ? efficiency : throughputUnit(design)),
                                  line.name + " · " + capText(capW),
                                  Tr::tr("draws %1").arg(wattsText(figures.drawnW))};
                if (!figures.meetsTargets)
                    words.append(Tr::tr("misses a target"));
                chart.points.append({.users = static_cast<double>(chart.points.size()),
                                     .median = line.points.last(),
                                     .words = words});
            }
            if (curve.present)
                chart.marks.append(
                    {Tr::tr("Present cap"), Shape::Square, color, line.points.at(*curve.present)});
            chart.marks.append(
                {Tr::tr("Most tokens per watt"), Shape::Dot, color, line.points.at(curve.best)});
            if (chart.lines.size() == chosen.curve) {
                chart.operating = chart.points.size() - line.points.size() + chosen.point;
                chart.marks.append(
                    {Tr::tr("Chosen"), Shape::Ring, colors::accent, line.points.at(chosen.point)});
            }
            chart.lines.append(line);
        }
        fitAxes(chart);
    }
    return charts;
}

CapChoice capChoiceOf(const QList<CapCurve>& curves, double number)
{
    CapChoice choice{.point = static_cast<qsizetype>(number)};
    while (choice.point >= curves[choice.curve].points.size())
        choice.point -= curves[choice.curve++].points.size();
    return choice;
}

QColor colorOf(const CapScope& scope)
{
    return scope.role ? colors::of(*scope.role) : colors::text;
}

} // namespace rackwright
