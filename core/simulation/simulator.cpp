#include "core/simulation/simulator.h"

#include "core/simulation/incidents.h"
#include "core/simulation/summary.h"
#include "core/simulation/timeline.h"

#include <numeric>

namespace rackwright {
namespace {

using Kind = Event::Kind;

/// A user whose request was rejected sends another after this long.
constexpr double retryS = 1;
constexpr double saturatedLinkShare = 0.95;
constexpr quint64 eventsBetweenChecks = 1 << 14;

class Simulator {
public:
    Simulator(const PlacedDeployment& placement, const Scenario& scenario, const LoadPlan& plan,
              const Trace* trace, std::optional<double> recordedS = {})
        : m_scenario(scenario), m_plan(plan), m_events(-plan.warmUpS),
          m_fleet(fleetOf(placement, plan.parts, m_requests)),
          m_stepper(placement, m_fleet, plan.parts.ofCopies, plan.state,
                    Incidents::budgetsIn(scenario), m_events),
          m_recorder(recordedS ? std::optional<Recorder>({placement, m_fleet, *recordedS})
                               : std::nullopt),
          m_site{placement, plan.parts.count(), plan.parts.ofCopies,
                 m_events,  m_requests,         m_fleet,
                 m_stepper, m_records,          m_recorder ? &*m_recorder : nullptr},
          m_incidents(m_site, m_servers), m_timeline(m_site, m_servers, plan.expectedS),
          m_backlogs(placement.services().size()), m_unresolved(placement.services().size())
    {
        for (int index = 0; index < std::ssize(placement.services()); ++index) {
            const PlacedService& placed = placement.services()[index];
            const Trace* own = index == plan.traceService ? trace : nullptr;
            m_traffic.emplace_back(scenario, *placed.model.service, placed.service,
                                   plan.sources[index].demand,
                                   placed.model.classes.front().job().model->maxContextTokens, own);
            m_servers.emplace_back(
                m_site, index, plan.state.services[index], plan.saturated.services[index], own,
                [this](const Request& request, RequestStatus status) { left(request, status); });
        }
        m_records.reserve(plan.requests);
    }

    Simulation run(const JobControl& control)
    {
        start();
        for (quint64 count = 1; !isOver(); ++count) {
            handle(m_events.next());
            if (count % eventsBetweenChecks != 0)
                continue;
            if (control.isStopped())
                return {.refusal = SimulationRefusal::Cancelled};
            control.report(static_cast<double>(m_counted + m_records.size() - unresolved()) /
                           static_cast<double>(2 * m_plan.requests + m_records.size() - m_counted));
        }
        return result();
    }

    std::optional<Recording> record(const JobControl& control)
    {
        start();
        for (quint64 count = 1; !isOver() && !m_recorder->isFull(nowS()); ++count) {
            const Event event = m_events.next();
            m_recorder->notePower(nowS(), m_stepper.joules(), m_stepper.site().drawW(),
                                  m_stepper.site().limitW);
            handle(event);
            if (count % eventsBetweenChecks == 0 && control.isStopped())
                return std::nullopt;
        }
        Recording recording = std::move(*m_recorder).finish(nowS());
        recording.siteParts = m_site.parts;
        return recording;
    }

private:
    struct Backlog {
        double halfWay = 0;
        double atEnd = 0;
    };

    double nowS() const { return m_events.nowS(); }
    bool isCounting() const { return m_counted < m_plan.requests; }
    qint64 unresolved() const { return std::reduce(m_unresolved.begin(), m_unresolved.end()); }
    bool isOver() const
    {
        return m_events.isEmpty() || m_isStuck || (!isCounting() && unresolved() == 0) ||
               (nowS() > m_lastCountedS + m_plan.drainS && !isExpecting());
    }
    bool isExpecting() const { return m_isExpecting || (m_pausing > 0 && isCounting()); }
    /// Whether its requests count towards LoadPlan::requests.
    bool setsTheCount(int service) const
    {
        return m_plan.traceService < 0 || service == m_plan.traceService;
    }

