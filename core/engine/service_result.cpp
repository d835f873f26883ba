#include "core/engine/service_result.h"

#include "core/base/mapped.h"
#include "core/catalog/ranges.h"
#include "core/engine/network_loads.h"
#include "core/engine/placement/confidence.h"
#include "core/engine/queueing/steady_state.h"

#include <set>

namespace rackwright {
namespace {

constexpr int curvePoints = 36;
/// A curve ends at so many times the users who saturate the service. Any more only queue.
constexpr double mostOnCurve = 20;
/// A pool has room for more load if it works at less than this share of its highest rate.
constexpr double nearlyFull = 0.9;
/// Too many people evict each other, or time out. A curve ends where it has fallen to this share.
constexpr double collapsedShare = 0.85;

/// From one user to past saturation, evenly on a log axis and closer together around the knee.
QList<Load> closedLoads(const OperatingPoint& saturated, const OperatingPoint& current)
{
    const double most =
        std::min(ranges::users.max, std::max({8.0, 2 * saturated.people, 1.3 * current.people}));
    std::set<int> users;
    const auto add = [&](double count) {
        users.insert(static_cast<int>(std::lround(std::clamp(count, 1.0, most))));
    };
    for (int step = 0; step < curvePoints; ++step)
        add(std::pow(most, step / (curvePoints - 1.0)));
    for (const double share : {0.7, 0.8, 0.9, 0.95, 1.0, 1.05, 1.1, 1.2})
        add(share * saturated.people);
    add(current.people);
    return mapped(users, [](int count) { return Load{LoadKind::Users, count}; });
}

/// From about one user to the brink of saturation, beyond which the queue has no bound.
QList<Load> openLoads(const OperatingPoint& saturated, const OperatingPoint& current, double loneS)
{
    constexpr std::array knee{0.4, 0.5,  0.6,  0.7,   0.76, 0.82, 0.87,
                              0.9, 0.93, 0.95, 0.965, 0.98, 0.99};
    constexpr int steps = curvePoints - knee.size();
    const double least = std::min(1 / loneS / saturated.requestsPerS, knee.front() / 10);
    std::set<double> rates{current.requestsPerS};
    const auto add = [&](double share) {
        const double rate = share * saturated.requestsPerS;
        if (std::abs(rate / current.requestsPerS - 1) > 1e-3)
            rates.insert(rate);
    };
    for (int step = 0; step < steps; ++step)
        add(least * std::pow(knee.front() / least, 1.0 * step / steps));
    std::ranges::for_each(knee, add);
    return mapped(rates, [](double rate) {
        return Load{.kind = LoadKind::RequestRate, .requestsPerS = rate};
    });
}

QList<OperatingPoint> curveOf(const PlacedDeployment& placement, Loads loads, const SiteState& own,
                              qsizetype index, const std::stop_token& stop)
{
    if (stop.stop_requested())
        return {};
    const ServiceModel& model = placement.services()[index].model;
    const OperatingPoint& current = own.services[index].point;
    const bool hasOwnRate = loads[index].kind == LoadKind::RequestRate;
    loads[index] = {LoadKind::Offline};
    const OperatingPoint saturated = solveAgain(placement, loads, own, index).services[index].point;
    const QList<Load> along =
        isOpenLoop(*model.service)
            ? openLoads(saturated, current, 1 / SteadyState(model).withUsers(1).point.requestsPerS)
            : closedLoads(saturated, current);
    QList<OperatingPoint> curve;
    double mostPerS = 0;
    for (const Load& load : along) {
        if (stop.stop_requested())
            break;
        loads[index] = load;
        const bool isOwn = load.kind == LoadKind::RequestRate &&
                           load.requestsPerS == current.requestsPerS && hasOwnRate;
        const SiteState state = isOwn ? own : solveAgain(placement, loads, own, index);
        const OperatingPoint point = pointOf(placement, state, index);
        mostPerS = std::max(mostPerS, point.inputTokensPerS);
        if (state.services[index].overloaded ||
            point.people > mostOnCurve * std::max(current.people, saturated.people) ||
            (point.people > current.people && point.inputTokensPerS < collapsedShare * mostPerS))
            break;
        curve.append(point);
    }
    return curve;
}

StepExplanation explained(Role phase, double requests, double tokensEach, const StepCost& cost,
                          const AcceleratorSpec& chip)
{
    const double peakBytesPerS = chip.memoryTBPerS.value * 1e12;
    const double flops = cost.flops * chip.ranks;
    return {.phase = phase,
            .requests = requests,
            .tokens = requests * tokensEach,
            .weightsS = cost.weightsS,
            .kvS = cost.kvS,
            .activationsS = cost.memoryS - cost.weightsS - cost.kvS,
            .computeS = cost.computeS,
            .communicationS = cost.communicationS,
            .fixedS = cost.overheadS,
            .flopsPerByte = flops / (cost.peakMemoryS * peakBytesPerS),
            .achievedFlopsPerS = flops / cost.seconds(),
            .peakFlopsPerS = flops / cost.peakComputeS,
            .peakBytesPerS = peakBytesPerS};
}

/// Fills in the pool's steps, memory and use of compute and bandwidth from one of its classes.
void explain(PoolResult& pool, const WorkerClass& workers, const ClassState& state,
             const Prompt& prompt, Throttle throttle)
{
    const Job& job = workers.job();
    const AcceleratorSpec& chip = *job.chip;
    const Layout& layout = workers.worker().layout;
    if (runsPrefill(job.role)) {
        const StepLoad load = workers.chunkOf(prompt, state.prompts);
        pool.steps.append(explained(Role::Prefill, load.prompts, load.promptTokens,
                                    workers.step(load, throttle), chip));
    }
    if (runsDecode(job.role))
        pool.steps.append(explained(Role::Decode, std::max(1.0, state.batch / layout.pipeline),
                                    1 + job.draftTokens(),
                                    workers.decode(state.batch, throttle).step, chip));

    const MemoryFit& fit = workers.memory();
    const double held = runsDecode(job.role) ? state.batch : state.prompts * layout.pipeline;
    const double usedBytes =
        fit.kvRoomBytes * std::min(1.0, held / layout.data / fit.requestsPerGroup);
    pool.memory = {fit.weightBytes, usedBytes, fit.kvRoomBytes - usedBytes,
                   rankMemoryBytes(chip) - fit.weightBytes - fit.kvRoomBytes};
    if (const Workload& workload = job.service->workload;
        runsPrefill(job.role) && reuseOf(workload) > 0) {
        const double roomTokens =
            prefixRoomBytes(job, layout, reuseOf(workload)) / promptTokenBytes(job);
        const double tokens = workload.hasConversations()
                                  ? roomTokens
                                  : std::min(roomTokens, workload.prefixSetTokens / pool.workers);
        pool.memory.prefixBytes = std::min(pool.memory.kvFreeBytes,
                                           tokens / layout.data / workload.inputTokens *
                                               kvBytesPerRank(job, layout, workload.inputTokens));
    }
    pool.computeUse = state.activity.compute;
    pool.bandwidthUse = state.activity.memory;
}

PoolResult poolResult(const PlacedDeployment& placement, const PlacedService& service,
                      int poolIndex, const ServiceState& state, const PerClass<Throttle>& throttles)
{
    const Pool& pool = placement.deployment().pools[poolIndex];
    const Job& job = pool.job;
    PoolResult result{.role = job.role,
                      .acceleratorId = job.chip->id,
                      .profileId = pool.profile ? pool.profile->id : QString(),
                      .weights = job.formats.weights,
                      .kv = job.formats.kv,
                      .layout = *placement.layouts()[poolIndex],
                      .pinned = pool.pinned.has_value(),
                      .accelerators = pool.accelerators(),
                      .trays = trayIds(placement.inventory(), pool)};
    result.redundantExperts = redundantExperts(job, result.layout);
    result.expertsPerRank = job.model->moeLayers > 0 ? expertSlots(job, result.layout) : 0;
    result.packageTrays =
        mapped(pool.packages, [&](int tray) { return placement.inventory().trays[tray].tray->id; });
    for (const PlacedWorker& worker : placement.workers())
        if (worker.pool == poolIndex)
            result.firstRanks.append(worker.firstRank);

    ServiceModel alone{service.model.service, {}, service.model.cache};
    alone.cache.assumed = state.found;
    for (TierRead& read : alone.cache.reads)
        read.tokensPerS = TierRead().tokensPerS;
    PerClass<Throttle> ownThrottles;
    double requestsPerS = 0;
    qsizetype largest = -1;
    for (qsizetype each = 0; each < state.classes.size(); ++each) {
        if (service.poolOfClass[each] != poolIndex)
            continue;
        const WorkerClass& workers = service.model.classes[each];
        if (largest < 0 || workers.count() > service.model.classes[largest].count())
            largest = each;
        alone.classes.push_back(workers);
        ownThrottles.append(throttles[each]);
        requestsPerS += state.classes[each].requestsPerS;
        result.workers += workers.count();
        result.batchPerWorker += workers.count() * state.classes[each].batch;
        result.wattsPerAccelerator +=
            workers.count() * wattsAt(*job.chip, state.classes[each].draw.mean);
        result.clock = std::min(result.clock, throttles[each].level);
        result.spansScaleOut |= workers.worker().links.localRanks < result.layout.ranks();
        result.weightBytesPerRank = workers.memory().weightBytes;
        result.kvRoomBytesPerRank = workers.memory().kvRoomBytes;
        result.maxBatchPerWorker = runsDecode(job.role) ? workers.maxBatch() : 0;
    }
    explain(result, service.model.classes[largest], state.classes[largest], state.typicalPrompt,
            throttles[largest]);
    result.batchPerWorker /= result.workers;
    result.wattsPerAccelerator /= result.workers;
    result.stranded =
        result.accelerators - result.workers * result.layout.ranks() / job.chip->ranks;
    result.utilisation = std::min(
        1.0, requestsPerS / SteadyState(alone, ownThrottles).saturated().point.requestsPerS);
    return result;
}

bool keepsTraysOff(const Deployment& deployment, Id service)
{
    const Inventory& inventory = deployment.inventory;
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        if (deployment.copiesOn(tray) < inventory.blocks[entry.block]->copies &&
            std::ranges::count(entry.tray->roles, service, &Assignment::service) > 0)
            return true;
    }
    return false;
}

bool isSlowed(const PerClass<Throttle>& throttles)
{
    return std::ranges::any_of(throttles, [](Throttle throttle) { return throttle.level < 0.98; });
}

Bottleneck bottleneckOf(const PlacedDeployment& placement, const SiteState& state, qsizetype index)
{
    const PlacedService& service = placement.services()[index];
    const PerClass<Throttle> throttles = state.throttlesOf(service);
    const OperatingPoint& point = state.services[index].point;
    const LoadKind kind = service.model.service->load.kind;
    if ((kind == LoadKind::Users || kind == LoadKind::RequestRate) && point.meetsTargets &&
        !isSlowed(throttles) &&
        point.requestsPerS <
            nearlyFull *
                SteadyState(service.model, throttles).mostWithinTargets().point.requestsPerS)
        return Bottleneck::Load;
    return limitOf(placement, state, index);
}

} // namespace

