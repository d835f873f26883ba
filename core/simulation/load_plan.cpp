#include "core/simulation/load_plan.h"

#include "core/catalog/ranges.h"
#include "core/engine/queueing/steady_state.h"
#include "core/simulation/workers/fleet.h"

namespace rackwright {
namespace {

// In rounds: the time that a request spends in the system.
constexpr Range warmUpRounds{3, 20};
constexpr double countedRounds = 10;
constexpr double fewCountedRounds = 3;
constexpr double tailRounds = 5;

/// With fewer, a p99 rests on too few requests.
constexpr double leastRequests = 10'000;
/// A small service beside a large one gets at least these.
constexpr double leastRequestsOfEach = 1000;
constexpr double mostUsualRequests = 1e6;
constexpr double leastBursts = 30;
constexpr double leastDrainS = 3600;

Traffic::Demand demandOf(const Scenario& scenario, const Service& service,
                         const OperatingPoint& point, int parts, bool hasTrace, bool opensLoops)
{
    const bool hasRate = service.load.kind == LoadKind::RequestRate;
    if (hasTrace)
        return {};
    Traffic::Demand demand{arrivalsOf(service)};
    if (opensLoops && demand.arrivals == Arrivals::ClosedLoop)
        demand.arrivals = Arrivals::Poisson;
    // A trace's scale is not for the services beside it.
    const double scale = (scenario.replaysTrace ? 1 : scenario.loadScale) / parts;
    demand.requestsPerS = scale * (hasRate ? service.load.requestsPerS : point.requestsPerS);
    if (demand.arrivals == Arrivals::ClosedLoop)
        demand.users =
            static_cast<int>(std::clamp(std::round(scale * point.people), 1.0, ranges::users.max));
    return demand;
}

/// A batch whose steps slow down as it grows settles slowly. If its size goes as the rate to the
/// power k, its time constant is about k / 2 rounds; four of those are waited for.
double roundsToSettle(const SteadyState& steady, double requestsPerS)
{
    constexpr double less = 0.98;
    const ServiceState state = steady.atRate(requestsPerS);
    const std::optional<double> speed = state.point.tokensPerSPerUser;
    if (!speed || state.overloaded)
        return warmUpRounds.min;
    const double lighter = *steady.atRate(less * requestsPerS).point.tokensPerSPerUser;
    const double power = 1 + std::log(*speed / lighter) / std::log(less);
    return std::clamp(2 * power, warmUpRounds.min, warmUpRounds.max);
}

} // namespace

int traceServiceOf(const Design& design)
{
    const auto found =
        std::ranges::find(design.services, design.scenario.traceService, &Service::id);
    return found == design.services.end() ? 0 : static_cast<int>(found - design.services.begin());
}

LoadPlan loadPlanOf(const PlacedDeployment& placement, const Scenario& scenario, const Trace* trace,
                    LoadOptions options)
{
    const Design& design = placement.design();
    const Loads offline(std::ssize(placement.services()), Load{LoadKind::Offline});
    LoadPlan plan{.state = settle(placement).state, .saturated = solve(placement, offline)};
    if (!trace)
        plan.parts = sitePartsOf(placement, scenario, plan.state);
    const int parts = plan.parts.count();

    double allPerS = 0;
    double leastPerS = std::numeric_limits<double>::infinity();
    double roundS = 0;
    double settlingS = 0;
    for (int index = 0; index < std::ssize(placement.services()); ++index) {
        const PlacedService& service = placement.services()[index];
        const OperatingPoint& point = plan.state.services[index].point;
        if (options.only.value_or(index) != index) {
            plan.sources.push_back({.isSilent = true});
            continue;
        }
        const bool hasTrace = trace && service.service == traceServiceOf(design);
        plan.traceService = hasTrace ? index : plan.traceService;
        LoadPlan::Source source{
            demandOf(scenario, *service.model.service, point, parts, hasTrace, options.opensLoops)};

        const double ownRoundS = point.concurrency / point.requestsPerS;
        const double capacityPerS =
            std::max(point.requestsPerS, plan.saturated.services[index].point.requestsPerS) / parts;
        const int users = source.demand.users;
        const double pauseS = meanPauseS(service.model.service->workload);
        const double perS = users > 0 ? std::min(users / (ownRoundS + pauseS), capacityPerS)
                                      : source.demand.requestsPerS;
        source.isBeyondCapacity =
            hasTrace ? static_cast<double>(trace->requests.size() - 1) * scenario.loadScale >
                           capacityPerS * trace->requests.last().atS
                     : users == 0 && perS > capacityPerS;
        source.roundS = users > 0 ? users / perS - pauseS : ownRoundS;
        source.requestsPerS = perS;
        source.pausingPeople = perS * pauseS;
        plan.sources.push_back(source);
        allPerS += perS;
        leastPerS = std::min(leastPerS, perS);
        roundS = std::max(roundS, source.roundS);
        // People who pause take longer to settle than their requests do.
        if (!trace)
            settlingS = std::max(
                settlingS,
                (source.roundS + pauseS) *
                    roundsToSettle(SteadyState(service.model, plan.state.throttlesOf(service)),
                                   perS * parts));
    }

    if (trace) {
        plan.requests = std::min<qint64>(trace->requests.size(),
                                         scenario.requests.value_or(trace->requests.size()));
        plan.expectedS = trace->requests[plan.requests - 1].atS / scenario.loadScale;
    } else {
        double leastS = std::max((options.only ? fewCountedRounds : countedRounds) * roundS,
                                 leastRequestsOfEach / leastPerS);
        for (const Service& service : design.services)
            if (const Workload& workload = service.workload; workload.arrivals == Arrivals::Bursty)
                leastS = std::max(leastS, leastBursts * workload.burstS / burstShare(workload));
        double usual = std::clamp(leastS * allPerS, leastRequests, mostUsualRequests);
        for (const Incident& incident : scenario.incidents)
            usual = std::max(usual, (1.5 * incident.atS + tailRounds * roundS) * allPerS);
        plan.requests = scenario.requests.value_or(
            static_cast<int>(std::min(usual, ranges::simulatedRequests.max)));
        plan.expectedS = static_cast<double>(plan.requests) / allPerS;
    }
    if (!trace && !scenario.coldStart) {
        plan.warmUpS = settlingS;
        plan.tailRequests = static_cast<qint64>(std::ceil(tailRounds * roundS * allPerS));
    }
    plan.drainS = std::max({leastDrainS, countedRounds * roundS, plan.expectedS});
    plan.expectedS += roundS;
    return plan;
}

} // namespace rackwright
