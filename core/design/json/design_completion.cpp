#include "core/design/json/design_completion.h"

#include "core/catalog/checks.h"
#include "core/catalog/design_causes.h"
#include "core/catalog/equipment.h"
#include "core/catalog/ranges.h"
#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/formats/input_causes.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace rackwright {
namespace {

using Finding = std::optional<InputError>;

QString idText(Id id)
{
    return QString::number(static_cast<int>(id));
}

InputError tooManyRacks(const QString& place)
{
    return {DesignCause::TooManyRacks, {QString::number(ranges::maxRacks)}, place};
}

/// Calls `check(item)` on each item until one fails, and puts the item's place before the error's.
template <typename Item, typename Check>
Finding each(const char* key, QList<Item>& items, Check check)
{
    for (qsizetype index = 0; index < items.size(); ++index) {
        if (Finding error = check(items[index])) {
            error->place.prepend(QString(".%1[%2]").arg(key).arg(index));
            return error;
        }
    }
    return std::nullopt;
}

Finding under(const char* key, Finding error)
{
    if (error)
        error->place.prepend('.' + QString(key));
    return error;
}

/// Calls `visit(id)` on the id of everything in the design, until one call fails.
template <typename Visit>
Finding eachId(Design& design, Visit visit)
{
    const auto leaf = [&](auto& item) { return visit(item.id); };
    const auto branch = [&](const char* key, auto children, auto next) {
        return [&visit, key, children, next](auto& item) {
            Finding error = visit(item.id);
            return error ? error : each(key, item.*children, next);
        };
    };
    const auto rack = branch("trays", &Rack::trays, leaf);
    const auto block = branch("racks", &Block::racks, rack);
    const auto group = branch("blocks", &PowerGroup::blocks, block);
    if (Finding error = under("site", branch("groups", &Site::groups, group)(design.site)))
        return error;
    if (Finding error = each("services", design.services, leaf))
        return error;
    return under("network", each("domains", design.network.domains, leaf));
}

/// A wrong reference must not come true through an id that is only about to be given out.
void reserveReferences(Design& design, const QList<SystemOrder>& orders)
{
    const auto reserve = [&](Id id) {
        design.lastId = std::max(design.lastId, static_cast<int>(id));
    };
    for (const ScaleUpDomain& domain : std::as_const(design.network.domains))
        std::ranges::for_each(domain.racks, reserve);
    forEachTray(design, [&](const Location& at) {
        std::ranges::for_each(at.tray->roles, reserve, &Assignment::service);
    });
    std::ranges::for_each(orders, reserve, &SystemOrder::service);
    std::ranges::for_each(design.scenario.incidents, reserve, &Incident::item);
    reserve(design.scenario.traceService);
}

Finding completeIds(Design& design)
{
    QSet<Id> seen;
    Finding error = eachId(design, [&](Id id) -> Finding {
        if (id != Id::None && seen.contains(id))
            return InputError{FileCause::DuplicateId, {idText(id)}, ".id"};
        seen.insert(id);
        design.lastId = std::max(design.lastId, static_cast<int>(id));
        return std::nullopt;
    });
    if (error)
        return error;
    return eachId(design, [&](Id& id) -> Finding {
        if (id == Id::None)
            id = design.newId();
        return std::nullopt;
    });
}

Finding checkService(Service& service, const Catalog& catalog)
{
    if (Finding error = checkEntry(catalog.models, service.modelId, ".model"))
        return error;
    QList<std::pair<Role, QString>> pools;
    return each("pinned", service.pinned, [&](const PinnedLayout& pinned) -> Finding {
        if (pools.contains(std::pair(pinned.role, pinned.acceleratorId)))
            return InputError{DesignCause::DuplicatePin};
        pools.append({pinned.role, pinned.acceleratorId});
        return checkEntry(catalog.accelerators, pinned.acceleratorId, ".accelerator");
    });
}

Finding completeServiceId(Id& service, const Design& design)
{
    if (service == Id::None)
        service = design.services.first().id;
    if (findService(design, service))
        return std::nullopt;
    return InputError{DesignCause::UnknownService, {idText(service)}, ".service"};
}

Finding completeRack(Rack& rack, const Design& design, const Catalog& catalog)
{
    SystemRack plain{.rackId = rack.specId};
    Finding error = each("trays", rack.trays, [&](Tray& tray) {
        if (tray.roles.isEmpty() && catalog.trays.contains(tray.specId))
            tray.roles.fill({Role::Both}, catalog.tray(tray.specId).accelerators.size());
        plain.trays.append(
            {tray.specId, tray.position, QList<Role>(tray.roles.size()), tray.cache});
        return each("roles", tray.roles, [&](Assignment& given) {
            const int most = catalog.trays.value(tray.specId)
                                 .accelerators.value(&given - tray.roles.constData())
                                 .count -
                             1;
            if (given.prefilling > std::max(0, most))
                return Finding(
                    InputError{FileCause::OutOfRange,
                               {QString::number(given.prefilling), "0", QString::number(most)},
                               ".prefill_accelerators"});
            return given.role == Role::Spare ? Finding() : completeServiceId(given.service, design);
        });
    });
    std::ranges::sort(rack.trays, {}, &Tray::position);
    return error ? error : checkRack(plain, catalog, {});
}

Finding completeRacks(Design& design, const Catalog& catalog)
{
    int count = 0;
    return under("site", each("groups", design.site.groups, [&](PowerGroup& group) {
                     return each("blocks", group.blocks, [&](Block& block) {
                         return each("racks", block.racks, [&](Rack& rack) -> Finding {
                             if (++count > ranges::maxRacks)
                                 return tooManyRacks({});
                             return completeRack(rack, design, catalog);
                         });
                     });
                 }));
}

Finding completeDomains(Design& design)
{
    QHash<Id, Id> blockOfRack;
    forEachRack(design, [&](const Location& at) { blockOfRack.insert(at.rack->id, at.block->id); });
    QSet<Id> placed;
    const auto check = [&](const ScaleUpDomain& domain) -> Finding {
        for (const Id rack : domain.racks) {
            if (!blockOfRack.contains(rack))
                return InputError{DesignCause::UnknownRack, {idText(rack)}};
            if (placed.contains(rack))
                return InputError{DesignCause::RackInTwoDomains, {idText(rack)}};
            if (blockOfRack.value(rack) != blockOfRack.value(domain.racks.first()))
                return InputError{DesignCause::DomainAcrossBlocks};
            placed.insert(rack);
        }
        return std::nullopt;
    };
    if (Finding error = under("network", each("domains", design.network.domains, check)))
        return error;
    forEachRack(design, [&](const Location& at) {
        if (!placed.contains(at.rack->id))
            design.network.domains.append({design.newId(), {at.rack->id}});
    });
    return std::nullopt;
}

Finding addOrdered(Design& design, SystemOrder order, const Catalog& catalog)
{
    if (Finding error = checkEntry(catalog.systems, order.systemId, ".system"))
        return error;
    if (Finding error = completeServiceId(order.service, design))
        return error;
    EditResult added = addSystem(std::move(design), catalog, order.systemId, order.service);
    if (!added)
        return tooManyRacks({});
    design = std::move(added->design);

    Block& block = design.site.groups.last().blocks.last();
    block.copies = order.copies;
    QList<Tray*> compute;
    for (Rack& rack : block.racks)
        for (auto tray = rack.trays.rbegin(); tray != rack.trays.rend(); ++tray)
            if (!tray->roles.isEmpty())
                compute.append(&*tray);
    for (Tray* tray : std::as_const(compute))
        tray->cache = order.cache.value_or(tray->cache);

    qsizetype given = 0;
    for (const SystemOrder::RoleRun& run : std::as_const(order.roles)) {
        if (!run.acceleratorId.isEmpty())
            if (Finding error = checkEntry(catalog.accelerators, run.acceleratorId, ".roles"))
                return error;
        for (Tray* tray : compute.mid(given, run.trays))
            for (qsizetype group = 0; group < tray->roles.size(); ++group)
                if (run.acceleratorId.isEmpty() ||
                    catalog.tray(tray->specId).accelerators[group].acceleratorId ==
                        run.acceleratorId)
                    tray->roles[group] = {run.role,
                                          run.role == Role::Spare ? Id::None : order.service};
        given += run.trays;
    }
    if (given != 0 && given != compute.size())
        return InputError{DesignCause::RoleRunCount,
                          {QString::number(given), QString::number(compute.size())},
                          ".roles"};
    return std::nullopt;
}

} // namespace