Bottleneck limitOf(const PlacedDeployment& placement, const SiteState& state, qsizetype index)
{
    const PlacedService& service = placement.services()[index];
    const PerClass<Throttle> throttles = state.throttlesOf(service);
    return isSlowed(throttles) || keepsTraysOff(placement.deployment(), service.model.service->id)
               ? Bottleneck::Power
               : SteadyState(service.model, throttles).bottleneck(state.services[index]);
}

OperatingPoint pointOf(const PlacedDeployment& placement, const SiteState& state, qsizetype index)
{
    const PlacedService& service = placement.services()[index];
    double working = 0;
    for (const PlacedService& each : placement.services())
        working += each.accelerators;
    const double share = service.accelerators / working;

    const LinearPower& site = placement.power().site();
    OperatingPoint point = state.services[index].point;
    point.drawnW = share * site.idleW;
    for (const LinearPower::Term& term : site.terms) {
        const int own = term.workerClass - service.firstClass;
        if (own >= 0 && own < std::ssize(service.model.classes))
            point.drawnW += term.watts * state.drawShares[term.workerClass];
    }
    point.accelerators = share * placement.deployment().poweredAccelerators;
    point.provisionedW = share * placement.inventory().provisionedW;
    point.facilityW = point.drawnW * placement.design().site.pue;
    return point;
}

