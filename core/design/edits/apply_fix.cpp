#include "core/design/edits/tree.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace rackwright {
namespace {

/// Deals the trays out in turn: to the racks that have such trays while they have room, and then
/// to all of them.
EditResult addTrays(Design design, const Catalog& catalog, const Fix& fix)
{
    const QList<Location> all = racksAround(design, fix.targets);
    QList<Location> alike = all;
    alike.removeIf([&](const Location& at) {
        return std::ranges::count(at.rack->trays, fix.specId, &Tray::specId) == 0;
    });
    const QList<QList<Id>> tiers{rackIds(alike), rackIds(all)};
    const Id service = findService(design, fix.service) ? fix.service : design.services.at(0).id;

    QList<Id> added;
    Refusal refusal{Refusal::Reason::NotFound};
    const auto wanted = [&] { return static_cast<double>(added.size()) < std::ceil(fix.value); };
    for (QList<Id> racks : tiers)
        while (wanted() && !racks.isEmpty()) {
            const Id rack = racks.takeFirst();
            const EditResult result = addTray(design, catalog, fix.specId, service, {rack});
            if (result) {
                design = result->design;
                added += result->selection;
                racks.append(rack);
            } else if (refusal.reason != Refusal::Reason::NoRoom) {
                refusal = result.error();
            }
        }
    if (added.isEmpty() || wanted())
        return refusal;
    if (catalog.tray(fix.specId).accelerators.isEmpty())
        return Edited{std::move(design), added};

    EditResult result = setRole(std::move(design), catalog, added, fix.role, fix.service);
    if (result)
        result->selection = added;
    return result;
}

EditResult setLimit(Design design, const Fix& fix, LimitKind kind)
{
    const auto set = [&](std::optional<double>& limit, Range range) -> EditResult {
        if (const auto refusal = tree::checkRange(fix.value, range))
            return *refusal;
        limit = fix.value;
        return Edited{std::move(design)};
    };
    Site& site = design.site;
    switch (kind) {
    case LimitKind::Budget: return setPowerLimit(std::move(design), fix.targets, fix.value);
    case LimitKind::Feed:
    case LimitKind::Cooling: return setRackLimit(std::move(design), fix.targets, kind, fix.value);
    case LimitKind::Shelves:
        return setSpareShelves(std::move(design), fix.targets, static_cast<int>(fix.value));
    case LimitKind::TrayReservation: return set(site.trayReservationW, ranges::trayReservationW);
    case LimitKind::AcceleratorCap: return set(site.acceleratorCapW, ranges::acceleratorCapW);
    case LimitKind::RoleCap: return set(site.roleLimits.of(fix.role).capW, ranges::acceleratorCapW);
    case LimitKind::RoleShare: return set(site.roleLimits.of(fix.role).share, ranges::roleShare);
    }
    Q_UNREACHABLE();
}

} // namespace

EditResult applyFix(Design design, const Catalog& catalog, const Fix& fix)
{
    const auto changeService = [&](auto change) -> EditResult {
        Service* service = tree::service(design, fix.service);
        if (!service)
            return Refusal{Refusal::Reason::NotFound};
        change(*service);
        return Edited{std::move(design)};
    };
    const auto changeWithin = [&](Range range, auto change) {
        const auto refusal = tree::checkRange(fix.value, range);
        return refusal ? *refusal : changeService(change);
    };
    using enum Fix::Kind;
    switch (fix.kind) {
    case SetRole:
        return setRole(std::move(design), catalog, fix.targets, fix.role, fix.service, fix.specId);
    case JoinCache: return setCache(std::move(design), catalog, fix.targets, true);
    case AddTrays: return addTrays(std::move(design), catalog, fix);
    case SetPowerLimit: return setLimit(std::move(design), fix, fix.limit);
    case SetAcceleratorCap:
        return setLimit(std::move(design), fix,
                        fix.limit == LimitKind::RoleCap ? fix.limit : LimitKind::AcceleratorCap);
    case SplitDomain: return splitDomains(std::move(design), fix.targets);
    case PinLayout:
    case UnpinLayout:
        return changeService([&](Service& service) {
            service.pinned.removeIf([&](const PinnedLayout& pinned) {
                return pinned.role == fix.role && pinned.acceleratorId == fix.specId;
            });
            if (fix.kind == PinLayout)
                service.pinned.append(
                    {fix.role, fix.specId, fix.layout,
                     fix.value > 0 ? std::optional(qRound(fix.value)) : std::nullopt});
        });
    case AutomaticFormats:
        return changeService([](Service& service) {
            service.weights.reset();
            service.kv.reset();
        });
    case SetFormats:
        return changeService([&](Service& service) {
            service.weights = fix.weights;
            service.kv = fix.kv;
        });
    case SwitchOffDrafts:
        return changeService([](Service& service) { service.techniques.draftTokens = 0; });
    case UseDraftModel:
        return changeService(
            [](Service& service) { service.techniques.speculation = Speculation::Eagle; });
    case PreferredSoftware:
        return changeService([](Service& service) { service.software.clear(); });
    case SetMemoryShare:
        return changeWithin(ranges::memoryShare,
                            [&](Service& service) { service.memoryShare = fix.value; });
    case SetRequestRate:
        return changeWithin(ranges::requestsPerS,
                            [&](Service& service) { service.load.requestsPerS = fix.value; });
    case SetTtftTarget:
        return changeWithin(ranges::ttftTargetS,
                            [&](Service& service) { service.targets.ttftS = fix.value; });
    case SetSpeedTarget:
        return changeWithin(ranges::speedTarget, [&](Service& service) {
            service.targets.tokensPerSPerUser = fix.value;
        });
    case LowerSiteBudget: return setPowerLimit(design, {design.site.id}, fix.value);
    case SetHallWidth: design.hall.widthM = fix.value; break;
    case SetHallDepth: design.hall.depthM = fix.value; break;
    case SetColdAisle: design.hall.coldAisleM = fix.value; break;
    case PutBack:
        design.hall.moves.removeIf(
            [units = std::set(fix.units.begin(), fix.units.end())](const FloorMove& move) {
                return units.contains(move.unit);
            });
        break;
    case AllowThreeTiers: design.network.fabric.allowsThreeTiers = true; break;
    }
    return Edited{std::move(design)};
}

} // namespace rackwright
