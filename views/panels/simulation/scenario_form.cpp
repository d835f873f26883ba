#include "views/panels/simulation/scenario_form.h"

#include "core/design/scenario_edits.h"
#include "core/design/text/scenario_text.h"
#include "core/formats/quantities.h"
#include "core/simulation/load_plan.h"
#include "core/traces/import/trace_text.h"
#include "core/traces/project_traces.h"
#include "views/document/document.h"
#include "views/document/trace_edits.h"
#include "views/pages/service_pickers.h"
#include "views/theme/colors.h"
#include "views/widgets/form/input_fields.h"

namespace rackwright {
namespace {

class ScenarioForm {
    Q_DECLARE_TR_FUNCTIONS(ScenarioForm)

public:
    ScenarioForm(Form& form, Page& page)
        : m_form(form), m_page(page), m_scenario(page.boundDesign()[&Design::scenario]),
          m_replays(m_scenario.value.replaysTrace),
          m_trace(m_replays ? traceOf(page.design(), page.document().project().traces) : nullptr)
    {
    }

    void describeTraffic(const std::function<void()>& importTrace);
    void describeRun();
    void describeControl();

private:
    void describeReplay(Form& form);
    void describeTrace(Form& form, const std::function<void()>& importTrace);
    void describeLoad(Form& form);

    Form& m_form;
    Page& m_page;
    Bound<Scenario> m_scenario;
    bool m_replays;
    const Trace* m_trace; ///< null unless the project has the one that is replayed
};

void ScenarioForm::describeTraffic(const std::function<void()>& importTrace)
{
    Form* form = m_form.section("traffic", {tr("Traffic")});
    if (!form)
        return;
    describeReplay(*form);
    if (!m_replays) {
        describePreset(*form, m_page);
        const Bound<Workload> workload = m_page.boundService()[&Service::workload];
        describeArrivals(*form, workload);
        describeLengths(*form, workload);
    }
    describeLoad(*form);

    describeTrace(*form, importTrace);
}

void ScenarioForm::describeReplay(Form& form)
{
    const auto set = [scenario = m_scenario, ids = m_page.document().project().traces.keys()](
                         const QString& step, bool replays) {
        const bool needsOne = replays && !ids.contains(scenario.value.traceId);
        return scenario.set(step, needsOne ? replaying(scenario.value, ids.value(0))
                                           : withReplay(scenario.value, replays));
    };
    form.add<CheckField>("replay",
                         {{tr("Replay a trace"),
                           tr("Recorded requests take the place of one service's own traffic.")},
                          {m_replays, set}});
}

void ScenarioForm::describeLoad(Form& form)
{
    InputFields fields(form, m_scenario);
    fields.add("load_scale");
    const ServiceResult* result = m_page.resultOf(m_page.document().service().id);
    if (!m_replays && m_page.design().services.size() > 1)
        form.add<Note>("loadScale.note", {tr("1 is each service's steady-state operating point.")});
    else if (!m_replays && result && result->point &&
             m_page.document().service().workload.hasConversations())
        form.add<Note>("loadScale.note",
                       {tr("1 is the steady state's operating point: %1, from %2 people.")
                            .arg(requestRateText(result->point->requestsPerS),
                                 countText(result->point->people))});
    else if (!m_replays && result && result->point)
        form.add<Note>("loadScale.note",
                       {tr("1 is the steady state's operating point: %1, at a concurrency of %2.")
                            .arg(requestRateText(result->point->requestsPerS),
                                 countText(result->point->concurrency))});
}

void ScenarioForm::describeTrace(Form& form, const std::function<void()>& importTrace)
{
    Document& document = m_page.document();
    const QMap<QString, Trace>& traces = document.project().traces;
    const QString id = m_scenario.value.traceId;
    if (m_replays && !traces.isEmpty()) {
        Options<QString> options;
        for (const auto& [key, each] : traces.asKeyValueRange())
            options.append({key, each.name});
        const auto set = [scenario = m_scenario](const QString& step, const QString& chosen) {
            return scenario.set(step, replaying(scenario.value, chosen));
        };
        form.choice<QString>("trace",
                             {tr("Trace"), tr("The project keeps the traces that it imports.")},
                             options, {id, set}, Field::Shape::Wide);
    }
    if (m_replays && !m_trace)
        form.add<Note>(
            "trace.none",
            {tr("Drop an Azure, BurstGPT, Mooncake, AIPerf, Weka or Bailian trace on the window, "
                "or any CSV or JSONL file of requests."),
             colors::accent});
    if (m_trace && m_page.design().services.size() > 1)
        form.choice<Id>("traceService",
                        {tr("Sent to"), tr("The other services keep their own load.")},
                        serviceOptions(m_page),
                        {m_page.design().services.at(traceServiceOf(m_page.design())).id,
                         m_scenario[&Scenario::traceService].set},
                        Field::Shape::Wide);
    if (m_trace && document.traceStatistics()) {
        QList<QStringList> rows = statisticsRows(*document.traceStatistics());
        if (m_trace->skippedRows > 0)
            rows.append({tr("Skipped rows"), countText(static_cast<double>(m_trace->skippedRows))});
        for (qsizetype row = 0; row < rows.size(); ++row)
            form.add<Readout>(QString("trace.figure%1").arg(row), {{rows[row][0]}, rows[row][1]});
        form.add<Commands>("trace.use",
                           {{"useTrace",
                             {tr("Use it as the service's job"),
                              tr("The live results and the searches then take its mean lengths, "
                                 "reuse and rate.")},
                             [&document] {
                                 useTraceAsJob(document);
                                 return Objection();
                             }}});
    }

    QList<Commands::Command> commands{
        {"importTrace",
         {tr("Import a trace…"), tr("Or drop its file on the window.")},
         [importTrace] {
             importTrace();
             return Objection();
         }}};
    if (m_trace)
        commands.append({"removeTrace", {tr("Remove it from the project")}, [&document, id] {
                             removeTrace(document, id);
                             return Objection();
                         }});
    form.add<Commands>("trace.commands", commands);
}

void ScenarioForm::describeRun()
{
    Form* form = m_form.section("run", {tr("Run")});
    if (!form)
        return;
    InputFields fields(*form, m_scenario);
    fields.add("requests");
    if (m_trace && m_scenario.value.requests > m_trace->requests.size())
        form->add<Note>("requests.note",
                        {tr("The trace has only %1, and is replayed once.")
                             .arg(countText(static_cast<double>(m_trace->requests.size()))),
                         colors::warning});
    fields.add("seed");
    if (!m_replays)
        fields.add("cold_start");
}

void ScenarioForm::describeControl()
{
    Form* form = m_form.section("control", {tr("Routing and control")}, Form::Fold::Folded);
    if (!form)
        return;
    InputFields fields(*form, m_scenario);
    fields.add("routing", Field::Shape::Wide);
    fields.addAfter("routing");
    form->add<Note>("control.note", {tr("The defaults are assumptions.")});
}

} // namespace

void describeScenario(Form& form, Page& page, const std::function<void()>& importTrace)
{
    page.beAbout({page.document().service().id});
    ScenarioForm scenario(form, page);
    scenario.describeTraffic(importTrace);
    scenario.describeRun();
    describeIncidents(form, page);
    scenario.describeControl();
}

} // namespace rackwright
