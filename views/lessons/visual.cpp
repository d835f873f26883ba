#include "views/lessons/visual.h"

#include "core/base/mapped.h"
#include "core/engine/text/problem_text.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/sweep/sweep_inputs.h"
#include "views/charts/explain_painter.h"
#include "views/charts/plot_canvas.h"
#include "views/charts/roofline_painter.h"
#include "views/figures/comparison_charts.h"
#include "views/figures/sweep_charts.h"
#include "views/lessons/bars_painter.h"
#include "views/lessons/paired.h"
#include "views/racks/site_painter.h"
#include "views/racks/tray_inside.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/theme/strips.h"

#include <QImage>
#include <QPainter>

namespace rackwright::lesson {
namespace {

Chart chartFor(const Script& script, const Scene& scene, qsizetype shown, const Outcome& outcome,
               PlotKind kind)
{
    constexpr int legendLetters = 60;
    Comparison comparison;
    for (const QString& id : scene.cases) {
        const Subject& it = script.subject(id);
        ComparisonEntry& entry = comparison.entries.emplace_back(
            comparison.entries.size() == shown
                ? ComparisonEntry{outcome.design, outcome.catalog, outcome.evaluation, 1,
                                  doubtOf(outcome.design, outcome.catalog, outcome.evaluation)}
                : ComparisonEntry{it.variant.design, it.variant.catalog, it.evaluation, 1,
                                  doubtOf(it.variant.design, it.variant.catalog, it.evaluation)});
        entry.design.name = shownText(script.caseName(id));
    }
    return comparisonChart(ComparisonText(comparison), kind, legendLetters);
}

Chart curvesFor(const Script& script, const Scene& scene)
{
    auto [question, points] = script.curves(scene);
    for (qsizetype index = 0; index < question.designs.size(); ++index)
        question.designs[index].design.name = shownText(script.caseName(scene.cases[index]));
    const QList<SweepInput> inputs = sweepInputs(question.designs);
    const SweepInput input = *std::ranges::find(inputs, question.x.key, &SweepInput::key);
    const SweepText words(question, points, [&](double value) { return input.valueText(value); });
    const QList<Chart> charts =
        sweepCharts({question, points, words, curveMetricOf(scene.bars).value(), input.caption()});
    return charts.value(scene.across->isRelative ? 1 : 0, charts.first());
}

/// With its legend. `make` is called once for each language.
Visual chartVisual(const std::function<Chart()>& make)
{
    const auto worded = [&] {
        Chart chart = make();
        for (ChartAxis* axis : {&chart.x, &chart.y})
            if (axis->target)
                axis->targetWords = targetText(*axis, axis == &chart.x);
        return chart;
    };
    const Chart chart = paired(worded);
    return {chart.title, chart, paired([&] { return legendOf({&chart, 1}); })};
}

RooflineChart rooflineOfCase(const Script& script, const QString& id)
{
    const Subject& it = script.subject(id);
    const Outcome outcome{it.variant.design, it.variant.catalog, it.evaluation};
    const rackwright::Subject subject = *subjectOf(&outcome, outcome.design.services.first().id);
    return subject.runs() ? explainContentOf(subject).roofline : RooflineChart();
}

/// On the axes that all of the lesson's rooflines share, with the steps of the scene's other cases.
RooflineChart rooflineFor(const Script& script, const Scene& scene, qsizetype shown,
                          const rackwright::Subject& subject)
{
    RooflineChart chart = explainContentOf(subject).roofline;
    for (const Frame frame : script.frames())
        if (const Scene& each = script.scene(frame); each.focus == Focus::Roofline)
            for (const QString& id : each.cases)
                chart.held += rooflineOfCase(script, id).places();
    for (const QString& id : scene.cases)
        if (id != scene.cases.value(shown))
            for (RooflineChart::Mark mark : rooflineOfCase(script, id).marks) {
                mark.name = shownText(script.caseName(id));
                chart.ghosts.append(mark);
            }
    return chart;
}

report::Paint racksOf(const Scene& scene, const Outcome& outcome)
{
    canvas::Picture picture{.design = outcome.design,
                            .catalog = withProjectedMarks(outcome.catalog),
                            .evaluation = outcome.evaluation,
                            .service = outcome.design.services.first().id};
    picture.setLayer(layerOf(scene.focus));
    const Id tray =
        scene.focus == Focus::Inside ? canvas::trayToOpen(outcome.design, scene.role) : Id::None;
    return [=](QPainter& painter, const QRectF& rect) {
        tray == Id::None ? canvas::paintWithKey(painter, picture, rect)
                         : canvas::paintInside(painter, rect, picture, tray);
    };
}

report::Paint imageOf(const Scene& scene)
{
    return [image = QImage::fromData(scene.image)](QPainter& painter, const QRectF& rect) {
        QRectF place({}, QSizeF(image.size()).scaled(rect.size(), Qt::KeepAspectRatio));
        place.moveCenter(rect.center());
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(place, image);
    };
}

/// `name` is that of the design.
Visual resultVisual(const Script& script, const Scene& scene, qsizetype shown,
                    const rackwright::Subject& subject, const std::function<QString()>& name)
{
    const auto named = [&](auto part) {
        part.title += " · " + name();
        return part;
    };
    if (const std::optional<PlotKind> kind = plotOf(scene.focus))
        return chartVisual([&] { return chartFor(script, scene, shown, subject.outcome, *kind); });
    if (scene.focus == Focus::Roofline) {
        const RooflineChart chart =
            paired([&] { return named(rooflineFor(script, scene, shown, subject)); });
        return {.title = chart.title, .paint = [chart](QPainter& painter, const QRectF& rect) {
                    paintRoofline(painter, rect.toRect(), chart);
                }};
    }
    if (scene.focus != Focus::StepTime && scene.focus != Focus::Memory &&
        scene.focus != Focus::FirstToken)
        return {};
    const BarTable table = paired([&] {
        const ExplainContent content = explainContentOf(subject);
        return named(scene.focus == Focus::StepTime ? content.steps
                     : scene.focus == Focus::Memory ? content.memory
                                                    : content.ttft);
    });
    return {.title = table.title, .paint = [table](QPainter& painter, const QRectF& rect) {
                paintTable(painter, rect.toRect(), table);
            }};
}

} // namespace

std::optional<PlotKind> plotOf(Focus focus)
{
    switch (focus) {
    case Focus::Ttft: return PlotKind::Ttft;
    case Focus::Speed: return PlotKind::Speed;
    case Focus::Efficiency: return PlotKind::Efficiency;
    case Focus::Tradeoff: return PlotKind::Tradeoff;
    default: return std::nullopt;
    }
}

canvas::Layer layerOf(Focus focus)
{
    return focus == Focus::Workers    ? canvas::Layer::Workers
           : focus == Focus::Networks ? canvas::Layer::Networks
                                      : canvas::Layer::None;
}

serving::Shot shotOf(Focus focus)
{
    return focus == Focus::Steps           ? serving::Shot::Steps
           : focus == Focus::PowerOverTime ? serving::Shot::Power
                                           : serving::Shot::Requests;
}

QList<serving::Cast> castsOf(const Script& script, const Scene& scene,
                             const QList<Variant>& designs)
{
    QList<serving::Cast> casts;
    for (const Variant& each : designs.mid(0, std::min<qsizetype>(2, scene.cases.size()))) {
        LocalText name = script.caseName(scene.cases[casts.size()]);
        for (QString* words : {&name.en, &name.zh})
            if (!words->isEmpty() && hasProjectedHardware(each.design, each.catalog))
                *words = withProjectedMark(*words);
        casts.append({{textIn(name, Language::English), name.zh}, each});
    }
    return casts;
}

Visual visualOf(const Script& script, const Scene& scene, qsizetype shown, const Outcome& outcome)
{
    const auto name = [&] {
        const QString own =
            shownText(script.caseName(scene.cases.value(shown, scene.cases.first())));
        return hasProjectedHardware(outcome.design, outcome.catalog) ? withProjectedMark(own) : own;
    };
    const rackwright::Subject subject = *subjectOf(&outcome, outcome.design.services.first().id);
    Visual visual;
    if (scene.focus == Focus::Bars) {
        const Bars bars = barsOf(script, scene);
        return {.title = QString(bars.title).replace(" / ", QChar(pairGap)),
                .paint = [bars](QPainter& painter, const QRectF& rect) {
                    paintBars(painter, rect, bars);
                }};
    }
    if (scene.focus == Focus::Image)
        visual.paint = imageOf(scene);
    else if (scene.focus == Focus::Curves)
        visual = chartVisual([&] { return curvesFor(script, scene); });
    else if (subject.runs())
        visual = resultVisual(script, scene, shown, subject, name);
    if (visual.chart ? visual.chart->points.isEmpty() : !visual.paint)
        visual = {.title = inShownLanguages([&] {
                      return outcome.evaluation.runs()
                                 ? name()
                                 : problemText(outcome.evaluation.problems.first(), outcome.design,
                                               outcome.catalog);
                  }),
                  .paint = racksOf(scene, outcome)};
    if (scene.caption != LocalText())
        visual.title = shownText(script, scene.caption, QChar(pairGap));
    return visual;
}

void paintVisual(PlotPainter& painter, QRectF rect, Visual visual, const QFont& font)
{
    constexpr double lineHeight = 24;
    canvas::writeWhole(painter, canvas::takeTop(rect, labelsArePaired() ? 30 : lineHeight),
                       visual.title, {15, colors::text, QFont::Bold});
    canvas::takeTop(rect, 2);
    painter.save();
    painter.setFont(plot_style::sized(font, labelsArePaired() ? 12 : 13));
    if (visual.chart) {
        for (ChartLine& line : visual.chart->lines)
            line.pen.setWidthF(3);
        // The names need the room, and the lesson says what the rest is.
        visual.legend.removeIf([&](const LegendEntry& each) {
            return visual.chart->lines.size() > 1 && each.sample != LegendEntry::Sample::Line;
        });
        const qsizetype inRow = labelsArePaired() ? 2 : visual.legend.size();
        for (qsizetype first = (visual.legend.size() - 1) / std::max<qsizetype>(1, inRow) * inRow;
             first >= 0 && !visual.legend.isEmpty(); first -= inRow)
            paintLegend(painter,
                        canvas::takeBottom(rect, labelsArePaired() ? 18 : lineHeight).toRect(),
                        visual.legend.mid(first, inRow));
        painter.plot(*visual.chart, wholeView(*visual.chart), rect.toRect(),
                     plot_style::sized(font, labelsArePaired() ? 12 : 13));
    } else {
        visual.paint(painter, rect);
    }
    painter.restore();
}

} // namespace rackwright::lesson
