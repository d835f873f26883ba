#include "views/document/trace_edits.h"

#include "core/catalog/ranges.h"
#include "core/design/scenario_edits.h"
#include "core/simulation/trace_workload.h"
#include "views/document/document.h"

namespace rackwright {

QString addTrace(Document& document, const QString& id, const Trace& trace)
{
    Project project = document.project();
    if (!document.project().traces.contains(id)) {
        if (project.traces.size() >= ranges::maxTraces)
            return Tr::tr("A project holds at most %1 traces. Remove one in the Simulation "
                          "view first.")
                .arg(ranges::maxTraces);
        project.traces.insert(id, trace);
    }
    Scenario& scenario = project.designs[document.designIndex()].scenario;
    scenario = replaying(scenario, id);
    document.editProject(Tr::tr("Import trace"), project, document.designIndex());
    return {};
}

void useTraceAsJob(Document& document)
{
    if (const TraceStatistics* trace = document.traceStatistics())
        document.edit(Tr::tr("Use the trace as the job"),
                      withTraceAsJob(document.design(), *trace));
}

void removeTrace(Document& document, const QString& id)
{
    Project project = document.project();
    project.traces.remove(id);
    for (Design& design : project.designs) {
        Scenario& scenario = design.scenario;
        if (scenario.traceId != id)
            continue;
        scenario.traceId.clear();
        scenario = withReplay(scenario, false);
    }
    document.editProject(Tr::tr("Remove trace"), project, document.designIndex());
}

} // namespace rackwright
