#include "core/calibration/run_cache.h"

#include "core/catalog/ranges.h"
#include "core/design/edits/edits.h"
#include "core/design/edits/slots.h"
#include "core/design/lookup.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/site/cache.h"

namespace rackwright {
namespace {

/// In racks of their own, with one tray for each compute tray: no run says that its store was the
/// limit.
EditResult withStore(Design design, const Catalog& catalog, TrayKind kind, qsizetype trays)
{
    const auto spec = std::ranges::find(catalog.trays, kind, &TraySpec::kind);
    const auto rack = std::ranges::find_if(catalog.racks, [&](const RackSpec& each) {
        return spec != catalog.trays.end() && !each.needsPowerShelves && mounts(*spec, each);
    });
    if (rack == catalog.racks.end())
        return Refusal{Refusal::Reason::NoRack};
    const int perRack = rack->units() / spec->units();
    EditResult result = Edited{std::move(design)};
    Id last = Id::None;
    for (qsizetype tray = 0; tray < trays && result; ++tray) {
        if (tray % perRack == 0) {
            result = addRack(result->design, catalog, rack->id);
            if (!result)
                break;
            last = result->selection.first();
        }
        result = addTray(result->design, catalog, spec->id, Id::None, {last});
    }
    return result;
}

/// 0 if the run cannot start.
double cachedTokens(const Design& design, const Catalog& catalog)
{
    const Inventory inventory(design, catalog);
    const Deployment deployment(inventory, everythingPowered(inventory));
    Layouts layouts;
    for (const Pool& pool : deployment.pools) {
        if (workableLayouts(pool).empty())
            return 0;
        layouts.push_back(pool.pinned);
    }
    const PoolSide readers = sideOf(deployment, layouts, 0, {Role::Prefill, Role::Both});
    return Cache(deployment, layouts).modelOf(0, readers).reachTokens.back();
}

} // namespace

Expected<Design, Refusal> withCacheOf(const Run& run, Design design, const Catalog& catalog)
{
    const double reuse = run.service.workload.cacheReuse;
    if (reuse == 0)
        return design;
    const RunTier tier = run.hitRate == 0.0 ? RunTier::None : run.cacheTier;
    design.services.first().techniques.acceleratorCache =
        tier == RunTier::Hbm || (tier != RunTier::None && run.hasPrefixSet);

    QList<Id> hosts;
    forEachTray(design, [&](const Location& at) {
        if (!at.tray->roles.isEmpty())
            hosts.append(at.tray->id);
    });
    EditResult cached = Edited{design};
    if (tier == RunTier::Dram || (tier == RunTier::Ssd && run.hasPrefixSet))
        cached = setCache(design, catalog, hosts, true);
    if (cached && (tier == RunTier::RemoteDram || tier == RunTier::Ssd))
        cached = withStore(cached->design, catalog,
                           tier == RunTier::Ssd ? TrayKind::Ssd : TrayKind::Memory, hosts.size());
    if (!cached)
        return cached.error();
    design = cached->design;

    if (tier != RunTier::None && (run.hitRate || !run.hasPrefixSet)) {
        double tokens =
            std::floor(cachedTokens(design, catalog) * reuse / run.hitRate.value_or(reuse));
        if (run.hasPrefixSet && run.hitRate == reuse)
            tokens = std::min(tokens, run.service.workload.prefixSetTokens);
        design.services.first().workload.prefixSetTokens =
            std::clamp(tokens, ranges::prefixSetTokens.min, ranges::prefixSetTokens.max);
    }
    return design;
}

} // namespace rackwright
