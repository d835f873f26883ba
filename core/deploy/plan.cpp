#include "core/deploy/plan.h"

#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/catalog/vendors.h"
#include "core/deploy/processes.h"
#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/design/speculation.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/engine/placement/power_on_state.h"
#include "core/engine/site/cache.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"

#include <QRegularExpression>

namespace rackwright::deploy {
namespace {

QString firstErrorText(const Evaluation& evaluation, const Design& design, const Catalog& catalog,
                       Id service)
{
    for (const Problem& problem : evaluation.problems)
        if (problem.severity == Severity::Error || problem.service == service)
            return problemText(problem, design, catalog);
    return {};
}

bool runsService(const Evaluation& evaluation, int service)
{
    return evaluation.runs() && evaluation.services[service].point;
}

/// The target that runs the pool's software, or else the first for its chip.
const Target* usualTarget(const PoolResult& pool, const Catalog& catalog)
{
    const QString vendor = vendorOf(catalog.accelerator(pool.acceleratorId));
    const Target* usual = nullptr;
    for (const Target& target : targets())
        if (!target.isOperator() && target.vendors.contains(vendor) &&
            (!usual || catalog.profiles.value(pool.profileId).software.contains(target.software)))
            usual = &target;
    return usual;
}

std::optional<Refused> chooseTarget(Plan& plan, const QList<PoolResult>& pools)
{
    const Target* usual = usualTarget(pools.first(), plan.catalog);
    plan.target = plan.request.target.isEmpty() ? usual : findTarget(plan.request.target);
    plan.engine = plan.target && plan.target->isOperator() ? usual : plan.target;
    for (const PoolResult& pool : pools) {
        const AcceleratorSpec& chip = plan.catalog.accelerator(pool.acceleratorId);
        const Target* own = usualTarget(pool, plan.catalog);
        if (!own || !plan.target)
            return Refused{
                Tr::tr("No target has launch files for %1.")
                    .arg(plan.catalog.accelerator((own ? pools.first() : pool).acceleratorId)
                             .name.text())};
        if (!plan.target->vendors.contains(vendorOf(chip)))
            return Refused{Tr::tr("The launch files for %1 do not cover %2. Choose %3.")
                               .arg(plan.target->name, chip.name.text(), own->name)};
    }
    plan.request.target = plan.target->id;
    return std::nullopt;
}

QList<PoolResult> workingPools(const Plan& plan)
{
    QList<PoolResult> pools = plan.result().pools;
    pools.removeIf([](const PoolResult& pool) { return pool.workers == 0; });
    return pools;
}

QList<PinnedLayout> pinsOf(const QList<PoolResult>& pools)
{
    return mapped(pools, [](const PoolResult& pool) {
        return PinnedLayout{pool.role, pool.acceleratorId, pool.layout,
                            static_cast<int>(pool.firstRanks.size())};
    });
}

/// Each server means something else by its share of memory, so a share that was typed for another
/// is not copied. It only allows this one's to be raised as far as the layouts need.
bool runsWith(Plan& plan, const QList<PinnedLayout>& pinned, bool mayRaiseShare)
{
    const auto tryShare = [&](std::optional<double> share) {
        Service& service = plan.design.services[plan.request.service];
        service.software = plan.engine->software;
        service.pinned = pinned;
        service.memoryShare = share;
        plan.evaluation = evaluateWithoutCurves(plan.design, plan.catalog);
        return runsService(plan.evaluation, plan.request.service);
    };
    if (tryShare({}))
        return true;
    std::optional<double> needed;
    for (const Problem& problem : std::as_const(plan.evaluation.problems))
        if (problem.service == plan.service().id && problem.fix &&
            problem.fix->kind == Fix::Kind::SetMemoryShare)
            needed = std::max(needed, std::optional(problem.fix->value));
    return mayRaiseShare && needed && tryShare(needed);
}

/// The layouts stay if the target's software runs them. Otherwise those that are not pinned are
/// chosen again.
std::optional<Refused> switchSoftware(Plan& plan)
{
    const Service given = plan.service();
    const QList<PoolResult> pools = workingPools(plan);
    const auto other = std::ranges::find_if(pools, [&](const PoolResult& pool) {
        return !plan.catalog.profiles.value(pool.profileId)
                    .software.contains(plan.engine->software);
    });
    if (other == pools.end())
        return std::nullopt;
    const QString planned = plan.catalog.profiles.value(other->profileId).name.text();
    if (runsWith(plan, pinsOf(pools), given.memoryShare.has_value()))
        plan.notes.append(Tr::tr("The layouts were planned for %1. The figures here are those of "
                                 "the same layouts on %2.")
                              .arg(planned, plan.engine->name));
    else if (runsWith(plan, given.pinned, given.memoryShare.has_value()))
        plan.notes.append(Tr::tr("%2 cannot run the layouts that were planned for %1, so they were "
                                 "chosen again. The layouts and figures here are not the design's.")
                              .arg(planned, plan.engine->name));
    else
        return Refused{
            paragraphOf({Tr::tr("%1 cannot run this service.").arg(plan.engine->name),
                         firstErrorText(plan.evaluation, plan.design, plan.catalog, given.id)})};
    if (given.memoryShare && given.memoryShare != plan.service().memoryShare)
        plan.notes.append(Tr::tr("The memory share was typed for %1, and means something else to "
                                 "%2. It is not copied.")
                              .arg(planned, plan.engine->name));
    return std::nullopt;
}

std::optional<Refused> nameCheckpoints(Plan& plan)
{
    static const QRegularExpression unsafe(R"(^-|\p{C}|[\x{2028}\x{2029}])");
    static const QRegularExpression odd("[^a-z0-9._-]+");
    Request& request = plan.request;
    const QString stem = "/models/" + plan.model().id.toLower().replace(odd, "-") + '-';
    for (const auto& [name, usual] :
         {std::pair(&request.checkpoint,
                    stem + choiceName(plan.pools.first().result.weights, stored::weightFormats)),
          {&request.draftCheckpoint, stem + "eagle3"},
          {&request.image,
           plan.target->image.isEmpty()
               ? QString()
               : plan.target->image.arg(plan.engine->id == "trtllm" ? "tensorrtllm"
                                                                    : plan.engine->id)}}) {
        *name = name->trimmed().isEmpty() ? usual : name->trimmed();
        if (name->contains(unsafe))
            return Refused{Tr::tr("A checkpoint or an image cannot begin with a hyphen, or hold a "
                                  "control character. Write a path as ./NAME.")};
    }
    return std::nullopt;
}

std::optional<Refused> checkPools(const Plan& plan)
{
    const PoolResult& first = plan.pools.first().result;
    for (const PlannedPool& pool : plan.pools) {
        if (isAggregated(pool.result.role) != isAggregated(first.role))
            return Refused{Tr::tr("No router takes aggregated workers beside those for prefill and "
                                  "decode. Give the service one kind or the other.")};
        if (pool.result.weights != first.weights || pool.result.kv != first.kv)
            return Refused{
                Tr::tr("The service's pools use different number formats, but its workers need one "
                       "checkpoint and one KV format. Choose both in the service.")};
    }
    return std::nullopt;
}

/// A server has no budget that it shares out, so a pool that a budget slows gets a fixed cap.
void setCaps(Plan& plan)
{
    bool isFixed = false;
    for (PlannedPool& pool : plan.pools) {
        const AcceleratorSpec& chip = plan.catalog.accelerator(pool.result.acceleratorId);
        const std::optional<PowerLimit> cap = capOn(plan.design.site, pool.result.role);
        double watts = cap ? cap->setW : chip.tdpW.value;
        if (pool.result.clock < 1 && std::ranges::any_of(
                                         plan.evaluation.bindingLimits,
                                         [](const BindingLimit& limit) {
                                             return limit.clock < 1 &&
                                                    limit.kind != LimitKind::AcceleratorCap &&
                                                    limit.kind != LimitKind::RoleCap;
                                         })) {
            watts = std::min(watts, std::max(pool.result.wattsPerAccelerator, chip.minCapW.value));
            isFixed = true;
        }
        if (watts < chip.tdpW.value)
            pool.capW =
                static_cast<int>(std::max(std::floor(watts), std::ceil(chip.minCapW.value)));
        if (pool.capW && vendorOf(chip) != "nvidia")
            plan.notes.append(Tr::tr("Cap each %1 of the pool %2 at %3 with its vendor's tool. No "
                                     "command for that was checked.")
                                  .arg(chip.name.text(), pool.name, wattsText(*pool.capW)));
    }
    const PowerResult site = plan.evaluation.power.value(plan.design.site.id);
    if (isFixed)
        plan.notes.append(Tr::tr(
            "The plan shares a power budget as the load moves. The files use fixed caps at the "
            "planned mean draw, which cannot lend idle watts, so they may deliver less."));
    else if (site.provisionedW < site.peakW && std::ranges::any_of(
                                                   plan.evaluation.power,
                                                   [](const PowerResult& node) {
                                                       return node.limitW &&
                                                              node.limitKind != LimitKind::Shelves;
                                                   }))
        plan.notes.append(Tr::tr("Nothing in the files enforces the design's power budgets. They "
                                 "hold at the planned load, but are below the hardware's peak."));
}

/// A worker can use its own trays' memory. The rest of a pool needs a store.
void setHostCaches(Plan& plan)
{
    const Inventory inventory(plan.design, plan.catalog);
    const Deployment deployment(inventory, everythingPowered(inventory));
    const auto [own, hostBytes, ssdBytes] = Cache(deployment).roomBytes(plan.request.service);
    double leftBytes = hostBytes;
    double readers = 0;
    for (const PlannedPool& pool : std::as_const(plan.pools))
        readers += runsPrefill(pool.result.role) ? pool.workers * pool.result.layout.ranks() : 0;
    for (PlannedPool& pool : plan.pools) {
        if (!runsPrefill(pool.result.role))
            continue;
        const double share =
            plan.catalog.profiles.value(pool.result.profileId)
                .parameters.value("host_cache_share", ProfileParameters().hostCacheShare);
        const QSet<Id> trays(pool.result.packageTrays.begin(), pool.result.packageTrays.end());
        double bytes = hostBytes / readers;
        for (const TrayEntry& entry : inventory.trays)
            if (trays.contains(entry.tray->id))
                bytes = std::min(bytes, entry.tray->cache && canBePooled(*entry.spec)
                                            ? share * entry.spec->storageGB->value * 1e9 /
                                                  entry.accelerators / entry.chips[0]->ranks
                                            : 0);
        pool.hostCacheBytesPerRank = bytes;
        leftBytes -= bytes * pool.workers * pool.result.layout.ranks();
    }
    if (plan.result().cacheHitRate > 0 && leftBytes + ssdBytes > 0.01 * hostBytes)
        plan.notes.append(Tr::tr("Of the planned prefix cache, %1 are on other trays. That needs a "
                                 "shared store, such as Mooncake or LMCache, which is not set up.")
                              .arg(bytesText(leftBytes + ssdBytes)));
}

void addNotes(Plan& plan)
{
    const Service& service = plan.service();
    QStringList first;
    for (const PlannedPool& pool : std::as_const(plan.pools)) {
        const AcceleratorSpec& chip = plan.catalog.accelerator(pool.result.acceleratorId);
        if (chip.projected)
            first.append(Tr::tr("%1 is projected hardware, and no server supports it yet. The "
                                "files show what today's options would be.")
                             .arg(chip.name.text()));
        if (pool.result.layout.sequence > 1)
            plan.notes.append(
                Tr::tr("Sequence parallelism is written as context parallelism, which is the "
                       "nearest option, and which not every model has."));
        if (pool.nodes() > 1 && !plan.engine->hasProcessForEachGroup &&
            !plan.target->isOperator() &&
            std::ranges::adjacent_find(pool.processes, [](const Process& a, const Process& b) {
                return a.worker == b.worker && a.host == b.host;
            }) != pool.processes.end())
            plan.notes.append(
                Tr::tr("The workers of the pool %1 do not divide evenly over trays, so a tray runs "
                       "several of a worker's nodes. Degrees that fill whole trays are safer.")
                    .arg(pool.name));
        if (pool.result.stranded > 0)
            plan.notes.append(Tr::tr("Accelerators of the pool %1 that are in no worker: %2.")
                                  .arg(pool.name, countText(pool.result.stranded)));
    }
    if (!plan.result().point->meetsTargets)
        first.append(Tr::tr("With %1, the service misses its targets at its planned load.")
                         .arg(plan.engine->name));
    if (service.phases != Phases::Both)
        plan.notes.append(Tr::tr("The service has only one phase. Its workers need those of the "
                                 "other phase, and a router for both."));
    if (service.techniques.perfectExpertBalance && plan.model().moeLayers > 0)
        plan.notes.append(Tr::tr(
            "The plan assumes a perfectly even load on the experts, which no option gives."));
    if (!plan.evaluation.offTrays.isEmpty() || !plan.evaluation.offCopies.isEmpty())
        plan.notes.append(Tr::tr("The plan leaves some trays switched off for lack of power. They "
                                 "get no worker, and must stay off."));
    plan.notes = first + plan.notes;
}

} // namespace

const PlannedPool* Plan::poolOf(Role role) const
{
    const auto found =
        std::ranges::find(pools, role, [](const PlannedPool& pool) { return pool.result.role; });
    return found == pools.end() ? nullptr : &*found;
}

Expected<Plan, Refused> planOf(const Design& design, const Catalog& catalog, Request request)
{
    Plan plan{.request = std::move(request),
              .catalog = catalog,
              .design = design,
              .evaluation = evaluateWithoutCurves(design, catalog)};
    if (!runsService(plan.evaluation, plan.request.service))
        return Refused{
            paragraphOf({Tr::tr("The service cannot run, so there is nothing to launch."),
                         firstErrorText(plan.evaluation, design, catalog, plan.service().id)}),
            true};
    if (const auto refused = chooseTarget(plan, workingPools(plan)))
        return *refused;
    if (const auto refused = switchSoftware(plan))
        return *refused;
    const QList<PoolResult> pools = workingPools(plan);
    plan.design.services[plan.request.service].pinned = pinsOf(pools);
    for (const PoolResult& pool : pools) {
        const bool isAlone = std::ranges::count(pools, pool.role, &PoolResult::role) == 1;
        const QString role =
            isAggregated(pool.role) ? "worker" : choiceName(pool.role, stored::roles);
        plan.pools.append(
            {isAlone ? role : role + '-' + QString::number(plan.pools.size() + 1), pool});
    }
    for (const auto step : {placeProcesses, nameCheckpoints})
        if (const auto refused = step(plan))
            return *refused;
    if (const auto refused = checkPools(plan))
        return *refused;
    setCaps(plan);
    setHostCaches(plan);
    addNotes(plan);
    return plan;
}

QString vendorOf(const AcceleratorSpec& chip)
{
    for (const Vendor& vendor : vendors())
        if (vendor.families.contains(chip.family))
            return vendor.id;
    return {};
}

} // namespace rackwright::deploy
