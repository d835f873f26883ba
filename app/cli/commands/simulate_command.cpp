#include "app/cli/commands/simulate_command.h"

#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/formats/input_error.h"
#include "core/simulation/output/requests_csv.h"
#include "core/simulation/output/simulation_figures.h"
#include "core/simulation/output/simulation_json.h"
#include "core/simulation/trace_workload.h"
#include "core/traces/project_traces.h"

#include <QJsonDocument>

namespace rackwright::cli {
namespace {

QString resultText(const Simulation& simulation, const ChosenDesign& chosen,
                   std::optional<qsizetype> service)
{
    const SimulationVerdict verdict = verdictOf(simulation, chosen.design, chosen.catalog, service);
    QList<QStringList> lines;
    for (const QString& line : verdict.detail.split('\n'))
        lines.append(QStringList(line));
    QList<QStringList> figures;
    for (const SimulatedFigure& figure : simulatedFigures(simulation, chosen.design, service))
        figures.append({figure.label, figure.value, figure.detail});
    return verdict.headline + '\n' + textTable(lines) + '\n' +
           textTable(percentileTable(simulation, chosen.design, service)) + '\n' +
           textTable(figures) + textTable({{requestCountsText(summaryOf(simulation, service))}});
}

QString textOf(const Simulation& simulation, const std::optional<QString>& highest,
               const ChosenDesign& chosen)
{
    const Design& design = chosen.design;
    QList<QStringList> notes;
    for (const Problem& problem : simulation.problems)
        notes.append({problemText(problem, design, chosen.catalog)});
    const QString name = printable(designName(design, chosen.catalog));
    if (!simulation.ran())
        return Cli::tr("%1 cannot run.").arg(name) + '\n' + textTable(notes);

    QString text = name + '\n' +
                   printable(scenarioText(design, chosen.catalog, traceOf(design, chosen.traces))) +
                   "\n\n" + resultText(simulation, chosen, {});
    for (qsizetype index = 0; design.services.size() > 1 && index < design.services.size(); ++index)
        text += '\n' +
                printable(numberedServiceName(design, chosen.catalog, design.services[index].id)) +
                '\n' + resultText(simulation, chosen, index);
    if (highest)
        text += '\n' + *highest + '\n';
    for (const QString& finding : findingsOf(simulation))
        notes.append(QStringList(finding));
    notes.append({simulatedConfidenceText(simulation)});
    return text + '\n' + Cli::tr("Notes") + '\n' + textTable(notes);
}

std::optional<QString> applyOptions(Scenario& scenario, const Invocation& call)
{
    const auto requests = wholeOption(call.options, "requests", ranges::simulatedRequests);
    const auto seed = wholeOption(call.options, "seed", ranges::seed);
    if (!requests || !seed)
        return requests ? seed.error() : requests.error();
    scenario.requests = *requests ? *requests : scenario.requests;
    scenario.seed = seed->value_or(scenario.seed);

    return std::nullopt;
}

} // namespace

CommandResult runSimulate(const Invocation& call)
{
    auto chosen = loadDesign(call.operands.first(), call);
    if (!chosen)
        return chosen.error();
    if (const auto error = applyOptions(chosen->design.scenario, call))
        return *error;
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    const Trace* trace = traceOf(design, chosen->traces);

    if (usedTrace(design, trace) && design.scenario.requests > trace->requests.size())
        printNotes({Cli::tr("The trace has only %1 requests, and is replayed once.")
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
        call.out << QJsonDocument(simulationToJson(simulation, highest, design, catalog)).toJson();
    else
        call.out << textOf(
            simulation, searches ? std::optional(highestRateText(highest)) : std::nullopt, *chosen);
    return simulation.ran() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
