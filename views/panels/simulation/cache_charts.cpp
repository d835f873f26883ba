#include "views/panels/simulation/cache_charts.h"

#include "core/formats/quantities.h"
#include "core/studies/cache/cache_text.h"
#include "views/theme/plot_style.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class CacheCharts {
    Q_DECLARE_TR_FUNCTIONS(CacheCharts)
};

constexpr double terabyte = 1e12;

Chart chartOf(const CacheStudy& study, const QString& title, const QString& label,
              const std::function<std::optional<double>(const CacheFigures&)>& value,
              const std::function<QString(double)>& words)
{
    const Range sizes{study.points.first().bytes / terabyte, study.points.last().bytes / terabyte};
    Chart chart{.title = title,
                .absence = CacheCharts::tr("An offline or overloaded service has no such figure."),
                .x = {.scale = Scale::Log,
                      .label = CacheCharts::tr("cache size (TB)"),
                      .data = sizes,
                      .shared = sizes},
                .y = {.label = label}};
    ChartLine line{{}, plot_style::linePen(colors::cache, 2.2)};
    for (const auto& [bytes, figures] : study.points) {
        const std::optional<double> height = value(figures);
        if (!height)
            continue;
        const QPointF place(bytes / terabyte, *height);
        line.points.append(place);
        chart.points.append(
            {.users = bytes, .median = place, .words = {words(*height), bytesText(bytes)}});
        chart.y.data.max = std::max(chart.y.data.max, *height);
        if (bytes == study.neededBytes)
            chart.marks.append({CacheCharts::tr("Holds all that repeats"), ChartMark::Shape::Ring,
                                colors::text, place});
        if (bytes == study.reachBytes.back())
            chart.marks.append(
                {CacheCharts::tr("This design"), ChartMark::Shape::Dot, plot_style::curve, place});
    }
    chart.lines = {line};
    chart.y.data.max = chart.y.data.max > 0 ? chart.y.data.max : 1;
    return chart;
}

} // namespace

QList<Chart> cacheCharts(const CacheStudy& study)
{
    QList<Chart> charts{
        chartOf(
            study, CacheCharts::tr("Hit rate"), CacheCharts::tr("prompt tokens found (%)"),
            [](const CacheFigures& figures) { return 100 * figures.hitRate(); },
            [](double percent) { return percentText(percent / 100); }),
        chartOf(study, CacheCharts::tr("TTFT %1").arg(heldLoadText(study)),
                CacheCharts::tr("median TTFT (s)"), &CacheFigures::ttftS, secondsText),
        chartOf(study, CacheCharts::tr("Most throughput"), throughputUnit(study),
                &CacheFigures::tokensPerS, numberText)};
    charts.first().y.shared = percentAxis;
    return charts;
}

} // namespace rackwright
