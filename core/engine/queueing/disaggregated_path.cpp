#include "core/engine/queueing/disaggregated_path.h"

namespace rackwright {
namespace {

constexpr double almostFull = 1 - 1e-9;

void addWait(Wait& total, const Wait& wait)
{
    total = {total.meanS + wait.meanS, std::max(total.chance, wait.chance)};
}

} // namespace

DisaggregatedPath::DisaggregatedPath(const ServiceModel& model, const PricedPrompts& prompts,
                                     const PerClass<Throttle>& throttles, double cacheShare)
    : m_model(model), m_prompts(prompts), m_pauseS(meanPauseS(model.service->workload)),
      m_cacheRead{prompts.mix.read.latencyS, prompts.mix.read.requestsPerS * cacheShare}
{
    for (int index = 0; index < std::ssize(model.classes); ++index) {
        const WorkerClass& workers = model.classes[index];
        if (workers.job().role == Role::Prefill) {
            const PrefillCost cost = meanCostOf(prompts.mix, prompts.prices[index], workers);
            m_prefillers.append(
                {index, throttles[index], cost, workers.count() / cost.leastSPerPrompt()});
            m_prefillRate += m_prefillers.last().requestsPerS;
        } else if (workers.job().role == Role::Decode) {
            m_decoders.append({index, throttles[index], 1});
        }
    }
    if (!m_prefillers.isEmpty())
        m_frontRate =
            std::min({m_prefillRate, m_cacheRead.requestsPerS, model.kvTransfer.requestsPerS});

    // Unlike workers are loaded so that they reach the speed target together.
    double weights = 0;
    for (Decoder& decoder : m_decoders) {
        const WorkerClass& workers = model.classes[decoder.index];
        if (m_decoders.size() > 1)
            decoder.weight = batchAtTarget(workers, [&](double batch) {
                return workers.decode(batch, decoder.throttle).secondsPerToken;
            });
        weights += decoder.weight * workers.count();
    }
    m_maxOffered = m_decoders.isEmpty() ? m_frontRate : 0;
    for (Decoder& decoder : m_decoders) {
        const WorkerClass& workers = model.classes[decoder.index];
        decoder.weight /= weights;
        m_maxOffered = std::max(m_maxOffered, workers.maxBatch() / decoder.weight);
        m_firstFull = std::min(m_firstFull, workers.maxBatch() / decoder.weight);
        m_places += workers.maxBatch() * workers.count();
    }
}

Flow DisaggregatedPath::decoding(double offered, PerClass<ClassState>* states) const
{
    if (m_decoders.isEmpty())
        return {.requestsPerS = offered};
    const double tokens = decodedTokens(*m_model.service);
    Flow flow;
    for (const Decoder& decoder : m_decoders) {
        const WorkerClass& workers = m_model.classes[decoder.index];
        const double batch = std::min(offered * decoder.weight, workers.maxBatch());
        const DecodeCost cost = workers.decode(batch, decoder.throttle);
        const double users = batch * workers.count();
        const double rate = users / (tokens * cost.secondsPerToken);
        flow.users += users;
        flow.requestsPerS += rate;
        flow.stepS = std::max(flow.stepS, cost.secondsPerToken * workers.tokensPerStep());
        if (states) {
            flow.tokenTimeSpread = std::max(flow.tokenTimeSpread, workers.job().params.stepJitter);
            Activity activity;
            activity.add(cost.step, cost.stepsPerS * std::min(1.0, batch));
            (*states)[decoder.index] = {drawOf(activity, decoder.throttle, workers.job()), batch,
                                        rate, activity};
        }
    }
    flow.secondsPerToken = flow.users > 0 ? flow.users / (flow.requestsPerS * tokens) : 0;
    return flow;
}

void DisaggregatedPath::addFront(Flow& flow, std::optional<double> users,
                                 PerClass<ClassState>* states) const
{
    if (m_prefillers.isEmpty())
        return;
    const double rate = std::min(flow.requestsPerS, m_frontRate * almostFull);
    // A returning user does not queue behind itself.
    const double contention = users ? std::max(0.0, 1 - 1 / *users) : 1;
    // Pauses break up the waves.
    const bool inWaves = users && m_pauseS == 0;
    const double meanUtilisation = rate / m_prefillRate;
    double utilisation = 0;
    double places = 0;
    double variability = 0;
    double groups = 0;
    double variation = 0;
    for (const Prefiller& prefiller : m_prefillers) {
        const WorkerClass& workers = m_model.classes[prefiller.index];
        const ProfileParameters& params = workers.job().params;
        const PrefillCost& cost = prefiller.cost;
        const double share = prefiller.requestsPerS / m_prefillRate;
        // A wave arrives faster than the mean, but prefill paces the next one.
        const double gain = inWaves ? std::lerp(1.0, params.waveGain, contention) : 1;
        const double crest = gain * meanUtilisation / (1 + (gain - 1) * meanUtilisation);
        const double perWorker = crest * prefiller.requestsPerS / workers.count();
        utilisation += share * crest;

        // A step takes all the prompts that came during the last one. With a time of a + b k for
        // k prompts, that is k = rate a / (1 - rate b).
        const double room = cost.fullPrompts - 1;
        double fill = 0;
        if (room > 0 && perWorker * cost.lone.seconds() > 1) {
            const double b =
                (cost.leastSPerPrompt() * cost.fullPrompts - cost.lone.seconds()) / room;
            const double prompts = perWorker * (cost.lone.seconds() - b) / (1 - perWorker * b);
            fill = std::clamp((prompts - 1) / room, 0.0, 1.0);
        }
        flow.promptS += share * std::lerp(cost.loneLatencyS, cost.fullLatencyS, fill);
        const double overheadS = share * requestOverheadS(workers.job());
        const double handoverS =
            m_decoders.isEmpty()
                ? 0
                : share * (params.handoverMs * 1e-3 + params.handoverSteps * flow.stepS);
        flow.overheadS += overheadS;
        flow.handoverS += handoverS;
        flow.fixedS += overheadS + handoverS;

        // When every worker is in a step, a prompt waits half of one before it can join the next.
        // The worker also looks for new prompts and finished transfers only between its steps.
        const double stepS = std::lerp(cost.lone.seconds(), cost.full.seconds(), fill);
        const double busy = std::min(1.0, perWorker * cost.lone.seconds());
        const double steps = room / cost.fullPrompts / 2 + params.pollingSteps / cost.chunks;
        const double chance = share * contention * chanceOfWaiting(workers.count(), busy);
        const double sharingS = fill * (cost.fullLatencyS - cost.loneLatencyS);
        double joiningS = chance * steps * stepS;
        // A worker that runs out of work looks at once, so few users cannot keep each other long.
        if (users)
            joiningS = std::min(joiningS,
                                share * std::max(0.0, (*users - 1) * cost.loneLatencyS - sharingS));
        flow.joining = {flow.joining.meanS + joiningS, flow.joining.chance + chance};
        flow.fixedS += joiningS;
        flow.crowdingS += joiningS + share * sharingS;

        places += workers.count() * cost.fullPrompts;
        variability += share * (inWaves ? params.queueVariability : poissonVariability);
        groups += workers.count() * workers.worker().layout.data;
        variation += share * cost.variation;
        if (states) {
            const double stepsPerS = rate * share / workers.count() / (1 + fill * room);
            Activity activity;
            activity.add(cost.lone, stepsPerS * (1 - fill));
            activity.add(cost.full, stepsPerS * fill);
            (*states)[prefiller.index] = {drawOf(activity, prefiller.throttle, workers.job()), 0,
                                          rate * share, activity, 1 + fill * room};
        }
    }
    addWait(flow.wait,
            waitAt(places, places / m_prefillRate, utilisation, contention * variability));
    // A miss among hits takes all the steps of its attention group, not one place in a step. A hit
    // in a group's own memory has to wait for that group.
    if (variation > 0) {
        const auto addFor = [&](double share, double choices) {
            const Wait wait =
                waitAt(choices, groups / m_prefillRate, utilisation, contention * variation / 2);
            addWait(flow.wait, {share * wait.meanS, share * wait.chance});
        };
        addFor(m_prompts.mix.tiedShare, 1);
        addFor(1 - m_prompts.mix.tiedShare, groups);
    }

    flow.transferS = m_model.kvTransfer.latencyS;
    for (const Passage& link : {m_cacheRead, m_model.kvTransfer}) {
        flow.promptS += link.latencyS;
        if (std::isfinite(link.requestsPerS)) {
            const double streams = std::max(1.0, link.requestsPerS * link.latencyS);
            addWait(flow.wait, waitAt(streams, streams / link.requestsPerS,
                                      rate / link.requestsPerS, contention * variability));
        }
    }
}

Flow DisaggregatedPath::withUsers(double users, PerClass<ClassState>& states) const
{
    // Nobody waits for longer than it takes to serve all the others: at full rate, or one by one.
    const auto longestWaitS = [&](const Flow& flow) {
        const double others = std::max(0.0, users - 1);
        const double aloneS = flow.promptS + flow.fixedS - flow.crowdingS;
        return std::clamp(others * aloneS - flow.crowdingS, 0.0, others / m_frontRate);
    };
    // Little's law, users = decoding + rate x (TTFT + pause). The queue's wait has a pole where the
    // front saturates, so with that wait it is multiplied by the front's free share.
    const auto slack = [&](double offered) {
        if (offered <= 0)
            return users;
        Flow flow = decoding(offered);
        addFront(flow, users);
        const double load = flow.requestsPerS / m_frontRate;
        const double unserved =
            users - flow.users - flow.requestsPerS * (flow.promptS + flow.fixedS + m_pauseS);
        const double ifQueued =
            (1 - std::min(load, almostFull)) * (unserved - flow.requestsPerS * flow.wait.meanS) -
            std::max(0.0, load - almostFull) * users;
        return load < almostFull
                   ? std::max(ifQueued, unserved - flow.requestsPerS * longestWaitS(flow))
                   : ifQueued;
    };
    // Unlike workers fill one after another, so more may have to be offered than there are users.
    const double most = !m_decoders.isEmpty() && users < m_firstFull ? users : m_maxOffered;
    Flow flow = decoding(largestWithin(most * 1e-12, most, most * 1e-11, slack), &states);
    addFront(flow, users, &states);

    // Whoever is not being served is waiting: for prefill, for a link or for room to decode.
    const double waiting = std::max(
        0.0, users - flow.users - flow.requestsPerS * (flow.promptS + flow.fixedS + m_pauseS));
    const double queued =
        std::min(waiting, std::min(flow.wait.meanS, longestWaitS(flow)) * flow.requestsPerS);
    flow.fixedS += (waiting - queued) / flow.requestsPerS;
    flow.wait.meanS = queued / flow.requestsPerS;
    flow.steadyWait = queued / (queued + std::sqrt(users - waiting));
    flow.users = users - flow.requestsPerS * m_pauseS;
    return flow;
}

double DisaggregatedPath::offeredAtRate(double requestsPerS) const
{
    if (m_decoders.isEmpty() || !std::isfinite(requestsPerS))
        return std::min(requestsPerS, m_maxOffered);
    return std::exp(largestWithin(-40, std::log(m_maxOffered), 1e-11, [&](double x) {
        return std::log(requestsPerS / decoding(std::exp(x)).requestsPerS);
    }));
}

Flow DisaggregatedPath::atRate(double requestsPerS, PerClass<ClassState>& states) const
{
    Flow flow = decoding(offeredAtRate(requestsPerS), &states);
    addFront(flow, std::nullopt, &states);
    if (!m_decoders.isEmpty())
        addWait(flow.wait, waitAt(m_places, flow.users / flow.requestsPerS,
                                  std::min(flow.users / m_places, almostFull), poissonVariability));
    flow.users += flow.requestsPerS * flow.ttftS();
    return flow;
}

Flow DisaggregatedPath::saturated(PerClass<ClassState>& states) const
{
    Flow flow = decoding(offeredAtRate(m_frontRate), &states);
    addFront(flow, 1, &states); // each request as if alone: none waits
    flow.users += flow.requestsPerS * flow.ttftS();
    return flow;
}

double DisaggregatedPath::loneLatencyS(qsizetype kind) const
{
    double seconds = 0;
    for (const Prefiller& prefiller : m_prefillers)
        seconds += prefiller.requestsPerS / m_prefillRate *
                   m_prompts.prices[prefiller.index][kind].loneLatencyS;
    return seconds;
}

double DisaggregatedPath::usersAtTarget() const
{
    double users = 0;
    for (const Decoder& decoder : m_decoders) {
        const WorkerClass& workers = m_model.classes[decoder.index];
        users += workers.count() * batchAtTarget(workers, [&](double batch) {
                     return workers.decode(batch, decoder.throttle).secondsPerToken;
                 });
    }
    PerClass<ClassState> states(std::ssize(m_model.classes));
    const double most = saturated(states).users;
    return m_decoders.isEmpty() ? most : std::min(users, most);
}

Bottleneck DisaggregatedPath::bottleneck(const ServiceState& state) const
{
    const Decoder* decoder = nullptr;
    double decodeRate = 0;
    for (const Decoder& each : m_decoders) {
        const double rate = state.classes[each.index].requestsPerS;
        if (!decoder || rate > state.classes[decoder->index].requestsPerS)
            decoder = &each;
        decodeRate += rate;
    }
    if (decoder) {
        const Bottleneck limit =
            decodeBottleneck(m_model.classes[decoder->index], state.classes[decoder->index].batch,
                             decoder->throttle);
        const bool full = limit == Bottleneck::KvCapacity || limit == Bottleneck::BatchLimit;
        const bool frontFull = decodeRate > 0.98 * m_frontRate;
        if (m_prefillers.isEmpty() || full ||
            (!frontFull && state.speedMargin <= state.firstTokenMargin()))
            return limit;
    }
    if (m_frontRate < m_prefillRate)
        return m_frontRate == m_cacheRead.requestsPerS ? Bottleneck::CacheRead
                                                       : Bottleneck::KvTransfer;
    return prefillBottleneck(
        std::ranges::max_element(m_prefillers, {}, &Prefiller::requestsPerS)->cost);
}

} // namespace rackwright
