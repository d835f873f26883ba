#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/pages/service_pickers.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

namespace rackwright {
namespace {

/// The selected accelerators of one kind.
struct Kind {
    QString acceleratorId;
    int count = 0;
    int inTray = 0;                             ///< the fewest that one of the trays has
    Bound<int> prefilling;                      ///< in each tray that decodes
    QMap<std::pair<Role, Id>, QList<Id>> trays; ///< by role and service
};

/// Gives each tray what `change` makes of its own assignment, so that setting the role of mixed
/// trays keeps their services, and the other way round.
Objection reassign(Page& page, const QString& step, const Kind& kind,
                   const std::function<Assignment(Assignment)>& change)
{
    EditResult result = Edited{page.design()};
    for (const auto& [now, trays] : kind.trays.asKeyValueRange()) {
        const Assignment next = change({now.first, now.second});
        if (result)
            result = setRole(result->design, page.catalog(), trays, next.role, next.service,
                             kind.acceleratorId);
    }
    return page.apply(step, result);
}

void describeKind(Form& section, Page& page, const Kind& kind)
{
    Bound<Role> role;
    Bound<Id> service;
    for (const auto& now : kind.trays.keys()) {
        gather(role, now.first, now == kind.trays.firstKey());
        if (now.first != Role::Spare)
            gather(service, now.second, service.value == Id::None);
    }
    role.set = [&page, kind](const QString& step, Role chosen) {
        const Id painted = page.document().service().id;
        return reassign(page, step, kind, [&](Assignment now) {
            return chosen == Role::Spare
                       ? Assignment()
                       : Assignment{chosen, now.role == Role::Spare ? painted : now.service};
        });
    };
    service.set = [&page, kind](const QString& step, Id chosen) {
        return reassign(page, step, kind, [&](Assignment now) {
            return now.role == Role::Spare ? now : Assignment{now.role, chosen};
        });
    };

    const QString key = "role." + kind.acceleratorId;
    const AcceleratorSpec& chip = page.catalog().accelerator(kind.acceleratorId);
    Form& card =
        section.card(key + ".card", key, role.mixed ? colors::border : colors::of(role.value));
    card.add<Heading>(key + ".title",
                      {QString("%1 × %2").arg(countText(kind.count), chip.name.text())});
    Options<Role> roles;
    for (const Role option : {Role::Prefill, Role::Decode, Role::Both, Role::Spare})
        roles.append({option, roleName(option)});
    card.choice(
        key,
        {Tr::tr("Role"), Tr::tr("Prefill reads prompts, decode writes answers, and one pool can "
                                "do both. Spare accelerators idle.")},
        roles, role, Field::Shape::Wide);

    if (role.value == Role::Decode && !role.mixed && !service.mixed && kind.inTray > 1) {
        Bound<int> prefilling = kind.prefilling;
        prefilling.set = [&page, kind, owner = service.value](const QString& step, int count) {
            return page.apply(step, splitRoles(page.design(), page.catalog(), kind.trays.first(),
                                               count, owner, kind.acceleratorId));
        };
        card.number(key + ".prefilling",
                    {Tr::tr("Prefill per tray"),
                     Tr::tr("So many of each tray's accelerators prefill, and the rest decode.")},
                    {{0, kind.inTray - 1.0}, {}, Quantity::Count}, prefilling);
    }
    if (page.design().services.size() == 1 || service.value == Id::None)
        return;
    card.choice(key + ".service",
                {Tr::tr("Service"), Tr::tr("The service that these accelerators work for.")},
                serviceOptions(page), service, Field::Shape::Wide);
}

} // namespace

void describeRoles(Form& form, Page& page, const QList<Id>& trays)
{
    QList<Kind> kinds;
    QList<Id> stores;
    Bound<bool> cache;
    for (const Location& at : traysIn(page.design(), trays)) {
        const TraySpec& spec = page.catalog().tray(at.tray->specId);
        for (qsizetype index = 0; index < spec.accelerators.size(); ++index) {
            const AcceleratorGroup& group = spec.accelerators[index];
            auto kind = std::ranges::find(kinds, group.acceleratorId, &Kind::acceleratorId);
            if (kind == kinds.end())
                kind = kinds.insert(kinds.cend(), {group.acceleratorId});
            const Assignment& assignment = at.tray->roles[index];
            gather(kind->prefilling, assignment.prefilling, kind->count == 0);
            kind->inTray = kind->count == 0 ? group.count : std::min(kind->inTray, group.count);
            kind->count += group.count;
            kind->trays[{assignment.role, assignment.service}].append(at.tray->id);
        }
        if (spec.storageGB) {
            gather(cache, at.tray->cache, stores.isEmpty());
            stores.append(at.tray->id);
        }
    }
    if (kinds.isEmpty() && stores.isEmpty())
        return;
    Form* section = form.section("roles", {Tr::tr("Roles")});
    if (!section)
        return;

    for (const Kind& kind : kinds)
        describeKind(*section, page, kind);
    if (stores.isEmpty())
        return;
    cache.set = [&page, stores](const QString& /*step*/, bool on) {
        return page.apply(on ? Tr::tr("Add to the cache") : Tr::tr("Take out of the cache"),
                          setCache(page.design(), page.catalog(), stores, on));
    };
    section->add<CheckField>("cache",
                             {{kinds.isEmpty() ? Tr::tr("Storage is in the cache")
                                               : Tr::tr("Host memory is in the cache"),
                               Tr::tr("The cache keeps the KV of earlier prompts for all services. "
                                      "It helps only a workload with prefix reuse.")},
                              cache});
}

} // namespace rackwright
