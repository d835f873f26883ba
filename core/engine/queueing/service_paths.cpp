#include "core/engine/queueing/service_paths.h"

#include "core/engine/queueing/aggregated_path.h"
#include "core/engine/queueing/disaggregated_path.h"
#include "core/engine/queueing/ttft_distribution.h"

#include <numeric>

namespace rackwright {
namespace {

/// Even then, the shortest prompts get through.
constexpr double mostTimedOut = 0.99;

/// The parts are the typical prompt's. What they leave of the median is queueing.
TtftSplit splitOf(TtftSplit sums, double requestsPerS, double medianS)
{
    const double scale = std::min(1 / requestsPerS, medianS / sums.seconds());
    for (double* part : {&sums.cacheReadS, &sums.prefillS, &sums.transferS, &sums.overheadS})
        *part *= scale;
    sums.queueS = std::max(0.0, medianS - sums.seconds());
    return sums;
}

} // namespace

ServicePaths::ServicePaths(const ServiceModel& model, const PricedPrompts& prompts,
                           const PerClass<Throttle>& throttles)
    : m_model(model), m_mix(prompts.mix)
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
            model, prompts, throttles, m_prefills ? disaggregatedReaders / readers : 1));
    for (int index = 0; index < std::ssize(model.classes); ++index)
        if (model.classes[index].job().role == Role::Both)
            m_paths.append(std::make_shared<AggregatedPath>(
                model, prompts, index, throttles[index], ranksOf(model.classes[index]) / readers));

    for (const auto& path : m_paths)
        m_shares.append(m_paths.size() > 1 ? path->usersAtTarget() : 1);
    const double total = std::accumulate(m_shares.cbegin(), m_shares.cend(), 0.0);
    for (double& share : m_shares)
        share /= total;
}

template <typename Solver>
ServiceState ServicePaths::combine(Solver&& solve) const
{
    const Workload& workload = m_model.service->workload;
    const Targets& targets = m_model.service->targets;
    // Offline, every request waits from the start.
    const bool timesOut = workload.timeoutS && m_model.service->load.kind != LoadKind::Offline;
    ServiceState state{.hitRates = m_mix.hitRates,
                       .typicalPrompt = m_mix.kinds[m_mix.typical].prompt};
    state.classes.resize(std::ssize(m_model.classes));
    OperatingPoint& point = state.point;

    TtftSplit& split = state.ttftSplit;
    double meanS = 0;
    double medianS = 0;
    double tailS = 0;
    double patientS = 0;
    double timedOutPerS = 0;
    double tokenS = 0;
    double tokenTailS = 0;
    for (int path = 0; path < m_paths.size(); ++path) {
        const Flow flow = solve(path, state.classes);
        const double rate = flow.requestsPerS;
        point.concurrency += flow.users;
        point.requestsPerS += rate;
        if (m_prefills) {
            const TtftDistribution ttft(flow, m_mix, *m_paths[path]);
            meanS += rate * flow.ttftS();
            const double ownMedianS = ttft.quantileS(0.5);
            medianS += rate * ownMedianS;
            tailS += rate * (targets.ttftPercentile == Percentile::P50
                                 ? ownMedianS
                                 : ttft.quantileS(shareOf(targets.ttftPercentile)));
            if (timesOut) {
                patientS += rate * ttft.quantileS(shareOf(Percentile::P99));
                timedOutPerS += rate * ttft.shareAbove(*workload.timeoutS);
            }
            const double readS = m_mix.kinds[m_mix.typical].readS;
            split.cacheReadS += rate * readS;
            split.prefillS += rate * (ttft.promptS(m_mix.typical) - readS - flow.transferS);
            split.transferS += rate * (flow.transferS + flow.handoverS);
            split.overheadS += rate * flow.overheadS;
        }
        tokenS += rate * flow.secondsPerToken;
        tokenTailS += rate * flow.secondsPerToken *
                      (1 + flow.tokenTimeSpread * normalQuantile(targets.speedPercentile));
    }

    const double rate = point.requestsPerS;
    point.people = point.concurrency + rate * meanPauseS(workload);
    point.timedOutShare = std::min(mostTimedOut, timedOutPerS / rate);
    const double answeredPerS = rate * (1 - point.timedOutShare);
    point.inputTokensPerS = answeredPerS * workload.inputTokens;
    // Where prefill runs elsewhere, so does the making of the first token.
    if (m_decodes)
        point.outputTokensPerS =
            answeredPerS * (m_prefills ? workload.outputTokens : decodedTokens(*m_model.service));
    if (m_prefills) {
        point.ttftS = medianS / rate;
        split = splitOf(split, rate, *point.ttftS);
        point.ttftMeanS = meanS / rate;
        point.ttftAtPercentileS = tailS / rate;
        if (targets.ttftS)
            state.ttftMargin = std::log(*targets.ttftS / *point.ttftAtPercentileS);
        if (timesOut)
            state.timeoutMargin = std::log(*workload.timeoutS * rate / patientS);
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

ServiceState ServicePaths::withUsers(double users) const
{
    ServiceState state = combine([&](int path, PerClass<ClassState>& states) {
        return m_paths[path]->withUsers(users * m_shares[path], states);
    });
    state.point.people = users;
    if (!m_model.service->workload.hasConversations())
        state.point.concurrency = users;
    return state;
}

ServiceState ServicePaths::atRate(double requestsPerS) const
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

ServiceState ServicePaths::saturated() const
{
    return combine(
        [&](int path, PerClass<ClassState>& states) { return m_paths[path]->saturated(states); });
}

Bottleneck ServicePaths::bottleneck(const ServiceState& state) const
{
    return m_paths[std::ranges::max_element(m_shares) - m_shares.begin()]->bottleneck(state);
}

} // namespace rackwright
