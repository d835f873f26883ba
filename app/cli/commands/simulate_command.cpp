#include "app/cli/commands/commands.h"

#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/formats/input_error.h"
#include "core/simulation/output/simulation_csv.h"
#include "core/simulation/output/simulation_figures.h"
#include "core/simulation/output/simulation_json.h"
#include "core/simulation/trace_workload.h"
#include "core/traces/project_traces.h"

namespace rackwright::cli {
namespace {

QString resultText(const Simulation& simulation, const ChosenDesign& chosen,
                   std::optional<qsizetype> service)
{
    const SimulationVerdict verdict = verdictOf(simulation, chosen.design, chosen.catalog, service);
    Rows figures;
    for (const SimulatedFigure& figure : simulatedFigures(simulation, chosen.design, service))
        figures.append({figure.label, figure.value, figure.detail});
    return verdict.headline + '\n' + textTable(rowsOf(verdict.detail.split('\n'))) + '\n' +
           textTable(percentileTable(simulation, chosen.design, service)) + '\n' +
           textTable(figures) + textTable({{requestCountsText(summaryOf(simulation, service))}});
}

QString textOf(const Simulation& simulation, const std::optional<QString>& highest,
               const ChosenDesign& chosen)
{
    const Design& design = chosen.design;
    QStringList notes = mapped(simulation.problems, [&](const Problem& problem) {
        return problemText(problem, design, chosen.catalog);
    });
    const QString name = printable(designName(design, chosen.catalog));
    if (!simulation.ran())
        return Tr::tr("%1 cannot run.").arg(name) + '\n' + textTable(rowsOf(notes));

    QString text = name + '\n' +
                   printable(scenarioText(design, chosen.catalog, traceOf(design, chosen.traces))) +
                   "\n\n" + resultText(simulation, chosen, {});
    for (qsizetype index = 0; design.services.size() > 1 && index < design.services.size(); ++index)
        text += '\n' +
                printable(numberedServiceName(design, chosen.catalog, design.services[index].id)) +
                '\n' + resultText(simulation, chosen, index);
    if (highest)
        text += '\n' + *highest + '\n';
    notes << findingsOf(simulation) << simulatedConfidenceText(simulation);
    return text + textSection(Tr::tr("Notes", "remarks of the program"), rowsOf(notes));
}

} // namespace

CommandResult runSimulate(const Invocation& call)
{
    auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    Scenario& scenario = chosen->design.scenario;
    OptionReader read(call.options);
    if (const auto requests = read.whole("requests", ranges::simulatedRequests))
        scenario.requests = requests;
    scenario.seed = read.whole("seed", ranges::seed).value_or(scenario.seed);
    if (read.error())
        return *read.error();
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    const Trace* trace = traceOf(design, chosen->traces);

    if (usedTrace(design, trace) && scenario.requests > trace->requests.size())
        printNotes({Tr::tr("The trace has only %1 requests, and is replayed once.")
                        .arg(trace->requests.size())},
                   call.err);
    const Simulation simulation = simulate(design, catalog, trace);
    if (simulation.refusal)
        return refusalText(*simulation.refusal);
    if (simulation.ran() && call.options.isSet("csv"))
        if (const auto error =
                saveRequestsCsv(call.options.value("csv"), design, catalog, simulation))
            return errorText(*error);
    const bool searches = simulation.ran() && call.options.isSet("highest-rate");
    const std::optional<HighestRate> highest =
        searches ? highestRate(design, catalog, trace) : std::nullopt;

    if (call.options.isSet("json"))
        call.out << jsonText(simulationToJson(simulation, highest, design, catalog));
    else
        call.out << textOf(
            simulation, searches ? std::optional(highestRateText(highest)) : std::nullopt, *chosen);
    return simulation.ran() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
