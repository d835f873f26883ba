#include "views/simulation/scenario_form.h"

#include "core/plan/scenario_edits.h"
#include "core/simulation/load_plan.h"
#include "core/traces/project_traces.h"
#include "core/traces/trace_text.h"
#include "core/wording/quantities.h"
#include "core/wording/scenario_text.h"
#include "core/wording/simulation_text.h"
#include "views/document/document.h"
#include "views/document/trace_edits.h"
#include "views/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

/// The figures of the trace that a form shows. A long one is too slow to go through at each edit.
class TraceFigures : public Row {
public:
    TraceFigures(const QString& /*key*/, QWidget* parent) : Row(parent) { setFixedHeight(0); }

    const TraceStatistics& of(const QString& id, const Trace& trace)
    {
        if (std::exchange(m_id, id) != id)
            m_statistics = statisticsOf(trace);
        return m_statistics;
    }

private:
    QString m_id;
    TraceStatistics m_statistics;
};

class ScenarioForm {
    Q_DECLARE_TR_FUNCTIONS(ScenarioForm)

public:
    ScenarioForm(Form& form, Page& page)
        : m_form(form), m_page(page), m_scenario(page.boundDesign()[&Design::scenario]),
          m_replays(m_scenario.value.arrivals == Arrivals::Trace)
    {
    }

    void describeTraffic(const std::function<void()>& importTrace);
    void describeRun();
    void describeControl();

private:
    void describeArrivals(Form& form);
    void describeTrace(Form& form, const std::function<void()>& importTrace);
    void describeLoad(Form& form);
    void describeLengths(Form& form);

    Form& m_form;
    Page& m_page;
    Bound<Scenario> m_scenario;
    bool m_replays;
};

void ScenarioForm::describeTraffic(const std::function<void()>& importTrace)
{
    Form* form = m_form.section("traffic", {tr("Traffic")});
    if (!form)
        return;
    if (!m_replays)
        describePreset(*form, m_page);
    describeArrivals(*form);
    describeLoad(*form);
    if (!m_replays)
        describeLengths(*form);
    describeTrace(*form, importTrace);
}

void ScenarioForm::describeArrivals(Form& form)
{
    using enum Arrivals;
    Options<Arrivals> options;
    for (const Arrivals each : {AsLoad, ClosedLoop, Poisson, Bursty, Trace})
        options.append({each, arrivalsName(each)});
    const auto set = [scenario = m_scenario, ids = m_page.document().project().traces.keys()](
                         const QString& step, Arrivals arrivals) {
        const bool needsOne = arrivals == Trace && !ids.contains(scenario.value.traceId);
        return scenario.set(step, needsOne ? replaying(scenario.value, ids.value(0))
                                           : withArrivals(scenario.value, arrivals));
    };
    form.choice<Arrivals>(
        "arrivals",
        {tr("Arrivals"), tr("In a closed loop, each user sends the next request when the last is "
                            "answered. The others come whether or not the site keeps up.")},
        options, {m_scenario.value.arrivals, set}, Field::Shape::Wide);
}

void ScenarioForm::describeLoad(Form& form)
{
    form.number("loadScale",
                {m_replays ? tr("Rate scale") : tr("Load scale"),
                 tr("Multiplies the request rate, or the users of a closed loop.")},
                {ranges::loadScale, "×"}, m_scenario[&Scenario::loadScale]);
    const ServiceResult* result = m_page.resultOf(m_page.document().service().id);
    if (!m_replays && m_page.design().services.size() > 1)
        form.add<Note>("loadScale.note", {tr("1 is each service's steady-state operating point.")});
    else if (!m_replays && result && result->point)
        form.add<Note>("loadScale.note",
                       {tr("1 is the steady state's operating point: %1, at a concurrency of %2.")
                            .arg(requestRateText(result->point->requestsPerS),
                                 countText(result->point->concurrency))});
    if (m_scenario.value.arrivals != Arrivals::Bursty)
        return;
    form.number("burstFactor",
                {tr("Rate in a burst"), tr("Over the mean rate. Bursts take a fifth of the time, "
                                           "or less if they are over four times the mean.")},
                {ranges::burstFactor, "×"}, m_scenario[&Scenario::burstFactor]);
    form.number("burstS", {tr("Length of a burst"), tr("On average.")},
                {ranges::burstS, "s", Quantity::Seconds}, m_scenario[&Scenario::burstS]);
}

