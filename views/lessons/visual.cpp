#include "views/lessons/visual.h"

#include "core/engine/text/problem_text.h"
#include "core/studies/compare/projected_marks.h"
#include "views/charts/explain_painter.h"
#include "views/charts/roofline_painter.h"
#include "views/figures/comparison_charts.h"
#include "views/racks/site_painter.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright::lesson {
namespace {

using canvas::write;

// In sizes of the font.
constexpr double barPitch = 3.3;
constexpr double notePitch = 2.6;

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

report::Paint racksOf(const Outcome& outcome)
{
    return [picture = canvas::Picture{.design = outcome.design,
                                      .catalog = withProjectedMarks(outcome.catalog),
                                      .evaluation = outcome.evaluation,
                                      .service = outcome.design.services.first().id}](
               QPainter& painter, const QRectF& rect) {
        canvas::fillRounded(painter, rect, 6, colors::canvas);
        canvas::paintFitted(painter, picture, rect.adjusted(6, 6, -6, -6));
    };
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

Visual visualOf(const Script& script, const Scene& scene, qsizetype shown, const Outcome& outcome)
{
    if (scene.focus == Focus::Bars) {
        const Bars bars = barsOf(script, scene);
        return {bars.title, {}, [bars](QPainter& painter, const QRectF& rect) {
                    paintBars(painter, rect, bars);
                }};
    }
    QString name = shownText(script.caseName(scene.cases.value(shown, scene.cases.first())));
    if (hasProjectedHardware(outcome.design, outcome.catalog))
        name = withProjectedMark(name);
    const rackwright::Subject subject = *subjectOf(&outcome, outcome.design.services.first().id);
    if (scene.focus == Focus::Racks || !subject.runs())
        return {outcome.evaluation.runs() ? name
                                          : problemText(outcome.evaluation.problems.first(),
                                                        outcome.design, outcome.catalog),
                {},
                racksOf(outcome)};
    if (const std::optional<PlotKind> kind = plotOf(scene.focus)) {
        const Chart chart = chartFor(script, scene, shown, outcome, *kind);
        if (chart.points.isEmpty())
            return {name, {}, racksOf(outcome)};
        return {chart.title, chart};
    }
    const ExplainContent content = explainContentOf(subject);
    if (scene.focus == Focus::Roofline)
        return {content.roofline.title + " · " + name,
                {},
                [chart = content.roofline](QPainter& painter, const QRectF& rect) {
                    paintRoofline(painter, rect.toRect(), chart);
                }};
    const BarTable table = scene.focus == Focus::StepTime ? content.steps
                           : scene.focus == Focus::Memory ? content.memory
                                                          : content.ttft;
    return {table.title + " · " + name, {}, [table](QPainter& painter, const QRectF& rect) {
                paintTable(painter, rect.toRect(), table);
            }};
}

double barsHeight(const Bars& bars, int fontPixels)
{
    return fontPixels * (barPitch * static_cast<double>(bars.bars.size()) +
                         (bars.note.isEmpty() ? 0 : notePitch));
}

void paintBars(QPainter& painter, const QRectF& rect, const Bars& bars)
{
    const QFont font = painter.font();
    const int pixels = font.pixelSize();
    const double noteHeight = bars.note.isEmpty() ? 0 : notePitch * pixels;
    const double pitch = std::min(2 * barPitch * pixels, (rect.height() - noteHeight) /
                                                             static_cast<double>(bars.bars.size()));
    const canvas::Lettering name{pitch > 5 * pixels ? pixels + 3 : pixels, colors::text};
    const canvas::Lettering figure{name.pixels + 2, colors::text, QFont::Bold};
    double most = 0;
    double widest = 0;
    for (const Bar& bar : bars.bars) {
        most = std::max(most, std::isnan(bar.value) ? 0 : bar.value);
        widest = std::max(widest, canvas::textWidth(bar.figure, figure));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    double top = rect.top();
    for (qsizetype index = 0; index < bars.bars.size(); ++index, top += pitch) {
        const Bar& bar = bars.bars[index];
        const double line = 1.5 * name.pixels;
        write(painter, {rect.left(), top, rect.width(), line}, bar.name, name);
        const double length =
            bar.value > 0 ? std::max(2.0, (rect.width() - widest - 10) * bar.value / most) : 0;
        const QRectF box(rect.left(), top + line, length, 0.72 * (pitch - line));
        canvas::fillRounded(painter, box, 3,
                            bar.isOpen ? colors::accent
                                       : canvas::mixed(colors::accent, colors::panel, 0.55));
        write(painter, {box.right() + 7, box.top(), widest + 3, box.height()}, bar.figure, figure);
    }
    painter.setFont(plot_style::sized(font, pixels - 2));
    painter.setPen(colors::mutedText);
    painter.drawText(QRectF(rect.left(), top, rect.width(), noteHeight), Qt::TextWordWrap,
                     bars.note);
}

} // namespace rackwright::lesson
