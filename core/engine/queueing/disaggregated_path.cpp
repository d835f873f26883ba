#include "core/engine/queueing/disaggregated_path.h"

#include "core/engine/queueing/little.h"
#include "core/engine/queueing/tail.h"

namespace rackwright {
namespace {

constexpr double almostFull = 1 - 1e-9;
constexpr int imbalanceRounds = 3;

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
            m_prefillers.append({index, throttles[index], cost,
                                 workers.count() / cost.leastSPerPrompt(),
                                 Imbalance(prompts.mix, prompts.prices[index], cost,
                                           workers.worker().layout.data)});

        } else if (workers.job().role == Role::Decode) {
            m_decoders.append({index, throttles[index], 1});
        }
    }
    for (Prefiller& prefiller : m_prefillers) {
        prefiller.requestsPerS = std::min(prefiller.requestsPerS, rateWithinRoom(prefiller));
        m_prefillRate += prefiller.requestsPerS;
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
        m_decodeWorkers += workers.count();
    }
    if (!m_decoders.isEmpty()) {
        const double light = std::min(m_firstFull, 1.0) / 2;
        m_leastDecodeS = light / decoding(light).requestsPerS;
        m_decodeRate = decoding(m_maxOffered).requestsPerS;
    }
}

/// A prefill worker holds a prompt's KV cache until the hand-over ends, which at the highest rate
/// waits for full decode steps. Long prompts stay longer, and take more than their share.
double DisaggregatedPath::rateWithinRoom(const Prefiller& prefiller) const
{
    if (m_decoders.isEmpty())
        return prefiller.requestsPerS;
    const Service& service = *m_model.service;
    double stepS = 0;
    for (const Decoder& decoder : m_decoders) {
        const WorkerClass& workers = m_model.classes[decoder.index];
        stepS =
            std::max(stepS, workers.decode(workers.maxBatch(), decoder.throttle).secondsPerToken *
                                workers.tokensPerStep());
    }
    const WorkerClass& workers = m_model.classes[prefiller.index];
    const ProfileParameters& params = workers.job().params;
    const double heldS =
        prefiller.cost.loneLatencyS + params.handoverMs * 1e-3 + params.handoverSteps * stepS;
    const double variance =
        service.workload.hasLongTail() ? std::pow(service.workload.lengthVariation, 2) : 0;
    const double places = std::max(1.0, workers.fittingRequests() / (1 + variance));
    return workers.count() * workers.worker().layout.data * places / heldS;
}