void ScenarioForm::describeLengths(Form& form)
{
    Options<LengthShape> shapes;
    for (const LengthShape each : {LengthShape::Uniform, LengthShape::LogNormal})
        shapes.append({each, lengthShapeName(each)});
    form.choice("lengths",
                {tr("Lengths"), tr("Uniform ones stay within the workload's spread. Log-normal "
                                   "ones have its means, and a long tail.")},
                shapes, m_scenario[&Scenario::lengths], Field::Shape::Wide);
    if (m_scenario.value.lengths == LengthShape::LogNormal)
        form.number("lengthVariation",
                    {tr("Variation"), tr("A length's standard deviation over its mean.")},
                    {ranges::lengthVariation, "×"}, m_scenario[&Scenario::lengthVariation]);
}

void ScenarioForm::describeTrace(Form& form, const std::function<void()>& importTrace)
{
    Document& document = m_page.document();
    const QMap<QString, Trace>& traces = document.project().traces;
    const QString id = m_scenario.value.traceId;
    const Trace* trace = m_replays ? traceOf(m_page.design(), traces) : nullptr;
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
    if (m_replays && !trace)
        form.add<Note>("trace.none", {tr("Drop an Azure, BurstGPT or Mooncake trace on the window, "
                                         "or any CSV or JSONL file of requests."),
                                      colors::accent});
    if (trace && m_page.design().services.size() > 1)
        form.choice<Id>("traceService",
                        {tr("Sent to"), tr("The other services keep their own load.")},
                        serviceOptions(m_page),
                        {m_page.design().services.at(traceServiceOf(m_page.design())).id,
                         m_scenario[&Scenario::traceService].set},
                        Field::Shape::Wide);
    if (trace) {
        QList<QStringList> rows =
            statisticsRows(form.row<TraceFigures>("trace.figures").of(id, *trace));
        if (trace->skippedRows > 0)
            rows.append({tr("Skipped rows"), countText(static_cast<double>(trace->skippedRows))});
        for (qsizetype row = 0; row < rows.size(); ++row)
            form.add<Readout>(QString("trace.figure%1").arg(row), {{rows[row][0]}, rows[row][1]});
        form.add<Commands>("trace.use",
                           {{"useTrace",
                             {tr("Use it as the service's job"),
                              tr("The live results and Design for Me then take its mean lengths, "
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
    if (trace)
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
    form->number("requests",
                 {tr("Requests"), tr("Those that are counted. Empty: the whole trace, or enough "
                                     "for a stable p99.")},
                 {ranges::simulatedRequests, {}, Quantity::Count}, m_scenario[&Scenario::requests],
                 m_replays ? tr("All") : tr("Automatic"));
    const Trace* trace =
        m_replays ? traceOf(m_page.design(), m_page.document().project().traces) : nullptr;
    if (trace && m_scenario.value.requests > trace->requests.size())
        form->add<Note>("requests.note",
                        {tr("The trace has only %1, and is replayed once.")
                             .arg(countText(static_cast<double>(trace->requests.size()))),
                         colors::warning});
    form->number("seed", {tr("Seed"), tr("The same seed gives the same result.")}, {ranges::seed},
                 m_scenario[&Scenario::seed]);
    if (!m_replays)
        form->add<CheckField>(
            "coldStart",
            {{tr("Start cold"), tr("Begin with an empty site and count every request, as a "
                                   "benchmark does. Otherwise the site is warmed up first.")},
             m_scenario[&Scenario::coldStart]});
}

void ScenarioForm::describeControl()
{
    Form* form = m_form.section("control", {tr("Routing and control")}, Form::Fold::Folded);
    if (!form)
        return;
    Options<Routing> routings;
    for (const Routing each : {Routing::CacheAware, Routing::LeastLoaded})
        routings.append({each, routingName(each)});
    form->choice("routing",
                 {tr("Routing"), tr("Cache-aware routing prefers the worker that holds a prefix, "
                                    "unless its queue costs more than that saves.")},
                 routings, m_scenario[&Scenario::routing], Field::Shape::Wide);
    form->number("controlIntervalS",
                 {tr("Control interval"), tr("Between the dynamic power controller's decisions.")},
                 {ranges::controlIntervalS, "s", Quantity::Seconds},
                 m_scenario[&Scenario::controlIntervalS]);
    form->number("telemetryDelayS",
                 {tr("Telemetry delay"), tr("Until a power reading reaches the controller.")},
                 {ranges::telemetryDelayS, "s", Quantity::Seconds},
                 m_scenario[&Scenario::telemetryDelayS]);
    form->number(
        "storageGBPerS",
        {tr("Storage bandwidth"),
         tr("For loading weights that the cache pool does not hold. All workers share it.")},
        {ranges::storageGBPerS, "GB/s"}, m_scenario[&Scenario::storageGBPerS]);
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
