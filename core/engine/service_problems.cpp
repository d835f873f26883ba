#include "core/engine/service_problems.h"

#include "core/catalog/catalog.h"

#include <cmath>

namespace rackwright {
namespace {

/// Some pauses are always too long for a cache. It is too small once the misses add this much to
/// the tokens that must be computed anyway.
constexpr double toleratedMisses = 0.25;
/// Likewise for requests that stand alone.
constexpr double unnoticedMisses = 0.005;

/// To two significant digits, for a value that a fix types in.
template <typename Rounding>
double twoDigits(double value, Rounding round)
{
    const double unit = std::pow(10, std::floor(std::log10(value)) - 1);
    return QString::number(round(value / unit) * unit, 'g', 2).toDouble();
}

void addLoadProblems(QList<Problem>& problems, const Service& service, const ServiceState& state,
                     double atAnyLoad)
{
    const auto down = [](double value) { return std::floor(value); };
    const auto up = [](double value) { return std::ceil(value); };
    const auto add = [&](ProblemCode code, Severity severity, const QList<double>& values,
                         Fix::Kind kind, double value) {
        problems.append({.code = code,
                         .severity = severity,
                         .values = values,
                         .service = service.id,
                         .fix = Fix{.kind = kind, .service = service.id, .value = value}});
    };

    const OperatingPoint& point = state.point;
    if (state.overloaded) {
        // At its very capacity a queue has no bound, so the fix stays under it.
        add(ProblemCode::Overloaded, Severity::Error,
            {service.load.requestsPerS, point.requestsPerS}, Fix::Kind::SetRequestRate,
            twoDigits(std::min(0.9, usableShare(service)) * point.requestsPerS, down));
        return;
    }
    if (service.load.kind == LoadKind::Offline)
        return;
    if (const double most = point.requestsPerS * std::exp(state.headroomMargin);
        state.headroomMargin < 0 && service.load.kind != LoadKind::MostWithinTargets) {
        add(ProblemCode::HeadroomMissed, Severity::Warning,
            {point.requestsPerS, most, *service.targets.headroom}, Fix::Kind::SetRequestRate,
            twoDigits(most, down));
        if (service.load.kind != LoadKind::RequestRate)
            problems.last().fix.reset();
    }
    if (state.ttftMargin < 0)
        add(ProblemCode::TtftTargetMissed, Severity::Warning,
            {*point.ttftAtPercentileS, *service.targets.ttftS, atAnyLoad, -state.ttftMargin},
            Fix::Kind::SetTtftTarget,
            twoDigits(*service.targets.ttftS / std::exp(state.ttftMargin), up));
    if (state.timeoutMargin < 0)
        problems.append({.code = ProblemCode::RequestsTimeOut,
                         .severity = Severity::Warning,
                         .values = {point.timedOutShare, *service.workload.timeoutS},
                         .service = service.id});
    if (state.speedMargin < 0)
        add(ProblemCode::SpeedTargetMissed, Severity::Warning,
            {*point.tokensPerSPerUserAtPercentile, *service.targets.tokensPerSPerUser, atAnyLoad,
             -state.speedMargin},
            Fix::Kind::SetSpeedTarget,
            twoDigits(*service.targets.tokensPerSPerUser * std::exp(state.speedMargin), down));
}

void addCacheProblems(QList<Problem>& problems, const PlacedDeployment& placement,
                      const PlacedService& placed, double hitRate)
{
    const Service& service = *placed.model.service;
    const double reuse = reuseOf(service.workload);
    const double tolerated =
        1e-9 +
        (1 - reuse) * (service.workload.hasConversations() ? toleratedMisses : unnoticedMisses);
    if (service.phases == Phases::DecodeOnly || hitRate >= reuse - tolerated)
        return;
    Problem problem{.code = ProblemCode::CacheTooSmall,
                    .severity = Severity::Warning,
                    .values = {hitRate, reuse, placement.cache().hasPool() ? 1.0 : 0.0},
                    .service = service.id};
    if (placed.model.cache.reachTokens.back() == 0) {
        problem.code = ProblemCode::NoCache;
        problem.values.clear();
    }
    if (placement.cache().hasPool()) {
        problems.append(problem);
        return;
    }
    // Host memory costs nothing, but it only helps if it holds more than the workers do.
    const Deployment& deployment = placement.deployment();
    const double hostShare = placed.model.classes.front().job().params.hostCacheShare;
    Fix join{.kind = Fix::Kind::JoinCache};
    double joinedBytes = 0;
    for (size_t tray = 0; tray < deployment.inventory.trays.size(); ++tray) {
        const TrayEntry& entry = deployment.inventory.trays[tray];
        if (!deployment.powerOn.powered[tray] || !canBePooled(*entry.spec) ||
            !std::ranges::count(entry.tray->roles, service.id, &Assignment::service))
            continue;
        join.targets.append(entry.tray->id);
        joinedBytes +=
            entry.spec->storageGB->value * 1e9 * hostShare * deployment.powerOn.copies[entry.block];
    }
    if (joinedBytes > placement.cache().roomBytes(placed.service).front())
        problem.fix = join;
    problems.append(problem);
}

void addLayoutProblems(QList<Problem>& problems, const Job& job, const PoolResult& pool)
{
    const auto add = [&](ProblemCode code, Severity severity, const QList<double>& values) {
        problems.append({.code = code,
                         .severity = severity,
                         .values = values,
                         .specId = job.chip->id,
                         .service = job.service->id,
                         .role = job.role});
    };
    if (const MemoryFit fit = memoryFit(job, pool.layout); fit.isMarginal())
        add(ProblemCode::MarginalFit, Severity::Warning, {fit.spareBytes(), MemoryFit::errorBytes});
    if (pool.pinned && pool.redundantExperts > job.service->techniques.redundantExperts)
        add(ProblemCode::ExpertsAdded, Severity::Note,
            {1.0 * pool.redundantExperts, 1.0 * job.model->experts, 1.0 * pool.layout.expert});
    if (job.hasDraftModel() && !job.service->techniques.acceptLength)
        problems.append({.code = ProblemCode::DraftModelAssumed,
                         .severity = Severity::Note,
                         .values = {tokensPerStepOf(job.service->techniques, job.draftTokens())},
                         .specId = job.model->id,
                         .service = job.service->id});
}

} // namespace

QList<Id> strandedTrays(const PlacedDeployment& placement, const Pool& pool)
{
    std::map<int, double> idle;
    for (const int tray : pool.packages)
        ++idle[tray];
    QList<Id> ids;
    for (auto& [tray, packages] : idle) {
        for (const Occupant& occupant : placement.occupants()[tray])
            packages -= occupant.chip == pool.job.chip ? occupant.packages : 0;
        if (packages > 1e-6)
            ids.append(placement.inventory().trays[tray].tray->id);
    }
    return ids;
}

QList<Problem> serviceProblems(const PlacedDeployment& placement, const PlacedService& placed,
                               const ServiceState& state,
                               const std::optional<ServiceState>& outOfReach,
                               const QList<PoolResult>& pools)
{
    const Service& service = *placed.model.service;
    QList<Problem> problems;
    addLoadProblems(problems, service, outOfReach.value_or(state), outOfReach ? 1 : 0);
    addCacheProblems(problems, placement, placed, sumOf(state.hitRates));

    const Catalog& catalog = placement.inventory().catalog;
    for (const PoolResult& result : pools) {
        const AcceleratorSpec& chip = catalog.accelerator(result.acceleratorId);
        const auto pool = std::ranges::find_if(placement.deployment().pools, [&](const Pool& each) {
            return each.service == placed.service && each.job.role == result.role &&
                   each.job.chip == &chip;
        });
        if (result.stranded > 0)
            problems.append(
                {.code = ProblemCode::Stranded,
                 .severity = result.stranded > 0.1 * result.accelerators ? Severity::Warning
                                                                         : Severity::Note,
                 .values = {std::ceil(result.stranded),
                            std::ceil(static_cast<double>(result.layout.ranks()) / chip.ranks)},
                 .specId = chip.id,
                 .service = service.id,
                 .role = result.role,
                 .culprits = strandedTrays(placement, *pool)});
        addLayoutProblems(problems, pool->job, result);
        if (pool->profile && pool->profile->needsRefit)
            problems.append({.code = ProblemCode::ProfileNeedsRefit,
                             .severity = Severity::Warning,
                             .specId = pool->profile->id});
        if (isAlwaysProjected(catalog, chip))
            problems.append({.code = ProblemCode::ProjectedHardware,
                             .severity = Severity::Note,
                             .specId = chip.id});
    }

    if (std::ranges::any_of(pools, [&](const PoolResult& pool) {
            return pool.weights != pools.first().weights || pool.kv != pools.first().kv;
        }))
        problems.append({.code = ProblemCode::MixedPrecision,
                         .severity = Severity::Warning,
                         .service = service.id});
    return problems;
}

} // namespace rackwright
