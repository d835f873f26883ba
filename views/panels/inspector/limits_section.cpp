#include "core/catalog/stored_names.h"
#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/panels/inspector/descriptions.h"
#include "views/theme/colors.h"

// The limits besides budgets, and which of all limits hold something back.

namespace rackwright {
namespace {

QString budgetName(const Page& page, Id id)
{
    const Location at = locate(page.design(), id);
    if (at.tray)
        return Tr::tr("Tray limit");
    if (at.rack)
        return Tr::tr("Rack budget");
    return at.group ? Tr::tr("Budget of %1").arg(page.nameOf(id)) : Tr::tr("Site budget");
}

QString nameOf(const Page& page, const BindingLimit& limit)
{
    switch (limit.kind) {
    case LimitKind::Budget: return budgetName(page, limit.items.value(0, Id::None));
    case LimitKind::Feed: return Tr::tr("Rack feed");
    case LimitKind::Cooling: return Tr::tr("Rack cooling");
    case LimitKind::Shelves: return Tr::tr("Power shelves");
    case LimitKind::TrayReservation: return Tr::tr("Reserved per tray");
    case LimitKind::AcceleratorCap: return Tr::tr("Accelerator cap");
    case LimitKind::RoleCap: return Tr::tr("%1 cap").arg(roleName(limit.role));
    case LimitKind::RoleShare: return Tr::tr("%1 share").arg(roleName(limit.role));
    }
    Q_UNREACHABLE();
}

QString effectOf(const BindingLimit& limit)
{
    if (!limit.keepsTraysOff)
        return Tr::tr("%1 (%2) slows accelerators.");
    return limit.clock < 1 ? Tr::tr("%1 (%2) keeps some trays powered off and slows the rest.")
                           : Tr::tr("%1 (%2) keeps some trays powered off.");
}

/// Whether the limit lies over any of `trays`, and one of those is slowed or off.
bool holdsBack(const BindingLimit& limit, const QList<Location>& trays, const Page& page)
{
    const QSet<Id> items(limit.items.begin(), limit.items.end());
    const bool siteWide = items.isEmpty() || items.contains(page.design().site.id);
    const Evaluation& evaluation = page.outcome()->evaluation;
    const auto hasRole = [&](const Assignment& each) {
        const Service* service = findService(page.design(), each.service);
        return service && effectiveRole(each.role, service->phases) == limit.role;
    };
    return std::ranges::any_of(trays, [&](const Location& at) {
        const bool under = siteWide || items.contains(at.group->id) ||
                           items.contains(at.rack->id) || items.contains(at.tray->id);
        const bool off = evaluation.offTrays.contains(at.tray->id) ||
                         evaluation.offCopies.value(at.block->id) > 0;
        return under &&
               (limit.role == Role::Spare || std::ranges::any_of(at.tray->roles, hasRole)) &&
               ((limit.keepsTraysOff && off) ||
                (limit.clock < 1 && evaluation.power.value(at.tray->id).clock < 1));
    });
}

void describeRoleLimit(Form& form, const Page& page, Role role, const Bound<RoleLimit>& limit)
{
    const QString key = "roleLimit." + choiceName(role, stored::roles);
    const QList<RolePower> all =
        page.outcome() ? page.outcome()->evaluation.rolePower : QList<RolePower>();
    const auto power = std::ranges::find(all, role, &RolePower::role);
    const bool known = power != all.end() && power->accelerators > 0;
    Form& card = form.card(key + ".card", key, colors::of(role));
    card.add<Heading>(
        key + ".title",
        {roleName(role), known ? Tr::tr("Draws %1 · %2 an accelerator")
                                     .arg(wattsText(power->drawnW),
                                          wattsText(power->acceleratorsW / power->accelerators))
                               : Tr::tr("Draw unknown")});
    card.number(key + ".cap",
                {Tr::tr("Role cap"),
                 Tr::tr("The most that each accelerator of this role may draw, in every "
                        "service. The site's accelerator cap holds too.")},
                {ranges::acceleratorCapW, "W", Quantity::Watts}, limit[&RoleLimit::capW],
                Tr::tr("No cap"));
    card.number(
        key + ".share",
        {Tr::tr("Role share"), Tr::tr("The most that this role's accelerators and their hosts may "
                                      "draw together, as a share of the site's budget, or of its "
                                      "provisioned power if it has none.")},
        {ranges::roleShare, "%", Quantity::Plain, -2}, limit[&RoleLimit::share],
        Tr::tr("No limit"));
    if (known && power->shareW)
        card.add<Readout>(key + ".shareW",
                          {{Tr::tr("The share comes to"), Tr::tr("The role's share, in watts.")},
                           wattsText(*power->shareW)});
}

} // namespace

void describeBindingLimits(Form& form, Page& page, const QString& key, Id id)
{
    if (!page.outcome() || !page.outcome()->evaluation.runs())
        return;
    constexpr int most = 3;
    const QList<BindingLimit>& limits = page.outcome()->evaluation.bindingLimits;
    const bool site = id == page.design().site.id;
    const QList<Location> trays =
        site || limits.isEmpty() ? QList<Location>() : traysIn(page.design(), {id});
    QStringList lines;
    for (const BindingLimit& limit : limits)
        if (lines.size() < most && (site || holdsBack(limit, trays, page)))
            lines.append(effectOf(limit).arg(nameOf(page, limit), wattsText(limit.limitW)));
    form.add<Note>(key + ".binding",
                   {lines.isEmpty() ? Tr::tr("No limit binds.") : lines.join('\n'),
                    lines.isEmpty() ? QColor() : colors::warning});
}

void describeRoleLimits(Form& form, Page& page)
{
    const Bound<RoleLimits> limits = page.boundDesign()[&Design::site][&Site::roleLimits];
    const bool anySet = limits.value != RoleLimits();
    Form* section =
        form.section("roleLimits", {Tr::tr("Limits by role"), anySet ? QString() : Tr::tr("none")},
                     anySet ? Form::Fold::Open : Form::Fold::Folded);
    if (!section)
        return;

    QSet<Role> present;
    forEachTray(page.design(), [&](const Location& at) {
        for (const Assignment& each : at.tray->roles)
            if (const Service* service = findService(page.design(), each.service))
                for (const Role role : workingRoles)
                    if (each.has(role))
                        present.insert(effectiveRole(role, service->phases));
    });
    // A limit whose role has gone stays in view, so that it can be taken off.
    for (const auto& [role, member] : {std::pair{Role::Prefill, &RoleLimits::prefill},
                                       {Role::Decode, &RoleLimits::decode},
                                       {Role::Both, &RoleLimits::both}})
        if (present.contains(role) || limits.value.*member != RoleLimit())
            describeRoleLimit(*section, page, role, limits[member]);
    if (present.isEmpty() && !anySet)
        section->add<Note>("roleLimits.none", {Tr::tr("No accelerator has a role yet.")});
}

void describeRackSupply(Form& form, Page& page, const QList<const Rack*>& racks)
{
    Bound<std::optional<double>> feedW;
    Bound<std::optional<double>> coolingW;
    Bound<int> spareShelves;
    QList<Id> ids;
    bool anySet = false;
    bool shelves = false;
    for (const Rack* rack : racks) {
        gather(feedW, rack->feedW, ids.isEmpty());
        gather(coolingW, rack->coolingW, ids.isEmpty());
        gather(spareShelves, rack->spareShelves, ids.isEmpty());
        ids.append(rack->id);
        anySet = anySet || rack->feedW || rack->coolingW || rack->spareShelves > 0;
        shelves = shelves || rack->spareShelves > 0 ||
                  std::ranges::any_of(rack->trays, [&](const Tray& tray) {
                      return page.catalog().tray(tray.specId).kind == TrayKind::PowerShelf;
                  });
    }
    Form* section = form.section("rackSupply", {Tr::tr("Feed, cooling and shelves")},
                                 anySet ? Form::Fold::Open : Form::Fold::Folded);
    if (!section)
        return;

    const auto setter = [&page, ids](LimitKind kind) {
        return [&page, ids, kind](const QString& step, std::optional<double> watts) {
            return page.apply(step, setRackLimit(page.design(), ids, kind, watts));
        };
    };
    feedW.set = setter(LimitKind::Feed);
    coolingW.set = setter(LimitKind::Cooling);
    spareShelves.set = [&page, ids](const QString& step, int count) {
        return page.apply(step, setSpareShelves(page.design(), ids, count));
    };
    const NumberRule kilowatts{ranges::rackLimitW, "kW", Quantity::Watts, 3};
    section->number(
        "rack.feed",
        {Tr::tr("Feed"), Tr::tr("The most that the building's supply delivers to each rack, "
                                "whatever its budget.")},
        kilowatts, feedW, Tr::tr("No limit"));
    section->number(
        "rack.cooling",
        {Tr::tr("Cooling limit"), Tr::tr("The most heat that can be taken out of each rack. Every "
                                         "watt drawn becomes heat.")},
        kilowatts, coolingW, Tr::tr("No limit"));
    if (shelves)
        section->number("rack.spareShelves",
                        {Tr::tr("Spare shelves"),
                         Tr::tr("Power shelves kept for redundancy. This many shelves, largest "
                                "first, do not count towards the rack's supply.")},
                        {ranges::spareShelves}, spareShelves);
}

} // namespace rackwright