Flow DisaggregatedPath::decoding(double offered, PerClass<ClassState>* states) const
{
    if (m_decoders.isEmpty())
        return {.requestsPerS = offered};
    const double tokens = decodedTokens(*m_model.service);
    Flow flow;
    Tail tail;
    for (const Decoder& decoder : m_decoders) {
        const WorkerClass& workers = m_model.classes[decoder.index];
        const double batch = std::min(offered * decoder.weight, workers.maxBatch());
        const DecodeCost cost =
            workers.decode(batch, fullestContextTokens(workers, batch), decoder.throttle);
        const double users = batch * workers.count();
        const double rate = users / (tokens * cost.secondsPerToken);
        flow.users += users;
        flow.requestsPerS += rate;
        flow.stepS = std::max(flow.stepS, cost.secondsPerToken * workers.tokensPerStep());
        if (states) {
            tail.add(rate, cost.secondsPerToken);
            flow.tokenTimeSpread.deviation =
                std::max(flow.tokenTimeSpread.deviation, answerJitter(workers));
            Activity activity;
            activity.add(cost.step, cost.stepsPerS * std::min(1.0, batch));
            (*states)[decoder.index] = {drawOf(activity, decoder.throttle, workers.job()), batch,
                                        rate, activity};
        }
    }
    flow.secondsPerToken = flow.users > 0 ? flow.users / (flow.requestsPerS * tokens) : 0;
    if (states && m_decoders.size() > 1 && isOpenLoop(*m_model.service))
        flow.tokenTimeSpread.slowestClass =
            tail.at(m_model.service->targets.speedPercentile, true) / flow.secondsPerToken;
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
    const Workload& workload = m_model.service->workload;
    flow.isRandom = !inWaves || workload.hasLongTail();
    const double meanUtilisation =
        users ? rate / m_prefillRate : burstUtilisationOf(workload, rate / m_prefillRate);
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
        double imbalanceS = 0;
        if (room > 0) {
            const double b =
                (cost.leastSPerPrompt() * cost.fullPrompts - cost.lone.seconds()) / room;
            const auto fillWith = [&](double addedS) {
                const double gathered =
                    perWorker * (cost.lone.seconds() + addedS - b) / (1 - perWorker * b);
                return std::clamp((gathered - 1) / room, 0.0, 1.0);
            };
            fill = fillWith(0);
            // A longer step gathers more prompts, and so a longer longest one.
            for (int round = 0; round < imbalanceRounds && fill > 0 && flow.isRandom; ++round) {
                imbalanceS = std::min(prefiller.imbalance.seconds(1 + fill * room),
                                      (1 - fill) * (cost.full.seconds() - cost.lone.seconds()));
                imbalanceS = std::max(0.0, imbalanceS);
                fill = fillWith(imbalanceS);
            }
        }
        flow.promptS +=
            share * (std::lerp(cost.loneLatencyS, cost.fullLatencyS, fill) + imbalanceS);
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
        const double stepS = std::lerp(cost.lone.seconds(), cost.full.seconds(), fill) + imbalanceS;
        const double busy = std::min(1.0, perWorker * cost.lone.seconds());
        const double pollingS = params.pollingSteps / cost.chunks * stepS;
        // The router counts a prompt against its worker while it is still on the way there.
        const double taken = busy * (1 + requestOverheadS(workers.job()) / cost.lone.seconds());
        const double chance =
            share * contention *
            (flow.isRandom ? std::min(busy, chanceOfWaiting(workers.count(), taken))
                           : chanceOfWaiting(workers.count(), busy));
        const double sharingS = fill * (cost.fullLatencyS - cost.loneLatencyS) + imbalanceS;
        const Layout& layout = workers.worker().layout;
        const double prompts = 1 + fill * room;
        // The router cannot tell which step ends first. The queue below counts the rest of that
        // one.
        double restS =
            (flow.isRandom ? (1 - 1 / (workers.count() * layout.data * prompts)) / cost.chunks
                           : room / cost.fullPrompts) *
            stepS / 2;
        if (flow.isRandom) {
            // Steps of many prompts vary in length, and an arrival finds the long ones more often.
            const double varyingS = (1 - 1 / prompts) / 2 * stepS / cost.chunks;
            restS += std::clamp(cost.fullStepS - stepS / cost.chunks, 0.0, varyingS) / 2 *
                     (params.pollingSteps + layout.pipeline);
        }
        double joiningS = chance * (restS + pollingS);
        // A worker that runs out of work looks at once, so few users cannot keep each other long.
        if (users)
            joiningS = std::min(joiningS,
                                share * std::max(0.0, (*users - 1) * cost.loneLatencyS - sharingS));
        const double polledS = flow.isRandom ? joiningS * pollingS / (restS + pollingS) : 0;
        flow.joining = {flow.joining.meanS + joiningS - polledS, flow.joining.chance + chance};
        flow.polling = {flow.polling.meanS + polledS, flow.joining.chance};
        if (flow.isRandom) {
            // In a gated queue, the step that an arrival finds is 2 / (1 + utilisation) of the
            // wait.
            flow.growth.leastS += share * stepS / cost.chunks / prompts;
            flow.growth.perWait += share * 2 / (1 + crest);
            flow.growth.mostS += share * std::max(0.0, cost.fullStepS - stepS / cost.chunks);
            flow.growth.steps += share * (params.pollingSteps + crest / 2 + layout.pipeline - 1);
        }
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
            flow.isRandom
                ? waitAt(groups, groups / m_prefillRate, utilisation,
                         contention * (variability + spreadVariance(m_prompts.mix) / 2))
                : waitAt(places, places / m_prefillRate, utilisation, contention * variability));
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

    flow.grownS = flow.growth.meanS(flow.wait);
    flow.fixedS += flow.grownS;
    flow.crowdingS += flow.grownS;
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
    const double offered = largestWithin(most * 1e-12, most, most * 1e-11, slack);
    Flow flow = decoding(offered, &states);
    addFront(flow, users, &states);
    if (m_pauseS > 0)
        addFluctuation(flow, offered, false);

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
    if (m_decoders.isEmpty())
        return std::min(requestsPerS, m_maxOffered);
    if (requestsPerS >= m_decodeRate)
        return m_maxOffered;
    return countAtRate(requestsPerS, m_leastDecodeS, m_maxOffered,
                       [this](double offered) { return offered / decoding(offered).requestsPerS; });
}

void DisaggregatedPath::addFluctuation(Flow& flow, double offered, bool waitsForRoom) const
{
    if (m_decoders.isEmpty())
        return;
    const Workload& workload = m_model.service->workload;
    // Idle workers are filled first, so up to one request each, the time for a token stays put.
    const auto tokenSAt = [this](double count) {
        return decoding(std::min(count, m_maxOffered)).secondsPerToken;
    };
    const double base = std::max(offered + 1, m_decodeWorkers);
    const double step = 1 + 1 / std::sqrt(base);
    const double top = std::min(base * step, m_maxOffered);
    const Occupancy occupancy{flow.users, m_places, flow.users / flow.requestsPerS,
                              std::log(tokenSAt(top) / tokenSAt(top / step)) / std::log(step)};
    flow.secondsPerToken = tokenSAt(offered + occupancy.seen(workload) - flow.users);
    flow.tokenTimeSpread.allowance = occupancy.allowance();
    flow.tokenTimeSpread.deviation = std::hypot(
        flow.tokenTimeSpread.deviation, occupancyDeviation(occupancy, m_decodeWorkers, workload));
    if (waitsForRoom)
        addWait(flow.wait, occupancy.admission(workload, m_decodeRate - flow.requestsPerS));
}

Flow DisaggregatedPath::atRate(double requestsPerS, PerClass<ClassState>& states) const
{
    const double offered = offeredAtRate(requestsPerS);
    Flow flow = decoding(offered, &states);
    addFront(flow, std::nullopt, &states);
    addWait(flow.wait, burstWaitOf(m_model.service->workload, requestsPerS / m_frontRate));
    addFluctuation(flow, offered, true);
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
