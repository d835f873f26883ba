#include "core/engine/queueing/aggregated_path.h"

namespace rackwright {

AggregatedPath::AggregatedPath(const ServiceModel& model, const PricedPrompts& prompts,
                               int classIndex, Throttle throttle, double cacheShare)
    : m_model(model), m_index(classIndex), m_workers(model.classes[classIndex]),
      m_throttle(throttle), m_prices(prompts.prices[classIndex]),
      m_prefill(meanCostOf(prompts.mix, m_prices, m_workers)), m_readS(prompts.mix.read.latencyS),
      m_maxActive(m_workers.maxBatch())
{
    const double cacheRate = prompts.mix.read.requestsPerS * cacheShare;
    if (std::isfinite(cacheRate))
        m_maxActive = largestWithin(1e-12, m_maxActive, 1e-12 * m_maxActive, [&](double active) {
            return cacheRate - running(active, Arrivals::Closed).requestsPerS;
        });
}

double AggregatedPath::gathering(double others) const
{
    const double steps = decodedTokens(*m_model.service) / m_workers.tokensPerStep();
    const bool waitsForOthers =
        m_workers.worker().layout.data > 1 && m_model.service->techniques.balancedAttention;
    const double company = std::min(
        others, others / steps * (waitsForOthers ? m_workers.job().params.gatherSteps : 1));
    // A step with 1 + c prompts shares its fixed part among them.
    const double prompts = std::min(1 + company, m_prefill.fullPrompts);
    return m_prefill.fullPrompts > 1 ? (1 - 1 / prompts) / (1 - 1 / m_prefill.fullPrompts) : 0;
}

Flow AggregatedPath::running(double active, Arrivals arrivals, ClassState* state) const
{
    const ProfileParameters& params = m_workers.job().params;
    // The router fills idle workers first. An arrival from outside finds one user more in the
    // path than a returning user does, who is not counted against itself.
    double others = std::max(0.0, active - 1);
    if (arrivals == Arrivals::Poisson)
        others =
            std::min(others + std::min(1.0, active) / m_workers.count(), m_workers.maxBatch() - 1);

    const double gathered = gathering(others);
    const DecodeCost decode = m_workers.decode(1 + others, m_throttle);
    const double hiddenS =
        m_prefill.chunks *
        m_workers.hiddenLaunchS(m_prefill.loneStepS, decode.step.seconds() - m_prefill.carrierS);
    const double leastS = m_prefill.leastSPerPrompt();
    const double stallS =
        std::lerp(std::max(leastS, m_prefill.lone.seconds() - hiddenS), leastS, gathered);
    const double tokens = decodedTokens(*m_model.service);
    const double decodeS = tokens * decode.secondsPerToken;

    Flow flow;
    flow.promptS = std::max(m_readS + m_prefill.loneLatencyS, m_prefill.lone.seconds());
    // A prompt waits for a few steps of the others, who cannot outlast their own decoding.
    flow.overheadS = requestOverheadS(m_workers.job());
    flow.fixedS =
        flow.overheadS +
        std::min(1.0, others) * std::min(params.firstTokenSteps * decode.step.seconds(), decodeS);

    // The stalls fall before the first token as far as an M/G/1 queue of prompts says, and among
    // the later tokens otherwise.
    const double ownS = flow.promptS + flow.fixedS + decodeS;
    const double stallsS = others * stallS;
    const double early =
        ((arrivals == Arrivals::Closed ? params.queueVariability : poissonVariability) +
         m_prefill.variation / 2) *
        stallS;
    const double earlyShare = early / (early + decodeS);
    flow.wait = {stallsS * earlyShare, stallsS / (ownS + stallsS)};
    flow.secondsPerToken = (decodeS + stallsS * (1 - earlyShare)) / tokens;
    // The number of stalls that a request meets varies as its square root.
    flow.tokenTimeSpread =
        std::hypot(params.stepJitter, std::sqrt(others * (1 + m_prefill.variation)) * stallS *
                                          (1 - earlyShare) / (flow.secondsPerToken * tokens));
    if (arrivals == Arrivals::Closed)
        flow.steadyWait = earlyShare;

    const double perWorker = active / (ownS + stallsS);
    flow.users = active * m_workers.count();
    flow.requestsPerS = perWorker * m_workers.count();

    if (state) {
        Activity activity;
        activity.add(m_prefill.lone, perWorker * (1 - gathered));
        activity.add(m_prefill.full, perWorker * gathered / m_prefill.fullPrompts);
        activity.add(decode.step, decode.stepsPerS * perWorker * decodeS / (1 + others));
        *state = {drawOf(activity, m_throttle, m_workers.job()), active, flow.requestsPerS,
                  activity, std::lerp(1.0, m_prefill.fullPrompts, gathered)};
    }
    return flow;
}

Wait AggregatedPath::admissionOf(const Flow& flow) const
{
    const double places = m_maxActive * m_workers.count();
    return waitAt(places, flow.users / flow.requestsPerS, std::min(flow.users / places, 1 - 1e-9),
                  poissonVariability);
}

Flow AggregatedPath::withPeople(double people, double pauseS, ClassState& state) const
{
    // A returning person does not queue behind itself.
    const double contention = std::max(0.0, 1 - 1 / people);
    const auto unserved = [&](const Flow& flow) {
        return people - flow.users - flow.requestsPerS * pauseS;
    };
    // The wait for room has a pole where the workers are full, so it is weighed by the free share.
    const double logActive = largestWithin(-40, std::log(m_maxActive), 1e-11, [&](double x) {
        const Flow flow = running(std::exp(x), Arrivals::Poisson);
        const double free = std::max(1e-9, 1 - std::exp(x) / m_maxActive);
        return free * (unserved(flow) - contention * flow.requestsPerS * admissionOf(flow).meanS);
    });
    Flow flow = running(std::exp(logActive), Arrivals::Poisson, &state);
    const double queued = std::max(0.0, unserved(flow));
    flow.wait = {flow.wait.meanS + queued / flow.requestsPerS,
                 std::max(flow.wait.chance, admissionOf(flow).chance)};
    flow.steadyWait = queued / (queued + std::sqrt(people - queued));
    flow.users += queued;
    return flow;
}

Flow AggregatedPath::withUsers(double users, PerClass<ClassState>& states) const
{
    if (const double pauseS = meanPauseS(m_model.service->workload); pauseS > 0)
        return withPeople(users, pauseS, states[m_index]);
    const double active = std::min(users / m_workers.count(), m_maxActive);
    Flow flow = running(active, Arrivals::Closed, &states[m_index]);
    const double admissionS = std::max(0.0, users - flow.users) / flow.requestsPerS;
    flow.fixedS += admissionS;
    flow.users = users;
    return flow;
}

Flow AggregatedPath::atRate(double requestsPerS, PerClass<ClassState>& states) const
{
    const double logActive = largestWithin(-40, std::log(m_maxActive), 1e-11, [&](double x) {
        return std::log(requestsPerS / running(std::exp(x), Arrivals::Poisson).requestsPerS);
    });
    Flow flow = running(std::exp(logActive), Arrivals::Poisson, &states[m_index]);

    const Wait admission = admissionOf(flow);
    flow.wait = {flow.wait.meanS + admission.meanS, std::max(flow.wait.chance, admission.chance)};
    flow.users += admission.meanS * flow.requestsPerS;
    return flow;
}

Flow AggregatedPath::saturated(PerClass<ClassState>& states) const
{
    return running(m_maxActive, Arrivals::Closed, &states[m_index]);
}

double AggregatedPath::usersAtTarget() const
{
    const double batch = batchAtTarget(m_workers, [&](double active) {
        return running(active, Arrivals::Closed).secondsPerToken;
    });
    return std::min(batch, m_maxActive) * m_workers.count();
}

Bottleneck AggregatedPath::bottleneck(const ServiceState& state) const
{
    const double batch = state.classes[m_index].batch;
    const bool full = batch >= m_maxActive * (1 - 1e-6);
    if (full && m_maxActive < m_workers.maxBatch())
        return Bottleneck::CacheRead;
    const double perWorker = state.classes[m_index].requestsPerS / m_workers.count();
    const double stallS = std::lerp(m_prefill.lone.seconds(), m_prefill.leastSPerPrompt(),
                                    gathering(std::max(0.0, batch - 1)));
    const bool slowToStart = !full && state.firstTokenMargin() < state.speedMargin;
    // A full worker is named as such unless a larger batch could gain it next to nothing.
    if (perWorker * stallS > (full ? 0.9 : 0.5) || slowToStart)
        return prefillBottleneck(m_prefill);
    return decodeBottleneck(m_workers, batch, m_throttle);
}

} // namespace rackwright
