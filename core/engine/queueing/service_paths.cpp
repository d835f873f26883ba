#include "core/engine/queueing/service_paths.h"

#include "core/engine/queueing/aggregated_path.h"
#include "core/engine/queueing/disaggregated_path.h"
#include "core/engine/queueing/tail.h"
#include "core/engine/queueing/ttft_distribution.h"

#include <numeric>

namespace rackwright {
namespace {

/// Even then, the shortest prompts get through.
constexpr double mostTimedOut = 0.99;

// A target counts as met only with this much to spare, for what the queueing formulas leave out.
// tests/benchmarks/verdict_benchmark.cpp measures how often the simulator then agrees.
constexpr double speedAllowance = 0.01;

/// The further out a percentile lies, the less exact they are.
double ttftAllowance(Percentile percentile, bool isRandom)
{
    return isRandom ? 0.1 + 0.02 * normalQuantile(percentile) : 0.05;
}

/// Of what random traffic adds to a time, which is the least exact part of it. A queue turns a
/// small error in the highest rate into one of utilisation / (1 - utilisation) times the size.
double fluctuationAllowance(const Workload& workload, double utilisation)
{
    constexpr double least = 0.1;
    constexpr double ofRate = 0.05;
    constexpr double most = 0.6;
    const bool clusters = workload.arrivals == Arrivals::Bursty ||
                          (workload.hasConversations() && workload.hasLongTail());
    return clusters ? 1 : std::min(most, least + ofRate * utilisation / (1 - utilisation));
}

/// A power limit slows some steps more than others. It reaches its size at 90% of the clock.
double throttlingAllowance(const PerClass<Throttle>& throttles)
{
    const double level = std::ranges::min(throttles, {}, &Throttle::level).level;
    return std::min(0.04, 0.4 * (1 - level));
}

/// A closed loop is judged without finding its highest rate, which it is usually near.
constexpr double closedUtilisation = 0.9;

double stayOf(const Flow& flow, const Service& service)
{
    return flow.ttftS() + decodedTokens(service) * flow.secondsPerToken;
}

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
    : m_model(model), m_mix(prompts.mix), m_throttlingAllowance(throttlingAllowance(throttles))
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
ServiceState ServicePaths::combine(double utilisation, Solver&& solve) const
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
    Tail firstTokenTail;
    double patientS = 0;
    double timedOutPerS = 0;
    double tokenS = 0;
    Tail tokenTail;
    bool isRandom = false;
    double allowance = speedAllowance;
    double waitingS = 0;
    for (int path = 0; path < m_paths.size(); ++path) {
        const Flow flow = solve(path, state.classes);
        const double rate = flow.requestsPerS;
        if (rate == 0)
            continue;
        point.concurrency += std::max(flow.users, rate * stayOf(flow, *m_model.service));
        point.requestsPerS += rate;
        if (m_prefills) {
            const TtftDistribution ttft(flow, m_mix, *m_paths[path]);
            meanS += rate * flow.ttftS();
            const double ownMedianS = ttft.quantileS(0.5);
            medianS += rate * ownMedianS;
            firstTokenTail.add(rate, (targets.ttftPercentile == Percentile::P50
                                          ? ownMedianS
                                          : ttft.quantileS(shareOf(targets.ttftPercentile))));
            waitingS += rate * ttft.queueingS(shareOf(targets.ttftPercentile));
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
        tokenTail.add(rate, flow.secondsPerToken *
                                flow.tokenTimeSpread.factorAt(targets.speedPercentile, workload));
        isRandom = isRandom || flow.isRandom;
        allowance = std::max(allowance, flow.tokenTimeSpread.allowance);
    }

    const double rate = point.requestsPerS;
    const double doubted = isRandom ? fluctuationAllowance(workload, utilisation) : 0;
    const double forThrottling = isRandom ? m_throttlingAllowance : 0;
    point.people = point.concurrency + rate * meanPauseS(workload);
    point.timedOutShare = std::min(mostTimedOut, timedOutPerS / rate);
    const double answeredPerS = rate * (1 - point.timedOutShare);
    point.inputTokensPerS = answeredPerS * workload.inputTokens;
    if (m_model.classes.front().job().model->encoder)
        point.audioSPerS = answeredPerS * workload.audioS;
    // Where prefill runs elsewhere, so does the making of the first token.
    if (m_decodes)
        point.outputTokensPerS =
            answeredPerS * (m_prefills ? workload.outputTokens : decodedTokens(*m_model.service));
    if (m_prefills) {
        point.ttftS = medianS / rate;
        split = splitOf(split, rate, *point.ttftS);
        point.ttftMeanS = meanS / rate;
        point.ttftAtPercentileS = firstTokenTail.at(targets.ttftPercentile, isRandom);
        if (targets.ttftS)
            state.ttftMargin =
                std::log(*targets.ttftS / *point.ttftAtPercentileS /
                         (1 + ttftAllowance(targets.ttftPercentile, isRandom) + forThrottling +
                          doubted * waitingS / rate / *point.ttftAtPercentileS));
        if (timesOut)
            state.timeoutMargin = std::log(*workload.timeoutS * rate / patientS /
                                           (1 + ttftAllowance(Percentile::P99, isRandom)));
    }
    if (m_decodes) {
        point.tokensPerSPerUser = rate / tokenS;
        point.tokensPerSPerUserAtPercentile = 1 / tokenTail.at(targets.speedPercentile, isRandom);
        allowance +=
            forThrottling + doubted * std::max(0.0, 1 - *point.tokensPerSPerUserAtPercentile /
                                                            *point.tokensPerSPerUser);
        if (targets.tokensPerSPerUser)
            state.speedMargin = std::log(*point.tokensPerSPerUserAtPercentile /
                                         *targets.tokensPerSPerUser / (1 + allowance));
    }
    point.meetsTargets = state.margin() >= 0;
    return state;
}

ServiceState ServicePaths::withUsers(double users) const
{
    ServiceState state = combine(closedUtilisation, [&](int path, PerClass<ClassState>& states) {
        Flow flow = m_paths[path]->withUsers(users * m_shares[path], states);
        // The waits that random traffic adds make each user come round less often.
        const Service& service = *m_model.service;
        const double stayS = stayOf(flow, service);
        if (stayS * flow.requestsPerS > flow.users) {
            flow.requestsPerS = users * m_shares[path] / (stayS + meanPauseS(service.workload));
            flow.users = flow.requestsPerS * stayS;
        }
        return flow;
    });
    state.point.people = users;
    if (!m_model.service->workload.hasConversations())
        state.point.concurrency = users;
    return state;
}

ServiceState ServicePaths::atRate(double requestsPerS) const
{
    const double utilisation = requestsPerS / saturated().point.requestsPerS;
    if (utilisation >= 1) {
        ServiceState most = saturated();
        most.overloaded = true;
        most.point.meetsTargets = false;
        return most;
    }
    ServiceState state = combine(utilisation, [&](int path, PerClass<ClassState>& states) {
        return m_paths[path]->atRate(rateOf(path, requestsPerS), states);
    });
    // Random arrivals can saturate a little before a closed loop does.
    if (state.point.requestsPerS < requestsPerS * (1 - 1e-4)) {
        state.overloaded = true;
        state.point.meetsTargets = false;
    }
    if (m_model.service->targets.headroom)
        state.keepHeadroom(usableShare(*m_model.service) / utilisation);
    return state;
}

double ServicePaths::rateOf(int path, double requestsPerS) const
{
    if (m_paths.size() == 1)
        return requestsPerS;
    while (m_atTarget.size() < m_paths.size())
        m_atTarget.append(rateWithinTargets(static_cast<int>(m_atTarget.size())));
    const double atTarget = std::reduce(m_atTarget.begin(), m_atTarget.end());
    if (requestsPerS <= atTarget)
        return m_atTarget[path] / atTarget * requestsPerS;
    return std::lerp(m_atTarget[path], m_capacities[path],
                     (requestsPerS - atTarget) / (saturated().point.requestsPerS - atTarget));
}

double ServicePaths::rateWithinTargets(int path) const
{
    const auto marginAt = [&](double logShare) {
        const double utilisation = std::exp(logShare);
        return std::min(1.0, combine(utilisation, [&](int each, PerClass<ClassState>& states) {
                                 return each == path ? m_paths[path]->atRate(
                                                           utilisation * m_capacities[path], states)
                                                     : Flow();
                             }).margin());
    };
    const double least = std::log(idleShare);
    return m_capacities[path] *
           std::exp(largestWithinNear(0, 0.15, least, std::log(usableShare(*m_model.service)), 1e-4,
                                      marginAt));
}

const ServiceState& ServicePaths::saturated() const
{
    if (!m_saturated)
        m_saturated = combine(0, [&](int path, PerClass<ClassState>& states) {
            const Flow flow = m_paths[path]->saturated(states);
            m_capacities.append(flow.requestsPerS);
            return flow;
        });
    return *m_saturated;
}

Bottleneck ServicePaths::bottleneck(const ServiceState& state) const
{
    return m_paths[std::ranges::max_element(m_shares) - m_shares.begin()]->bottleneck(state);
}

} // namespace rackwright
