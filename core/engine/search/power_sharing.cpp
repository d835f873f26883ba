#include "core/engine/search/power_sharing.h"

#include "core/engine/queueing/steady_state.h"

namespace rackwright {
namespace {

constexpr int rounds = 8;
constexpr double firstLogStep = 1;
constexpr double leastLogStep = 0.1;
/// How far a pool's clock is lowered, to see what that costs and saves.
constexpr double probe = 0.97;

/// A pool that a limit slows.
struct Claimant {
    qsizetype service = 0; ///< in PlacedDeployment::services()
    int pool = 0;
    Priority priority = Priority::Normal;
    double logGive = 0;
    double step = firstLogStep;
    int direction = 0;
    bool hasTurned = false;

    // Of a slightly lower clock.
    double loss = 0;
    double savedW = 0;
};

/// Those that have another of their priority to trade with.
std::vector<Claimant> claimantsOf(const PlacedDeployment& placement, const SiteState& state)
{
    std::vector<bool> isSlowed(placement.classCount());
    for (qsizetype index = 0; index < state.levels.size(); ++index)
        if (const PowerConstraint& limit = placement.power().constraints()[index];
            state.levels[index] < 1 && !limit.isCap() && limit.power.terms.size() > 1)
            for (const LinearPower::Term& term : limit.power.terms)
                isSlowed[term.workerClass] = state.throttles[term.workerClass].level < 1;

    std::vector<Claimant> all;
    for (qsizetype index = 0; index < std::ssize(placement.services()); ++index) {
        const PlacedService& service = placement.services()[index];
        for (size_t each = 0; each < service.poolOfClass.size(); ++each)
            if (isSlowed[service.firstClass + each] &&
                std::ranges::count(all, service.poolOfClass[each], &Claimant::pool) == 0)
                all.push_back({index, service.poolOfClass[each], service.model.service->priority});
    }
    std::vector<Claimant> traders;
    std::ranges::copy_if(all, std::back_inserter(traders), [&](const Claimant& claimant) {
        return std::ranges::count(all, claimant.priority, &Claimant::priority) > 1;
    });
    return traders;
}

void measure(Claimant& claimant, const PlacedDeployment& placement, const SiteState& state)
{
    const PlacedService& service = placement.services()[claimant.service];
    PerClass<Throttle> throttles = state.throttlesOf(service);
    for (qsizetype each = 0; each < throttles.size(); ++each)
        if (service.poolOfClass[each] == claimant.pool)
            throttles[each].level *= probe;
    const Load& load = service.model.service->load;
    const ServiceState slower =
        SteadyState(service.model, throttles).under(load, &state.services[claimant.service].point);

    const Merit::Score before = scoreOf(state.services[claimant.service], load.kind);
    const Merit::Score after = scoreOf(slower, load.kind);
    // To miss a target is worse than any loss of throughput.
    claimant.loss =
        after.rank != before.rank ? before.rank - after.rank : before.logValue - after.logValue;
    const auto claimedW = [&](const ServiceState& own) {
        PerClass<double> shares = state.claimedShares;
        for (qsizetype each = 0; each < throttles.size(); ++each)
            shares[service.firstClass + each] =
                claimedShare(own.classes[each].draw, *service.model.service, load.kind);
        return placement.power().site().at(shares);
    };
    claimant.savedW = claimedW(state.services[claimant.service]) - claimedW(slower);
}

/// A pool gives more if it loses less for each watt than its peers do together. Its step halves
/// once it has turned round, as in Rprop (Riedmiller and Braun, 1993), since the loss has a kink
/// where two phases keep up with each other. False if no step is large enough to matter.
bool move(std::vector<Claimant>& claimants)
{
    bool moves = false;
    for (Claimant& claimant : claimants) {
        double loss = 0;
        double savedW = 0;
        for (const Claimant& peer : claimants)
            if (peer.priority == claimant.priority) {
                loss += peer.loss;
                savedW += peer.savedW;
            }
        const int direction = claimant.loss * savedW < loss * claimant.savedW ? 1 : -1;
        claimant.hasTurned = claimant.hasTurned || direction == -claimant.direction;
        claimant.step /= claimant.hasTurned ? 2 : 1;
        claimant.direction = direction;
        claimant.logGive += direction * claimant.step / 2;
        moves = moves || claimant.step >= leastLogStep;
    }
    return moves;
}

ThrottleWeights throttleWeightsOf(const std::vector<Claimant>& claimants, size_t pools)
{
    ThrottleWeights throttleWeights(pools, 1);
    for (const Claimant& claimant : claimants) {
        double least = claimant.logGive;
        for (const Claimant& peer : claimants)
            if (peer.priority == claimant.priority)
                least = std::min(least, peer.logGive);
        throttleWeights[claimant.pool] = std::exp(claimant.logGive - least);
    }
    return throttleWeights;
}

} // namespace

ThrottleWeights shareWatts(PlacedDeployment& placement, SiteState& state,
                           const std::stop_token& stop)
{
    std::vector<Claimant> claimants = claimantsOf(placement, state);
    const Loads loads = loadsOf(placement);
    ThrottleWeights best;
    SiteState tried = state;
    for (int round = 0; round < rounds && !claimants.empty() && !stop.stop_requested(); ++round) {
        for (Claimant& claimant : claimants)
            measure(claimant, placement, tried);
        if (!move(claimants))
            break;
        const ThrottleWeights throttleWeights =
            throttleWeightsOf(claimants, placement.layouts().size());
        placement.setThrottleWeights(throttleWeights);
        tried = solve(placement, loads);
        if (meritOf(placement, tried).beats(meritOf(placement, state))) {
            best = throttleWeights;
            state = tried;
        }
    }
    placement.setThrottleWeights(best);
    return best;
}

} // namespace rackwright
