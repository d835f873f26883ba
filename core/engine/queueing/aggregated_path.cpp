#include "core/engine/queueing/aggregated_path.h"

#include "core/engine/queueing/little.h"

namespace rackwright {

AggregatedPath::AggregatedPath(const ServiceModel& model, const PricedPrompts& prompts,
                               int classIndex, Throttle throttle, double cacheShare)
    : m_model(model), m_index(classIndex), m_workers(model.classes[classIndex]),
      m_throttle(throttle), m_prices(prompts.prices[classIndex]),
      m_prefill(meanCostOf(prompts.mix, m_prices, m_workers)),
      m_imbalance(prompts.mix, m_prices, m_prefill, m_workers.worker().layout.data),
      m_readS(prompts.mix.read.latencyS),
      m_tiedShare(m_model.service->workload.hasConversations() ? prompts.mix.tiedShare : 0),
      m_maxActive(m_workers.maxBatch())
{
    const double cacheRate = prompts.mix.read.requestsPerS * cacheShare;
    if (std::isfinite(cacheRate))
        m_maxActive = largestWithin(1e-12, m_maxActive, 1e-12 * m_maxActive, [&](double active) {
            return cacheRate - running(active, Arrivals::Closed).requestsPerS;
        });
}

bool AggregatedPath::gathersPrompts() const
{
    return m_workers.worker().layout.data > 1 && m_model.service->techniques.balancedAttention;
}

bool AggregatedPath::isRandom(Arrivals arrivals) const
{
    return arrivals == Arrivals::Poisson || m_model.service->workload.hasLongTail();
}

double AggregatedPath::gathering(double others, Arrivals arrivals) const
{
    const double steps = decodedTokens(*m_model.service) / m_workers.tokensPerStep();

    double company = std::min(
        others, others / steps * (gathersPrompts() ? m_workers.job().params.gatherSteps : 1));
    // Prompts that come one by one are let go as soon as there is one for every group. Otherwise a
    // step with any has the mean of a Poisson number that is not 0.
    if (const double each = others / steps; isRandom(arrivals) && each > 0)
        company = std::max(each / -std::expm1(-each) - 1,
                           gathersPrompts()
                               ? std::min(company, m_workers.worker().layout.data - 1 + each / 2)
                               : 0);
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
    if (arrivals == Arrivals::Poisson) {
        // The pool's count varies, which rounds off the point where no worker is idle. A request
        // that follows its prefix does not look for an idle one.
        const double blur = std::sqrt(active / m_workers.count() / 2);
        const double beyond =
            (active - 1 +
             std::hypot(active - 1, blur * std::min(1.0, active) * (1 - 1 / m_workers.count()))) /
            2;
        others = std::min(
            std::lerp(beyond + std::min(1.0, active) / m_workers.count(), active, m_tiedShare),
            m_workers.maxBatch() - 1);
    }
    const double gathered = gathering(others, arrivals);
    const DecodeCost decode =
        m_workers.decode(1 + others, fullestContextTokens(m_workers, 1 + others), m_throttle);
    const double hiddenS =
        m_prefill.chunks *
        m_workers.hiddenLaunchS(m_prefill.loneStepS, decode.step.seconds() - m_prefill.carrierS);
    const double leastS = m_prefill.leastSPerPrompt();
    const bool random = isRandom(arrivals);
    const double together = 1 / (1 - gathered * (1 - 1 / m_prefill.fullPrompts));
    // The first prompt has paid for the attention of up to one in every group. That is about half
    // of their cost, and less where their lengths differ.
    const double groups = m_workers.worker().layout.data;
    const double sharedS =
        std::min((together - 1) / groups, 1.0) * (1 - together / m_prefill.fullPrompts) *
        (1 - 1 / groups) *
        std::clamp(m_prefill.lone.seconds() - hiddenS - leastS, 0.0,
                   groups * leastS / 2 / (1 + lengthVariance(m_model.service->workload)));
    const double stallS =
        std::lerp(std::max(leastS, m_prefill.lone.seconds() - hiddenS), leastS, gathered) +
        (random ? (m_imbalance.seconds(together) - sharedS) / together : 0);
    const double tokens = decodedTokens(*m_model.service);
    const double decodeS = tokens * decode.secondsPerToken;

    Flow flow{.isRandom = random};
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
    const double answerS = flow.secondsPerToken * tokens;
    const double lateS = stallS * (1 - earlyShare);
    const double deviation = std::sqrt(others * (1 + m_prefill.variation)) * lateS / answerS;
    flow.tokenTimeSpread =
        random ? TokenTimeSpread{answerJitter(m_workers), others * lateS / answerS, deviation}
               : TokenTimeSpread{std::hypot(answerJitter(m_workers), deviation)};
    if (random) {
        // A prompt waits for the next step that takes prompts, which lasts for all of those.
        const Layout& layout = m_workers.worker().layout;
        const double stepS = decode.step.seconds();
        const double promptsS = together * stallS / m_prefill.chunks;
        const double promptsPerS = others / (ownS + stallsS);
        const double heldS =
            gathersPrompts() && promptsPerS > 0
                ? std::min(params.gatherSteps * stepS, (layout.data - 1) / promptsPerS)
                : 0;
        const double cycleS =
            std::max(promptsS, std::min(promptsS + heldS, together / std::max(promptsPerS, 1e-12)));
        const double busy = promptsPerS * stallS;
        const double chance =
            std::min(1.0, promptsPerS * cycleS / (gathersPrompts() ? 1 : together));
        flow.joining = {chance * cycleS / 2 * (1 - 1 / (layout.data * together)), chance};
        // A step takes only so many prompts, so those that queue also wait for its decoding.
        const double carryingS = m_prefill.chunks / m_prefill.fullPrompts * decode.secondsPerToken *
                                 m_workers.tokensPerStep();
        const double taken = std::min(busy + promptsPerS * carryingS, 1 - 1e-9);
        flow.wait.meanS *=
            std::max(1.0, std::pow(1 + carryingS / stallS, 2) * (1 - busy) / (1 - taken));
        flow.wait.chance = std::max(flow.wait.chance, taken);
        flow.growth = {2 / (1 + busy), std::max(0.0, m_prefill.fullStepS - promptsS),
                       promptsS / together, busy / 2 + layout.pipeline - 1};
        flow.grownS = flow.growth.meanS(flow.wait);
        flow.fixedS +=
            flow.joining.meanS + flow.grownS +
            layout.pipeline * std::max(0.0, together * stallS - m_prefill.lone.seconds());
        flow.promptS += (m_prefill.chunks - 1) * std::max(0.0, stepS - m_prefill.carrierS);
    }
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
        if (arrivals == Arrivals::Poisson) {
            // A cap holds within each step, and those with prompts draw the most.
            StepCost mixed;
            mixed.add(m_prefill.lone, together * (1 - gathered) / m_prefill.chunks);
            mixed.add(m_prefill.full,
                      together * gathered / m_prefill.fullPrompts / m_prefill.chunks);
            mixed.add(decode.step,
                      decode.stepsPerS * decode.secondsPerToken * m_workers.tokensPerStep());
            Activity busiest;
            busiest.add(mixed, 1 / mixed.seconds());
            state->draw.whileBusy = std::max(
                state->draw.whileBusy, drawOf(busiest, m_throttle, m_workers.job()).whileBusy);
        }
    }
    return flow;
}

