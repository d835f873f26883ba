#include "core/simulation/workers/server.h"

#include "core/catalog/model_size.h"

namespace rackwright {
namespace {

using Stage = Request::Stage;

/// Of the decode steps that the profile puts before the first token, these pass here anyway: half
/// of the one under way, and the one that the prompt rides on.
constexpr double simulatedFirstTokenSteps = 1.5;
/// Beyond this utilisation, the router holds on to a prefix no harder.
constexpr double mostCrowded = 0.9;

} // namespace

Server::Server(const SimulatedSite& site, int service, const ServiceState& planned,
               const ServiceState& saturated, const Trace* trace,
               std::function<void(const Request&, RequestStatus)> left)
    : m_site(site), m_model(site.placement.services()[service].model), m_service(*m_model.service),
      m_left(std::move(left)),
      m_isCacheAware(site.placement.design().scenario.routing == Routing::CacheAware),
      m_router(site.fleet, service, m_model, planned),
      m_cache(site.placement, site.placement.services()[service], site.parts, trace),
      m_random(site.placement.design().scenario.seed, -1 - service)
{
    for (const WorkerClass& kind : m_model.classes)
        m_oneOfEachClass.push_back(static_cast<int>(
            std::ranges::find(site.fleet, &kind, &FleetWorker::kind) - site.fleet.begin()));
    m_times.resize(m_model.classes.size());
    for (qsizetype index = 0; index < saturated.classes.size(); ++index) {
        const WorkerClass& kind = m_model.classes[index];
        if (!runsPrefill(kind.job().role))
            continue;
        RoutingTimes& times = m_times[index];
        times.loadS = times.coldPromptS =
            kind.prefill({1.0 * m_service.workload.inputTokens}, {}).leastSPerPrompt();
        times.crowding = 1 / (1 - std::min(mostCrowded, saturated.classes[index].activity.busy));
        if (kind.job().role == Role::Both) {
            // One more request stalls the others for its new tokens, and slows their steps.
            const double batch = std::max(1.0, saturated.classes[index].batch);
            const auto decodeS = [&](double size) {
                return decodedTokens(m_service) * kind.decode(size, {}).secondsPerToken;
            };
            times.loadS = (1 - sumOf(saturated.hitRates)) * times.coldPromptS +
                          std::max(0.0, decodeS(2 * batch) - decodeS(batch)) / batch;
            // A prompt stalls the whole batch, and a fuller batch costs the others as much as the
            // newcomer.
            times.crowding = (1 + batch) / 2;
        }
    }
}

void Server::later(double atS, Event::Kind kind, int slot)
{
    m_site.events.add(atS, kind, slot, m_site.requests[slot].epoch);
}

void Server::setStage(Request& request, Stage stage)
{
    m_inStage[qToUnderlying(std::exchange(request.stage, stage))].add(nowS(), -1);
    m_inStage[qToUnderlying(stage)].add(nowS(), 1);
}

void Server::record(int slot, Leg leg) const
{
    if (m_site.recorder)
        m_site.recorder->note(nowS(), slot, m_site.requests[slot], leg);
}

void Server::seat(Request& request, int worker, double load)
{
    request.worker = worker;
    request.load = load;
    m_router.addLoad(worker, load);
}

void Server::unseat(Request& request)
{
    if (request.load > 0)
        m_router.addLoad(request.worker, -std::exchange(request.load, 0));
}

void Server::noteRestart(const Request& request, qint64& count)
{
    if (request.record < 0)
        return;
    ++count;
    quint16& restarts = m_site.records[request.record].restarts;
    restarts = std::max<quint16>(restarts, restarts + 1);
}

void Server::accept(int slot)
{
    Request& request = m_site.requests[slot];
    ++m_totals.arrivals;
    record(slot, Leg::Lookup);
    setStage(request, Stage::Waiting);
    if (std::ranges::all_of(m_oneOfEachClass, [&](int worker) {
            return m_site.fleet[worker].batcher.couldEverHold(request);
        }))
        route(slot);
    else
        leave(slot, RequestStatus::Rejected);
}

void Server::remember(int conversation, int tokens)
{
    const std::vector<int>& apart = m_router.workers(Role::Prefill);
    const std::vector<int>& workers = apart.empty() ? m_router.workers(Role::Both) : apart;
    if (workers.empty())
        return;
    const int worker = workers[conversation % workers.size()];
    m_cache.keep({.conversation = conversation, .inputTokens = tokens, .worker = worker},
                 m_site.fleet[worker]);
}

/// A request that is only queued leaves at once. Work that has begun is finished, and then wasted.
void Server::abandon(int slot)
{
    Request& request = m_site.requests[slot];
    if (request.hasFirstToken || request.isAbandoned)
        return;
    if (request.record >= 0)
        m_site.records[request.record].status = RequestStatus::TimedOut;
    m_left(request, RequestStatus::TimedOut);
    request.record = -1;
    request.isAbandoned = true;
    if (request.group < 0 && request.worker >= 0 &&
        m_site.fleet[request.worker].batcher.dequeue(slot))
        leave(slot, RequestStatus::TimedOut);
}

int Server::workerFor(const Request& request, Role role) const
{
    const PrefixCache::Holder holder =
        m_isCacheAware ? m_cache.holderOf(request) : PrefixCache::Holder();
    if (holder.worker < 0 || m_site.fleet[holder.worker].role() != role)
        return m_router.leastLoaded(role);
    const auto [coldPromptS, loadS, crowding] = timesOf(holder.worker);
    const double savedS = crowding * coldPromptS * holder.tokens / m_service.workload.inputTokens;
    return m_router.excessOf(holder.worker) * loadS <= savedS ? holder.worker
                                                              : m_router.leastLoaded(role);
}

void Server::route(int slot)
{
    Request& request = m_site.requests[slot];
    if (request.isAbandoned)
        return leave(slot, RequestStatus::TimedOut);
    // Again after a failure, which voids the request's events.
    if (const std::optional<double>& timeoutS = m_service.workload.timeoutS;
        timeoutS && !request.hasFirstToken && m_service.phases != Phases::DecodeOnly &&
        m_service.load.kind != LoadKind::Offline)
        later(std::max(nowS(), request.arrivalS + *timeoutS), Event::Kind::Timeout, slot);
    const std::optional<Role> role = m_router.nextEntry();
    if (!role) {
        m_unrouted.push_back(slot);
        return;
    }
    request.isDisaggregated = !isAggregated(*role);
    if (role == Role::Decode) {
        request.worker = -1;
        record(slot, Leg::HandOver);
        later(nowS(), Event::Kind::HandedOver, slot);
        return;
    }

    const int index = workerFor(request, *role);
    const FleetWorker& worker = m_site.fleet[index];
    const ProfileParameters& params = worker.kind->job().params;
    request.worker = index;
    const auto readers = static_cast<double>(m_router.workers(*role).size());
    const PrefixCache::Hit hit =
        m_cache.read(request, nowS(), m_isCacheAware ? 1 : 1 / readers, m_random);
    m_totals.promptTokens += request.inputTokens;
    for (size_t tier = 0; tier < hit.tokens.size(); ++tier)
        m_totals.hitTokens[tier] += hit.tokens[tier];
    if (request.record >= 0 && !request.hasFirstToken)
        m_site.records[request.record].cachedTokens = hit.allTokens();
    request.promptDone = hit.allTokens();
    record(slot, Leg::Lookup);
    if (m_site.recorder)
        m_site.recorder->noteHit(slot, hit.allTokens());
    // Only the attention group that reads waits for it, which is charged to all groups alike.
    request.stallS = params.cacheReadExposure * hit.readS / worker.kind->worker().layout.data;
    seat(request, index,
         role == Role::Both
             ? 1
             : (request.contextTokens() - request.promptDone) / m_service.workload.inputTokens +
                   request.stallS / timesOf(index).coldPromptS);

    const double steps =
        std::min<double>(params.firstTokenSteps, request.outputTokens) - simulatedFirstTokenSteps;
    double delayS = params.requestMs * 1e-3 + params.promptTokenUs * 1e-6 * request.inputTokens;
    if (worker.step && role == Role::Both)
        delayS += std::max(0.0, steps) * worker.price.decodeStepS;
    // This holds the prompt back, but not the worker, which never stands idle for it.
    request.pollingS =
        worker.step && role == Role::Prefill ? params.pollingSteps * worker.price.seconds : 0;
    later(std::max(nowS(), hit.readyS - request.stallS) + delayS, Event::Kind::AtWorker, slot);
}

void Server::handle(const Event& event)
{
    const int slot = event.subject;
    switch (event.kind) {
    case Event::Kind::StepEnd: endStep(event.subject); break;
    case Event::Kind::AtWorker:
        if (Request& request = m_site.requests[slot];
            m_site.fleet[request.worker].isUp && !request.isAbandoned) {
            record(slot, Leg::Queue);
            m_site.fleet[request.worker].batcher.enqueue(slot);
            wake(request.worker);
        } else {
            unseat(request);
            route(slot);
        }
        break;
    case Event::Kind::PromptDone: promptDone(slot); break;
    case Event::Kind::HandedOver:
        m_toDecode.push_back({slot, event.epoch});
        admitToDecode();
        break;
    case Event::Kind::Transferred: startDecoding(slot); break;
    case Event::Kind::Timeout: abandon(slot); break;
    default: Q_UNREACHABLE();
    }
}

void Server::promptDone(int slot)
{
    Request& request = m_site.requests[slot];
    const FleetWorker& worker = m_site.fleet[request.worker];
    m_cache.keep(request, worker);
    if (request.pollingS > 0 && m_service.phases == Phases::PrefillOnly)
        return later(nowS() + request.pollingS, Event::Kind::Transferred, slot);
    if (!request.isDisaggregated || m_service.phases == Phases::PrefillOnly ||
        request.isAbandoned) {
        startDecoding(slot);
        return;
    }
    setStage(request, Stage::Waiting);
    record(slot, Leg::HandOver);
    const ProfileParameters& params = worker.kind->job().params;
    double stepS = 0;
    if (const int next = m_router.leastLoaded(Role::Decode); next >= 0) {
        const FleetWorker& decoder = m_site.fleet[next];
        stepS = decoder.step
                    ? decoder.price.decodeStepS
                    : decoder.kind->decode(1, {}).secondsPerToken * decoder.kind->tokensPerStep();
    }
    later(nowS() + request.pollingS + params.handoverMs * 1e-3 + params.handoverSteps * stepS,
          Event::Kind::HandedOver, slot);
}

void Server::admitToDecode()
{
    while (!m_toDecode.empty()) {
        const Waiter next = m_toDecode.front();
        if (m_site.requests[next.slot].epoch == next.epoch) {
            const int least = m_router.leastLoaded(Role::Decode);
            const auto takes = [&](int worker) {
                return m_site.fleet[worker].isUp && tryDecodeOn(worker, next.slot);
            };
            if (least < 0 ||
                !(takes(least) || std::ranges::any_of(m_router.workers(Role::Decode), takes)))
                return;
        }
        m_toDecode.pop_front();
    }
}

/// The prefill worker holds the prompt's KV until a decode worker has room for it.
bool Server::tryDecodeOn(int index, int slot)
{
    FleetWorker& worker = m_site.fleet[index];
    Request& request = m_site.requests[slot];
    const std::optional<int> group = worker.batcher.groupFor(request);
    if (!group)
        return false;
    if (request.group >= 0) {
        m_site.fleet[request.worker].batcher.release(slot);
        wake(request.worker);
    }
    worker.batcher.admit(slot, *group);
    seat(request, index, 1);
    record(slot, Leg::Transfer);

    const Job& job = worker.kind->job();
    const Passage& link = m_model.kvTransfer;
    const double size = kvBytes(*job.model, job.formats.kv, request.contextTokens()) /
                        kvBytes(*job.model, job.formats.kv, m_service.workload.inputTokens);
    later(m_kvLink.pass(nowS(), size * link.latencyS, size * m_site.parts / link.requestsPerS),
          Event::Kind::Transferred, slot);
    return true;
}

void Server::startDecoding(int slot)
{
    Request& request = m_site.requests[slot];
    if (!request.isAbandoned && !std::exchange(request.hasFirstToken, true)) {
        request.firstTokenS = nowS();
        request.madeTokens = 1;
        m_totals.outputTokens += m_service.phases == Phases::Both ? 1 : 0;
        if (request.record >= 0 && m_service.phases != Phases::DecodeOnly)
            m_site.records[request.record].ttftS = static_cast<float>(nowS() - request.arrivalS);
    }
    const int index = request.worker;
    Batcher& batcher = m_site.fleet[index].batcher;
    if (request.isAbandoned || m_service.phases == Phases::PrefillOnly ||
        (m_service.phases == Phases::Both && request.madeTokens >= request.outputTokens)) {
        batcher.release(slot);
        leave(slot, RequestStatus::Finished);
        admitToDecode();
    } else {
        setStage(request, Stage::Decoding);
        record(slot, Leg::Decode);
        batcher.decode(slot);
    }
    wake(index);
}

void Server::leave(int slot, RequestStatus status)
{
    Request& request = m_site.requests[slot];
    unseat(request);
    setStage(request, Stage::Gone);
    if (m_site.recorder)
        m_site.recorder->noteEnd(nowS(), slot,
                                 status == RequestStatus::Finished && !request.isAbandoned);
    if (request.isAbandoned)
        return m_site.requests.remove(slot);
    m_totals.finished += status == RequestStatus::Finished ? 1 : 0;
    if (request.record >= 0) {
        RequestRecord& record = m_site.records[request.record];
        record.status = status;
        if (status == RequestStatus::Finished) {
            record.endToEndS = static_cast<float>(nowS() - request.arrivalS);
            if (request.outputTokens > 1 && m_service.phases != Phases::PrefillOnly)
                record.tpotS =
                    static_cast<float>((nowS() - request.firstTokenS) / (request.outputTokens - 1));
        }
    }
    m_left(request, status);
    m_site.requests.remove(slot);
}

void Server::endStep(int index)
{
    FleetWorker& worker = m_site.fleet[index];
    if (m_site.recorder)
        m_site.recorder->noteStepEnd(nowS(), index);
    m_ended.clear();
    worker.batcher.endStep(m_ended);
    m_totals.outputTokens += m_ended.madeTokens;
    for (const int slot : m_ended.finished)
        leave(slot, RequestStatus::Finished);
    // The worker still counts as in its step, so these wait for the next one to be made of all.
    for (const int slot : m_ended.prefilled) {
        if (worker.role() == Role::Prefill)
            unseat(m_site.requests[slot]);
        if (worker.price.promptsLaterS > 0)
            later(nowS() + worker.price.promptsLaterS, Event::Kind::PromptDone, slot);
        else
            promptDone(slot);
    }
    worker.step.reset();
    wake(index);
    if (!worker.step)
        m_site.stepper.rest(index);
    if (worker.role() == Role::Decode && !m_ended.finished.empty())
        admitToDecode();
}

void Server::wake(int index)
{
    FleetWorker& worker = m_site.fleet[index];
    if (worker.step)
        return;
    m_begun.clear();
    const std::optional<StepContent> content = worker.batcher.beginStep(m_random, m_begun);
    for (const int slot : m_begun.admitted) {
        setStage(m_site.requests[slot], Stage::Prefilling);
        record(slot, Leg::Prefill);
    }
    for (const int slot : m_begun.preempted) {
        Request& request = m_site.requests[slot];
        noteRestart(request, m_preemptions);
        record(slot, request.isDisaggregated ? Leg::HandOver : Leg::Queue);
        setStage(request, Stage::Waiting);
        // An aggregated worker computes the context again; a decode worker fetches it again.
        if (request.isDisaggregated) {
            unseat(request);
            m_toDecode.push_front({slot, request.epoch});
        } else {
            request.promptDone = 0;
            worker.batcher.enqueue(slot, true);
        }
    }
    if (!content)
        return;
    m_site.stepper.begin(index, *content);
    if (m_site.recorder)
        m_site.recorder->noteStep(nowS(), index, worker);
}

void Server::followWorker(int index)
{
    FleetWorker& worker = m_site.fleet[index];
    m_router.refresh(index);
    if (worker.isUp) {
        for (const int slot : std::exchange(m_unrouted, {}))
            route(slot);
        admitToDecode();
        return;
    }
    m_site.stepper.rest(index);
    m_cache.forget(index);
    for (const int slot : worker.batcher.evacuate()) {
        Request& request = m_site.requests[slot];
        ++request.epoch;
        noteRestart(request, m_interruptions);
        record(slot, Leg::Queue);
        unseat(request);
        setStage(request, Stage::Waiting);
        route(slot);
    }
}

Totals Server::totals() const
{
    Totals totals = m_totals;
    totals.waitingS = gauge(Stage::Waiting).integral(nowS());
    totals.prefillingS = gauge(Stage::Prefilling).integral(nowS());
    totals.decodingS = gauge(Stage::Decoding).integral(nowS());
    totals.cacheBusyS = m_cache.busyS(nowS());
    totals.transferBusyS = m_kvLink.busyS(nowS());
    return totals;
}

double Server::kvUse() const
{
    double usedBytes = 0;
    double roomBytes = 0;
    for (const Role role : {Role::Decode, Role::Both, Role::Prefill})
        if (runsDecode(role) || roomBytes == 0)
            for (const int worker : m_router.workers(role)) {
                usedBytes += m_site.fleet[worker].batcher.usedBytes();
                roomBytes += m_site.fleet[worker].batcher.roomBytes();
            }
    return std::clamp(usedBytes / roomBytes, 0.0, 1.0);
}

} // namespace rackwright