ServiceResult serviceResult(const PlacedDeployment& placement, const Loads& loads,
                            const SiteState& state, qsizetype index, const std::stop_token& stop)
{
    const PlacedService& service = placement.services()[index];
    const ServiceState& solved = state.services[index];
    const PerClass<Throttle> throttles = state.throttlesOf(service);

    ServiceResult result{.service = service.model.service->id,
                         .point = pointOf(placement, state, index),
                         .curve = curveOf(placement, loads, state, index, stop),
                         .cacheHitRate = sumOf(solved.hitRates),
                         .hitRateByTier = solved.hitRates,
                         .bottleneck = bottleneckOf(placement, state, index),
                         .confidence = Confidence::Calibrated,
                         .powerConfidence = Confidence::Calibrated};
    if (loads[index].kind == LoadKind::Offline) {
        result.point->ttftS = result.point->ttftMeanS = result.point->ttftAtPercentileS =
            std::nullopt;
        for (OperatingPoint& point : result.curve)
            point.meetsTargets = true;
    }
    if (result.point->ttftS)
        result.ttftSplit = solved.ttftSplit;
    double transfersPerS = 0;
    for (qsizetype each = 0; each < solved.classes.size(); ++each)
        if (service.model.classes[each].job().role == Role::Prefill)
            transfersPerS += solved.classes[each].requestsPerS;
    if (const std::optional<KvTransfer>& transfer = service.kvTransfer)
        result.kvTransfer = {transfer->scaleUpShare, transfer->bytesPerRequest,
                             transfer->bytesPerRequest * transfersPerS, transfer->passage.latencyS,
                             transfersPerS / transfer->passage.requestsPerS};

    result.loads = networkLoadsOf(placement, service, solved, result.kvTransfer);
    for (const int poolIndex : std::set(service.poolOfClass.begin(), service.poolOfClass.end())) {
        result.pools.append(poolResult(placement, service, poolIndex, solved, throttles));
        const auto confidence = [&](Aspect aspect) {
            return confidenceOf(aspect, placement.inventory().catalog,
                                placement.deployment().pools[poolIndex], result.pools.last());
        };
        result.confidence = std::max(result.confidence, confidence(Aspect::Speed));
        result.powerConfidence = std::max(result.powerConfidence, confidence(Aspect::Power));
    }
    result.bands = Bands{};
    for (const int poolIndex : service.poolOfClass)
        result.bands = widest(result.bands, bandsOf(placement.deployment().pools[poolIndex],
                                                    result.confidence, result.powerConfidence));
    return result;
}

} // namespace rackwright