    /// All that is still waited for is of services that have no workers, and will get none.
    bool isStuck() const
    {
        // The timeline goes on for a while, to show what the last event did.
        const auto isDue = [this](const Incident& incident) { return 2 * incident.atS >= nowS(); };
        const auto isLoading = [](const FleetWorker& each) { return each.isPowered && !each.isUp; };
        for (int index = 0; index < std::ssize(m_servers); ++index)
            if (m_servers[index].isOpen() &&
                (isCounting() ? setsTheCount(index) : m_unresolved[index] > 0))
                return false;
        return !isExpecting() && std::ranges::none_of(m_scenario.incidents, isDue) &&
               std::ranges::none_of(m_fleet, isLoading);
    }

    void start()
    {
        m_incidents.settle();
        m_events.add(0, Kind::Moment);
        for (int index = 0; index < m_scenario.incidents.size(); ++index)
            m_events.add(m_scenario.incidents[index].atS, Kind::Incident, index);
        if (m_stepper.controller().isNeeded() || !m_scenario.incidents.isEmpty())
            m_events.add(nowS() + m_scenario.controlIntervalS, Kind::Control);
        for (int service = 0; service < std::ssize(m_traffic); ++service) {
            const LoadPlan::Source& source = m_plan.sources[service];
            if (source.isSilent)
                continue;
            if (Conversations* conversations = m_traffic[service].conversations();
                conversations && !m_scenario.coldStart) {
                const auto [turns, earlier] =
                    conversations->underWay(source.requestsPerS, source.roundS);
                for (const Conversations::Earlier& each : earlier)
                    m_servers[service].remember(each.conversation, each.tokens);
                for (const LaterTurn& turn : turns)
                    expect(service, turn);
            } else {
                // Users who start together return in waves for many rounds.
                const double spreadS = m_plan.warmUpS > 0 ? source.roundS : 0;
                const int users = source.demand.users;
                for (int user = 0; user < users; ++user)
                    m_events.add(nowS() + spreadS * user / users, Kind::Arrival, service);
            }
            expectNext(service);
        }
    }

    void expect(int service, const LaterTurn& turn)
    {
        m_events.add(nowS() + turn.delayS, Kind::Arrival, service, turn.ticket);
        m_pausing += setsTheCount(service) ? 1 : 0;
    }

    void expectNext(int service)
    {
        if (m_traffic[service].isClosed())
            return;
        const std::optional<double> atS = m_traffic[service].nextS(nowS());
        if (atS)
            m_events.add(*atS, Kind::Arrival, service);
        if (setsTheCount(service))
            m_isExpecting = atS && isCounting();
    }

    void handle(const Event& event)
    {
        switch (event.kind) {
        case Kind::Arrival: arrive(event.subject, event.epoch); break;
        case Kind::StepEnd:
            if (const FleetWorker& worker = m_fleet[event.subject]; worker.epoch == event.epoch)
                m_servers[worker.service].handle(event);
            break;
        case Kind::Loaded:
            if (m_fleet[event.subject].epoch == event.epoch)
                m_incidents.loaded(event.subject);
            break;
        case Kind::Incident:
            m_appliedIncidents += m_incidents.apply(m_scenario.incidents[event.subject]) ? 1 : 0;
            break;
        case Kind::Control:
            m_stepper.controller().report(nowS() + m_scenario.telemetryDelayS);
            m_stepper.control();
            m_events.add(nowS() + m_scenario.controlIntervalS, Kind::Control);
            break;
        case Kind::Moment:
            if (m_start) {
                m_timeline.close();
                m_isStuck = isStuck();
            } else {
                m_start = m_timeline.mark();
                m_timeline.begin();
            }
            m_events.add(nowS() + m_timeline.momentS(), Kind::Moment);
            break;
        default:
            if (const Request& request = m_requests[event.subject]; request.epoch == event.epoch)
                m_servers[request.service].handle(event);
        }
    }

    void arrive(int service, quint32 ticket)
    {
        m_pausing -= ticket > 0 && setsTheCount(service) ? 1 : 0;
        const bool counts = m_start && isCounting();
        if (m_start && !counts && ++m_tail > m_plan.tailRequests) {
            // The load falls away from here on, so this is as far as a steady rate can be taken.
            if (m_plan.tailRequests > 0 && !m_end)
                m_end = m_timeline.mark();
            return;
        }
        const Traffic::Lengths lengths = m_traffic[service].take(ticket);
        const int slot = m_requests.add();
        Request& request = m_requests[slot];
        request.arrivalS = nowS();
        request.service = service;
        request.inputTokens = lengths.inputTokens;
        request.outputTokens = lengths.outputTokens;
        request.traceIndex = lengths.traceIndex;
        request.conversation = lengths.conversation;
        request.ticket = lengths.ticket;
        if (counts)
            count(request);
        if (ticket == 0)
            expectNext(service);
        m_servers[service].accept(slot);
    }

