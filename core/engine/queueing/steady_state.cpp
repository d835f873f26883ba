#include "core/engine/queueing/steady_state.h"

#include "core/catalog/ranges.h"

namespace rackwright {
namespace {

/// Only on the brink of thrashing does a cache take more than a few rounds to settle.
constexpr int mostCacheRounds = 40;
constexpr double foundTolerance = 1e-6;

/// The lightest open load has about so many requests in the system.
constexpr double leastUsers = 0.1;
constexpr double rateTolerance = 1e-4;

bool prefills(const ServiceModel& model)
{
    return std::ranges::any_of(
        model.classes, [](const WorkerClass& workers) { return runsPrefill(workers.job().role); });
}

} // namespace

SteadyState::SteadyState(const ServiceModel& model, const PerClass<Throttle>& throttles)
    : m_model(model), m_workload(model.service->workload),
      m_contextTokens(model.classes.front().job().model->maxContextTokens), m_throttles(throttles),
      m_found(foundIn(model.cache, m_workload, {})),
      m_prompts{promptMixOf(m_workload, m_contextTokens, model.cache, m_found)}
{
    for (qsizetype index = 0; index < throttles.size(); ++index) {
        const WorkerClass& workers = model.classes[index];
        m_prompts.prices.append(runsPrefill(workers.job().role)
                                    ? pricesOf(m_prompts.mix, workers, throttles[index])
                                    : PerKind<PrefillCost>());
    }
    if (!m_workload.hasConversations() || model.cache.assumed || sumOf(m_found) == 0)
        m_paths.emplace(model, m_prompts, throttles);
}

SteadyState::SteadyState(const ServiceModel& model)
    : SteadyState(model, PerClass<Throttle>(std::ssize(model.classes)))
{
}

template <typename Solver>
auto SteadyState::withFound(const Found& found, Solver&& solve) const
{
    if (m_paths)
        return solve(*m_paths);
    const PricedPrompts prompts{promptMixOf(m_workload, m_contextTokens, m_model.cache, found),
                                m_prompts.prices};
    return solve(ServicePaths(m_model, prompts, m_throttles));
}

template <typename Solver>
ServiceState SteadyState::settled(const CacheTraffic& light, Solver&& solve) const
{
    Found found = m_paths ? m_found : foundIn(m_model.cache, m_workload, light);
    for (int round = 1;; ++round) {
        ServiceState state = withFound(found, solve);
        state.found = found;
        if (m_paths || state.overloaded || round == mostCacheRounds)
            return state;
        found =
            foundIn(m_model.cache, m_workload, {state.point.requestsPerS, state.point.concurrency});
        if (std::abs(sumOf(found) - sumOf(state.found)) < foundTolerance && round > 1)
            return state;
    }
}

ServiceState SteadyState::under(const Load& load, const OperatingPoint* near) const
{
    switch (load.kind) {
    case LoadKind::MostWithinTargets: return mostWithinTargets(near);
    case LoadKind::Users:
        return isOpenLoop(*m_model.service) ? withMeanUsers(load.users) : withUsers(load.users);
    case LoadKind::RequestRate: return atRate(load.requestsPerS);
    case LoadKind::Offline: break;
    }
    ServiceState state = saturated();
    state.ttftMargin = state.speedMargin = state.timeoutMargin =
        std::numeric_limits<double>::infinity();
    state.point.meetsTargets = true;
    return state;
}

ServiceState SteadyState::withUsers(double users) const
{
    const auto patient = [this](double count) {
        return settled({m_paths ? 0 : count / meanPauseS(m_workload)},
                       [&](const ServicePaths& paths) { return paths.withUsers(count); });
    };
    ServiceState state = patient(users);
    const double timeoutS = m_workload.timeoutS.value_or(std::numeric_limits<double>::infinity());
    if (users <= 1 || state.point.ttftS.value_or(0) <= timeoutS)
        return state;

    // Clients who give up leave the queue, so it grows only until the median request waits for the
    // whole timeout. The requests of any further users all time out.
    const double served = std::exp(largestWithin(0, std::log(users), 1e-6, [&](double logUsers) {
        return std::log(timeoutS / *patient(std::exp(logUsers)).point.ttftS);
    }));
    state = patient(served);
    OperatingPoint& point = state.point;
    const double lostPerS = (users - served) / (timeoutS + meanPauseS(m_workload));
    point.timedOutShare =
        (point.timedOutShare * point.requestsPerS + lostPerS) / (point.requestsPerS + lostPerS);
    point.requestsPerS += lostPerS;
    point.concurrency += lostPerS * timeoutS;
    point.people = users;
    point.meetsTargets = false;
    state.timeoutMargin = std::min(state.timeoutMargin, 0.0) - std::log(users / served);
    return state;
}

ServiceState SteadyState::atRate(double requestsPerS) const
{
    ServiceState state = settled(
        {requestsPerS}, [&](const ServicePaths& paths) { return paths.atRate(requestsPerS); });
    if (!state.overloaded || m_paths)
        return state;
    // A lower rate would hit more often, so the most that can be served lies between the two.
    ServiceState most = saturated();
    most.overloaded = true;
    most.point.meetsTargets = false;
    return most.point.requestsPerS < requestsPerS ? most : state;
}

ServiceState SteadyState::saturated() const
{
    const auto mostWith = [&](const Found& found) {
        ServiceState state =
            withFound(found, [](const ServicePaths& paths) { return paths.saturated(); });
        state.found = found;
        return state;
    };
    if (m_paths)
        return mostWith(m_found);

    // The rate that is the most which can be served with the hits that it leaves.
    const OperatingPoint warm = mostWith(m_found).point;
    const auto mostAt = [&](double logRate) {
        const double rate = std::exp(logRate);
        const auto after = [&](const OperatingPoint& like) {
            return mostWith(foundIn(m_model.cache, m_workload,
                                    {rate, rate * like.concurrency / like.requestsPerS}));
        };
        return after(after(warm).point);
    };
    const auto [cold, hot] = std::minmax({mostWith({}).point.requestsPerS, warm.requestsPerS});
    return mostAt(largestWithin(std::log(cold), std::log(hot), 1e-6, [&](double logRate) {
        return std::log(mostAt(logRate).point.requestsPerS) - logRate;
    }));
}

ServiceState SteadyState::withMeanUsers(double users) const
{
    // By the odds of being busy, along which the number in the system is nearly a straight line.
    const OperatingPoint full = saturated().point;
    const auto at = [&](double logOdds) {
        return atRate(full.requestsPerS / (1 + std::exp(-logOdds)));
    };
    ServiceState state =
        at(largestWithinNear(std::log(users / full.people), 1, -40, 16, 1e-7,
                             [&](double x) { return std::log(users / at(x).point.people); }));
    state.point.concurrency *= users / std::exchange(state.point.people, users);
    return state;
}

template <typename Margin>
ServiceState SteadyState::highestRate(const OperatingPoint* near, Margin&& marginOf) const
{
    const OperatingPoint full = saturated().point;
    const double most = usableShare(*m_model.service) * full.requestsPerS;
    std::optional<ServiceState> best;
    const auto slack = [&](double logShare) {
        ServiceState state = atRate(most * std::exp(logShare));
        const double margin = state.overloaded ? -1 : marginOf(state);
        // The search ends on the last load that held, or else on the lightest.
        if (!best || margin >= 0 || marginOf(*best) < 0)
            best = std::move(state);
        return margin;
    };
    const double guess = near ? std::log(near->requestsPerS / most) : 0;
    largestWithinNear(guess, near ? 0.03 : 0.15, std::log(leastUsers / std::max(1.0, full.people)),
                      0, rateTolerance, slack);
    return *best;
}

template <typename Margin>
ServiceState SteadyState::mostUsers(const OperatingPoint* near, Margin&& marginOf) const
{
    // Past saturation more users only queue, which a TTFT target allows for a while.
    const Service& service = *m_model.service;
    const ServiceState busy = saturated();
    const OperatingPoint& full = busy.point;
    const double patienceS = prefills(m_model) ? service.targets.ttftS.value_or(0) : 0;
    const double most = std::clamp(std::ceil(full.people + 3 * patienceS * full.requestsPerS), 1.0,
                                   ranges::users.max);
    const auto slackOf = [&](const ServiceState& state) {
        return service.targets.headroom
                   ? std::min(marginOf(state), std::log(usableShare(service) * full.requestsPerS /
                                                        state.point.requestsPerS))
                   : marginOf(state);
    };
    const double guess =
        near ? near->people : full.people * std::exp(std::min(0.0, marginOf(busy)));
    const double logUsers =
        largestWithinNear(std::log(guess), near ? 0.03 : 0.15, 0, std::log(most), 0.25 / most,
                          [&](double x) { return slackOf(withUsers(std::exp(x))); });
    const double users = std::min(most, std::floor(std::exp(logUsers) + 0.5));
    const ServiceState state = withUsers(users);
    return slackOf(state) >= 0 || users == 1 ? state : withUsers(users - 1);
}

ServiceState SteadyState::mostWithinTargets(const OperatingPoint* near) const
{
    return mostWithinReach(ServiceState(), near);
}

ServiceState SteadyState::mostWithinReach(const ServiceState& lightest,
                                          const OperatingPoint* near) const
{
    const auto marginOf = [&](const ServiceState& state) {
        double least = 1;
        for (double ServiceState::* margin :
             {&ServiceState::ttftMargin, &ServiceState::speedMargin, &ServiceState::timeoutMargin})
            if (lightest.*margin >= 0)
                least = std::min(least, state.*margin);
        return least;
    };
    return isOpenLoop(*m_model.service) ? highestRate(near, marginOf) : mostUsers(near, marginOf);
}

Bottleneck SteadyState::bottleneck(const ServiceState& state) const
{
    return withFound(state.found,
                     [&](const ServicePaths& paths) { return paths.bottleneck(state); });
}

} // namespace rackwright
