#include "core/design/edits/tree.h"

namespace rackwright {

EditResult setRole(Design design, const Catalog& catalog, const QList<Id>& items, Role role,
                   Id service, const QString& acceleratorId)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (role != Role::Spare && !findService(design, service))
        return Refusal{Refusal::Reason::NotFound};

    bool found = false;
    tree::changeTrays(design, items, [&](Tray& tray) {
        const QList<AcceleratorGroup>& groups = catalog.tray(tray.specId).accelerators;
        for (qsizetype i = 0; i < groups.size(); ++i)
            if (acceleratorId.isEmpty() || groups[i].acceleratorId == acceleratorId) {
                tray.roles[i] = {role, role == Role::Spare ? Id::None : service};
                found = true;
            }
    });
    if (!found)
        return Refusal{Refusal::Reason::NoAccelerators};
    return Edited{std::move(design)};
}

EditResult setCache(Design design, const Catalog& catalog, const QList<Id>& items, bool cache)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    bool found = false;
    tree::changeTrays(design, items, [&](Tray& tray) {
        if (catalog.tray(tray.specId).storageGB) {
            tray.cache = cache;
            found = true;
        }
    });
    if (!found)
        return Refusal{Refusal::Reason::NoStorage};
    return Edited{std::move(design)};
}

EditResult addService(Design design, Id like)
{
    const Service* model = findService(design, like);
    if (!model)
        return Refusal{Refusal::Reason::NotFound};
    if (design.services.size() >= ranges::maxServices)
        return Refusal{.reason = Refusal::Reason::TooManyServices, .high = ranges::maxServices};
    Service service = *model;
    service.id = design.newId();
    service.name.clear();
    service.pinned.clear();
    design.services.append(service);
    return Edited{std::move(design)};
}

EditResult removeService(Design design, Id service)
{
    if (!findService(design, service))
        return Refusal{Refusal::Reason::NotFound};
    if (design.services.size() == 1)
        return Refusal{Refusal::Reason::LastService};
    design.services.removeIf([&](const Service& each) { return each.id == service; });
    tree::changeTrays(design, rackIds(design), [&](Tray& tray) {
        for (Assignment& assignment : tray.roles)
            if (assignment.service == service)
                assignment = {};
    });
    return Edited{std::move(design)};
}

} // namespace rackwright