    void count(Request& request)
    {
        request.record = static_cast<int>(m_records.size());
        m_records.append(
            {.arrivalS = nowS(),
             .inputTokens = request.inputTokens,
             .outputTokens = request.outputTokens,
             .service = static_cast<quint8>(m_site.placement.services()[request.service].service)});
        m_lastCountedS = nowS();
        ++m_unresolved[request.service];
        if (!setsTheCount(request.service))
            return;
        ++m_counted;
        m_isExpecting = m_isExpecting && isCounting();
        for (size_t index = 0; index < m_servers.size(); ++index) {
            Backlog& backlog = m_backlogs[index];
            backlog.atEnd = m_servers[index].waiting();
            backlog.halfWay = 2 * m_counted <= m_plan.requests ? backlog.atEnd : backlog.halfWay;
        }
    }

    void left(const Request& request, RequestStatus status)
    {
        m_unresolved[request.service] -= request.record >= 0 ? 1 : 0;
        if (status == RequestStatus::TimedOut && request.conversation >= 0)
            expect(request.service,
                   m_traffic[request.service].conversations()->again(request.ticket));
        else if (request.ticket > 0)
            for (const LaterTurn& turn : m_traffic[request.service].after(request.ticket))
                expect(request.service, turn);
        else if (m_traffic[request.service].isClosed())
            m_events.add(nowS() + (status == RequestStatus::Rejected ? retryS : 0), Kind::Arrival,
                         request.service);
    }

    /// A queue that holds a good part of all that came, and grew to the end. A rate above the
    /// capacity must end so, even if the run was too short to show it. A trace has an end of its
    /// own, so there some growth must be seen.
    bool isOverloaded(size_t service, double arrivals) const
    {
        const Backlog& backlog = m_backlogs[service];
        const bool isBeyond = m_plan.sources[service].isBeyondCapacity;
        if (isBeyond && std::cmp_not_equal(service, m_plan.traceService))
            return true;
        return !m_traffic[service].isClosed() && backlog.atEnd > 1.3 * backlog.halfWay + 10 &&
               backlog.atEnd > (isBeyond ? 0.01 : 0.05) * arrivals;
    }

    SimulatedService ratesOf(size_t index, const Timeline::Mark& end) const
    {
        const Totals& from = m_start->services[index];
        const Totals& to = end.services[index];
        const auto gain = [&](double Totals::* figure) { return to.*figure - from.*figure; };
        const double perS = end.atS > 0 ? m_site.parts / end.atS : 0;
        // Without load after the counted requests, arrivals end before the last one is served.
        const double sendingS = m_plan.tailRequests > 0 ? end.atS : m_lastCountedS;
        SimulatedService own{
            .service = m_site.placement.services()[index].model.service->id,
            .preemptions = m_servers[index].preemptions(),
            .interrupted = m_servers[index].interruptions(),
            .arrivalsPerS = sendingS > 0 ? gain(&Totals::arrivals) * m_site.parts / sendingS : 0,
            .requestsPerS = gain(&Totals::finished) * perS,
            .outputTokensPerS = gain(&Totals::outputTokens) * perS,
            .overloaded = isOverloaded(index, gain(&Totals::arrivals)),
            .outOfService = !m_servers[index].isOpen()};
        if (m_traffic[index].isClosed())
            own.users = own.people = m_traffic[index].demand().users * m_site.parts;
        if (own.people &&
            m_site.placement.services()[index].model.service->workload.hasConversations())
            own.users = qRound(perS * (gain(&Totals::waitingS) + gain(&Totals::prefillingS) +
                                       gain(&Totals::decodingS)));
        if (const double tokens = gain(&Totals::promptTokens); tokens > 0)
            for (size_t tier = 0; tier < own.hitRateByTier.size(); ++tier) {
                own.hitRateByTier[tier] = (to.hitTokens[tier] - from.hitTokens[tier]) / tokens;
                own.cacheHitRate += own.hitRateByTier[tier];
            }
        if (gain(&Totals::transferBusyS) > saturatedLinkShare * sendingS && sendingS > 0)
            own.saturatedLink = Bottleneck::KvTransfer;
        if (gain(&Totals::cacheBusyS) >
                std::max(saturatedLinkShare * sendingS, gain(&Totals::transferBusyS)) &&
            sendingS > 0)
            own.saturatedLink = Bottleneck::CacheRead;
        return own;
    }

