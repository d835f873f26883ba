#include "core/design/text/names.h"
#include "core/engine/text/service_text.h"
#include "core/formats/local_text.h"
#include "core/simulation/output/simulation_figures.h"
#include "core/simulation/output/simulation_text.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/sweep/sweep_inputs.h"
#include "core/studies/text/candidate_text.h"
#include "views/figures/winner_map.h"
#include "views/report/sections.h"

namespace rackwright::report {
namespace {

using Kind = Element::Kind;

SweepInput inputOf(const SweepQuestion& question, const SweepAxis& axis)
{
    const QList<SweepInput> inputs = sweepInputs(question.designs);
    const auto found = std::ranges::find(inputs, axis.key, &SweepInput::key);
    return found == inputs.end() ? SweepInput{axis.key, axis.key} : *found;
}

void markProjected(Variant& variant)
{
    if (!hasProjectedHardware(variant.design, variant.catalog))
        return;
    variant.design.name = withProjectedMark(designName(variant.design, variant.catalog));
    variant.catalog = withProjectedMarks(variant.catalog);
}

} // namespace

Elements tailOf(const ComparisonText& words, qsizetype entry, const Studies& studies)
{
    const ComparisonEntry& it = words.comparison().entries[entry];
    const SimulatedOutcome* found = studies.of(it);
    if (!found || !it.evaluation.runs())
        return {};
    const Simulation& simulation = found->simulation;
    const Catalog& catalog = words.catalog(entry);
    Elements elements{{Kind::Caption, Tr::tr("Tail latency, simulated")}};
    if (simulation.refusal)
        return elements << Element{Kind::Warning, refusalText(*simulation.refusal)};
    if (!simulation.ran())
        return {};
    const qsizetype services = it.design.services.size();
    for (qsizetype index = 0; index < services; ++index) {
        const auto service = services > 1 ? std::optional(index) : std::nullopt;
        const SimulationVerdict verdict = verdictOf(simulation, it.design, catalog, service);
        QString headline = verdict.headline;
        if (service)
            headline = numberedServiceName(it.design, catalog, it.design.services[index].id) +
                       " · " + headline;
        const WordTable table = percentileTable(simulation, it.design, service);
        QList<double> shares(table.first().size(), 1);
        shares.first() = 2;
        elements << Element{.kind = verdict.kind == SimulationVerdict::Kind::Holds ? Kind::Text
                                                                                   : Kind::Warning,
                            .text = Tr::tr("%1. %2").arg(headline, verdict.detail),
                            .staysWithNext = true}
                 << tableOf(table, shares)
                 << Element{Kind::Note,
                            scenarioText(it.design, catalog, found->replayed(), service)};
    }
    QStringList remarks = findingsOf(simulation);
    if (found->wasSearched)
        remarks.prepend(highestRateText(found->highest));
    return elements << Element{Kind::Note,
                               paragraphOf(remarks << simulatedConfidenceText(simulation))};
}

Elements sweepOf(SweptOutcome sweep, bool othersAreScaled)
{
    SweepQuestion& question = sweep.question;
    std::ranges::for_each(question.designs, markProjected);
    for (SweepPoint& point : sweep.points)
        std::ranges::for_each(point.cells, markProjected, &SweepCell::variant);
    const SweepInput x = inputOf(question, question.x);
    const SweepInput y = inputOf(question, question.y.value_or(question.x));
    const SweepText words(question, sweep.points, [&](double value) { return x.valueText(value); });
    const SweepView view{question, sweep.points, words, sweep.measure, x.caption(), y.caption()};
    const auto& [design, catalog] = question.designs.constFirst();

    Elements elements{
        {Kind::Section, Tr::tr("Sweep: %1").arg(question.y ? x.label + " × " + y.label : x.label)},
        {.text = paragraphOf(
             {Tr::tr("Except as varied: %1.").arg(jobText(design.services.first(), catalog)),
              question.rebalance ? Tr::tr("Each design is balanced at each point: %1.")
                                       .arg(objectiveName(question.rebalance->objective))
                                 : Tr::tr("Each design keeps its roles.")}),
         .staysWithNext = true},
        {.kind = Kind::Warning,
         .text = othersAreScaled
                     ? Tr::tr("Unlike the first page, this sweep uses the designs as built, "
                              "without scaling, so a larger design has more throughput.")
                     : QString(),
         .staysWithNext = true}};
    if (question.y) {
        constexpr double mapHeight = 360;
        const auto paint = [map = winnerMapOf(view)](QPainter& painter, const QRectF& box) {
            paintWinnerMap(painter, box.toRect(), map);
        };
        elements.append(
            {.kind = Kind::Drawing, .drawing = {{0, mapHeight}, paint}, .isWorded = true});
    } else {
        constexpr double plotHeight = 240;
        const QList<Chart> charts = sweepCharts(view);
        elements += plotsOf(charts.first(1), plotHeight);
        if (charts.size() > 1)
            elements += plotsOf(charts.sliced(1), plotHeight);
    }
    for (const QString& finding : words.findings(sweep.measure) + words.breakEvens())
        elements.append({Kind::Text, finding});
    return elements << Element{Kind::Warning, paragraphOf(words.unusedInputs() + words.caveats())};
}

} // namespace rackwright::report