Occupancy AggregatedPath::addFluctuation(Flow& flow) const
{
    const Workload& workload = m_model.service->workload;
    const auto at = [this](double users) {
        return running(std::min(users / m_workers.count(), m_maxActive), Arrivals::Poisson);
    };
    const auto stayS = [](const Flow& other) { return other.users / other.requestsPerS; };
    const double base = std::max(flow.users + 1, m_workers.count());
    const double step = 1 + 1 / std::sqrt(base);
    const double top = std::min(base * step, m_maxActive * m_workers.count());
    const Occupancy occupancy{flow.users, m_maxActive * m_workers.count(), stayS(flow),
                              std::log(stayS(at(top)) / stayS(at(top / step))) / std::log(step)};
    // running() has counted the request itself, and what follows from that.
    const double own = occupancy.seen(Workload());
    if (workload.arrivals == rackwright::Arrivals::Bursty) {
        const Flow fuller = at(flow.users + occupancy.seen(workload) - own);
        flow.secondsPerToken = fuller.secondsPerToken;
    }
    TokenTimeSpread& spread = flow.tokenTimeSpread;
    spread.deviation =
        std::hypot(spread.deviation, occupancyDeviation(occupancy, m_workers.count(), workload));
    // Stalls follow the rate of the moment, before the pool has filled.
    const double rateVariance =
        (peakednessOf(workload, flow.requestsPerS, occupancy.stayS) - 1) / flow.users;
    spread.deviation = std::hypot(spread.deviation, std::sqrt(rateVariance) * spread.stallShare /
                                                        (1 - spread.stallShare));
    spread.allowance = occupancy.allowance();
    return occupancy;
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
    addFluctuation(flow);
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
    const auto stayS = [this](double active) {
        const Flow flow = running(active, Arrivals::Poisson);
        return flow.users / flow.requestsPerS;
    };
    if (!m_staysS)
        m_staysS = {stayS(idleShare), stayS(m_maxActive)};
    const double active =
        countAtRate(requestsPerS / m_workers.count(), m_staysS->min, m_maxActive, stayS);
    Flow flow = running(active, Arrivals::Poisson, &states[m_index]);

    const Workload& workload = m_model.service->workload;
    const Occupancy occupancy = addFluctuation(flow);
    Wait admission = occupancy.admission(workload, occupancy.places / m_staysS->max - requestsPerS);
    addWait(admission,
            burstWaitOf(workload, requestsPerS * m_prefill.leastSPerPrompt() / m_workers.count()));
    addWait(flow.wait, admission);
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