std::optional<InputError> completeDesign(Design& design, QList<SystemOrder> orders,
                                         const Catalog& catalog)
{
    if (design.site.groups.isEmpty())
        design.site.groups.append(PowerGroup{});
    if (design.services.isEmpty())
        design.services.append(Service{});

    reserveReferences(design, orders);
    Finding error = completeIds(design);
    for (Incident& incident : design.scenario.incidents)
        if (incident.kind == Incident::Kind::Budget && incident.item == Id::None)
            incident.item = design.site.id;
    if (!error)
        error = each("services", design.services,
                     [&](Service& service) { return checkService(service, catalog); });
    if (!error)
        error = under("economics",
                      each("prices", design.economics.prices, [&](const TypedPrice& price) {
                          return checkPricedItem(price.itemId, catalog, ".item");
                      }));
    if (!error)
        error = checkEquipment(catalog, EquipmentKind::Switch, design.network.fabric.switchId,
                               ".network.fabric.switch");
    if (!error)
        error = checkEquipment(catalog, EquipmentKind::Cdu, design.hall.cduId, ".hall.cdu");
    if (!error)
        error = completeRacks(design, catalog);
    if (!error)
        error = completeDomains(design);
    if (!error)
        error = each("systems", orders,
                     [&](const SystemOrder& order) { return addOrdered(design, order, catalog); });
    return error;
}

} // namespace rackwright