    Simulation result()
    {
        const QList<Service>& services = m_site.placement.design().services;
        const Timeline::Mark end = m_end.value_or(m_timeline.mark());
        Simulation simulation{.durationS = end.atS,
                              .warmUpS = m_plan.warmUpS,
                              .drainS = m_plan.tailRequests > 0 ? 0 : end.atS - m_lastCountedS,

                              .siteParts = m_site.parts,
                              .powerW = end.atS > 0 ? (end.joules - m_start->joules) / end.atS
                                                    : m_stepper.site().drawW(),
                              .overLimitS = m_stepper.overLimitS() - m_start->overLimitS,
                              .recoveries = m_incidents.recoveries(),
                              .skippedIncidents = static_cast<int>(m_scenario.incidents.size()) -
                                                  m_appliedIncidents};
        m_timeline.finish(simulation);
        simulation.peakPowerW = std::max(simulation.peakPowerW, simulation.powerW);
        for (const Service& service : services)
            simulation.services.append({.service = service.id});

        std::vector<double> promptTokens(services.size());
        for (size_t index = 0; index < m_servers.size(); ++index) {
            const int service = m_site.placement.services()[index].service;
            simulation.services[service] = ratesOf(index, end);
            summarise(simulation.services[service], m_records, services, service);
            promptTokens[service] =
                end.services[index].promptTokens - m_start->services[index].promptTokens;
        }
        simulation.total = totalOf(simulation.services, promptTokens, m_records, services);
        simulation.requests = std::move(m_records);
        return simulation;
    }

    const Scenario& m_scenario;
    const LoadPlan& m_plan;
    EventQueue m_events;
    Requests m_requests;
    Fleet m_fleet;
    Stepper m_stepper;
    QList<RequestRecord> m_records;
    std::optional<Recorder> m_recorder;
    SimulatedSite m_site;
    std::deque<Server> m_servers;
    std::deque<Traffic> m_traffic;
    Incidents m_incidents;
    Timeline m_timeline;

    qint64 m_counted = 0; ///< towards LoadPlan::requests
    qint64 m_tail = 0;
    double m_lastCountedS = 0;
    bool m_isExpecting = false; ///< an open loop will send another counted request, however late
    qint64 m_pausing = 0;       ///< later turns that will be sent, and would be counted
    int m_appliedIncidents = 0;
    std::vector<Backlog> m_backlogs;
    std::vector<qint64> m_unresolved; ///< by service
    bool m_isStuck = false;
    std::optional<Timeline::Mark> m_start;
    std::optional<Timeline::Mark> m_end;
};

std::optional<SimulationRefusal> refusalOf(const PlacedDeployment& placement, const LoadPlan& plan,
                                           const Trace* trace)
{
    double users = 0;
    for (const LoadPlan::Source& source : plan.sources)
        users += std::max<double>(source.demand.users, source.pausingPeople);
    if (fleetSize(placement, plan.parts) > maxSimulatedWorkers)
        return SimulationRefusal::TooManyWorkers;
    if (users > maxSimulatedUsers)
        return SimulationRefusal::TooManyUsers;
    if (trace && plan.traceService < 0)
        return SimulationRefusal::TraceServiceIdle;
    return std::nullopt;
}

} // namespace

Simulation replay(const PlacedDeployment& placement, const Scenario& scenario, const LoadPlan& plan,
                  const Trace* trace, const JobControl& control)
{
    if (const std::optional<SimulationRefusal> refusal = refusalOf(placement, plan, trace))
        return {.refusal = refusal};
    return Simulator(placement, scenario, plan, trace).run(control);
}

std::optional<Recording> replayRecorded(const PlacedDeployment& placement, const Scenario& scenario,
                                        const LoadPlan& plan, const Trace* trace, double durationS,
                                        const JobControl& control)
{
    if (refusalOf(placement, plan, trace))
        return std::nullopt;
    return Simulator(placement, scenario, plan, trace, durationS).record(control);
}

} // namespace rackwright
