#include "core/engine/queueing/steady_state.h"

#include "core/catalog/ranges.h"
#include "core/engine/queueing/aggregated_path.h"
#include "core/engine/queueing/disaggregated_path.h"

#include <numeric>

namespace rackwright {
namespace {

double ttftQuantileS(const Flow& flow, const Workload& workload, Percentile percentile)
{
    const double length = 1 + workload.lengthSpread * (2 * shareOf(percentile) - 1);
    return flow.promptS * length + flow.fixedS + uniformWaitExcessS(flow.joining, percentile) +
           waitQuantileS(flow.wait, flow.steadyWait, percentile);
}

} // namespace

SteadyState::SteadyState(const ServiceModel& model, const PerClass<Throttle>& throttles)
    : m_model(model)
{
    // Cache bandwidth goes to the paths by the ranks that they prefill on.
    double readers = 0;
    double disaggregatedReaders = 0;
    bool disaggregated = false;
    const auto ranksOf = [](const WorkerClass& workers) {
        return workers.count() * workers.worker().layout.ranks();
    };
    for (const WorkerClass& workers : model.classes) {
        const Role role = workers.job().role;
        m_prefills = m_prefills || runsPrefill(role);
        m_decodes = m_decodes || runsDecode(role);
        disaggregated = disaggregated || !isAggregated(role);
        readers += runsPrefill(role) ? ranksOf(workers) : 0;
        disaggregatedReaders += role == Role::Prefill ? ranksOf(workers) : 0;
    }

    if (disaggregated)
        m_paths.append(std::make_shared<DisaggregatedPath>(
            model, throttles, m_prefills ? disaggregatedReaders / readers : 1));
    for (int index = 0; index < std::ssize(model.classes); ++index)
        if (model.classes[index].job().role == Role::Both)
            m_paths.append(std::make_shared<AggregatedPath>(
                model, index, throttles[index], ranksOf(model.classes[index]) / readers));

    for (const auto& path : m_paths)
        m_shares.append(m_paths.size() > 1 ? path->usersAtTarget() : 1);
    const double total = std::accumulate(m_shares.cbegin(), m_shares.cend(), 0.0);
    for (double& share : m_shares)
        share /= total;
}

SteadyState::SteadyState(const ServiceModel& model)
    : SteadyState(model, PerClass<Throttle>(std::ssize(model.classes)))
{
}

/// Latencies of several paths are averaged over their requests.
template <typename Solver>
ServiceState SteadyState::combine(Solver&& solve) const
{
    const Workload& workload = m_model.service->workload;
    const Targets& targets = m_model.service->targets;
    ServiceState state;
    state.classes.resize(std::ssize(m_model.classes));
    OperatingPoint& point = state.point;

    TtftSplit& split = state.ttftSplit;
    double meanS = 0;
    double medianS = 0;
    double tailS = 0;
    double tokenS = 0;
    double tokenTailS = 0;
    for (int path = 0; path < m_paths.size(); ++path) {
        const Flow flow = solve(path, state.classes);
        const double rate = flow.requestsPerS;
        point.concurrency += flow.users;
        point.requestsPerS += rate;
        meanS += rate * flow.ttftS();
        medianS += rate * ttftQuantileS(flow, workload, Percentile::P50);
        tailS += rate * ttftQuantileS(flow, workload, targets.ttftPercentile);
        split.cacheReadS += rate * flow.readS;
        split.prefillS += rate * (flow.promptS - flow.readS - flow.transferS);
        split.transferS += rate * (flow.transferS + flow.handoverS);
        split.overheadS += rate * flow.overheadS;
        tokenS += rate * flow.secondsPerToken;
        tokenTailS += rate * flow.secondsPerToken *
                      (1 + flow.tokenTimeSpread * normalQuantile(targets.speedPercentile));
    }

    const double rate = point.requestsPerS;
    point.inputTokensPerS = rate * workload.inputTokens;
    // Where prefill runs elsewhere, so does the making of the first token.
    if (m_decodes)
        point.outputTokensPerS =
            rate * (m_prefills ? workload.outputTokens : decodedTokens(*m_model.service));
    if (m_prefills) {
        point.ttftS = medianS / rate;
        split.queueS = *point.ttftS;
        for (double* part :
             {&split.cacheReadS, &split.prefillS, &split.transferS, &split.overheadS}) {
            *part /= rate;
            split.queueS = std::max(0.0, split.queueS - *part);
        }
        point.ttftMeanS = meanS / rate;
        point.ttftAtPercentileS = tailS / rate;
        if (targets.ttftS)
            state.ttftMargin = std::log(*targets.ttftS / *point.ttftAtPercentileS);
    }
    if (m_decodes) {
        point.tokensPerSPerUser = rate / tokenS;
        point.tokensPerSPerUserAtPercentile = rate / tokenTailS;
        if (targets.tokensPerSPerUser)
            state.speedMargin =
                std::log(*point.tokensPerSPerUserAtPercentile / *targets.tokensPerSPerUser);
    }
    point.meetsTargets = state.margin() >= 0;
    return state;
}

ServiceState SteadyState::under(const Load& load, std::optional<double> nearUsers) const
{
    switch (load.kind) {
    case LoadKind::MostWithinTargets: return mostWithinTargets(nearUsers);
    case LoadKind::Users: return withUsers(load.users);
    case LoadKind::RequestRate: return atRate(load.requestsPerS);
    case LoadKind::Offline: break;
    }
    ServiceState state = saturated();
    state.ttftMargin = state.speedMargin = std::numeric_limits<double>::infinity();
    state.point.meetsTargets = true;
    return state;
}

ServiceState SteadyState::withUsers(double users) const
{
    ServiceState state = combine([&](int path, PerClass<ClassState>& states) {
        return m_paths[path]->withUsers(users * m_shares[path], states);
    });
    state.point.concurrency = users;
    return state;
}

ServiceState SteadyState::atRate(double requestsPerS) const
{
    SmallList<double, 2> capacities;
    ServiceState most = combine([&](int path, PerClass<ClassState>& states) {
        const Flow flow = m_paths[path]->saturated(states);
        capacities.append(flow.requestsPerS);
        return flow;
    });
    const double utilisation = requestsPerS / most.point.requestsPerS;
    if (utilisation >= 1) {
        most.overloaded = true;
        most.point.meetsTargets = false;
        return most;
    }
    return combine([&](int path, PerClass<ClassState>& states) {
        return m_paths[path]->atRate(capacities[path] * utilisation, states);
    });
}

ServiceState SteadyState::saturated() const
{
    return combine(
        [&](int path, PerClass<ClassState>& states) { return m_paths[path]->saturated(states); });
}

ServiceState SteadyState::mostWithinTargets(std::optional<double> nearUsers) const
{
    // Past saturation more users only queue, which a TTFT target allows for a while.
    const ServiceState busy = saturated();
    const OperatingPoint& full = busy.point;
    const double patienceS = m_prefills ? m_model.service->targets.ttftS.value_or(0) : 0;
    const double most = std::clamp(std::ceil(full.concurrency + 3 * patienceS * full.requestsPerS),
                                   1.0, ranges::users.max);

    const double waiting = patienceS * (1 - std::exp(-busy.ttftMargin)) * full.requestsPerS;
    const double guess =
        busy.margin() < 0 ? full.concurrency * std::exp(busy.margin()) : full.concurrency + waiting;
    const double logUsers = largestWithinNear(
        std::log(nearUsers.value_or(guess)), nearUsers || busy.margin() >= 0 ? 0.03 : 0.3, 0,
        std::log(most), 0.25 / most, [&](double x) { return withUsers(std::exp(x)).margin(); });
    const double users = std::min(most, std::floor(std::exp(logUsers) + 0.5));
    const ServiceState state = withUsers(users);
    return state.point.meetsTargets || users == 1 ? state : withUsers(users - 1);
}

Bottleneck SteadyState::bottleneck(const ServiceState& state) const
{
    return m_paths[std::ranges::max_element(m_shares) - m_shares.begin()]->bottleneck(state);
}

} // namespace rackwright
