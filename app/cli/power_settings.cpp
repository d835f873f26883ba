#include "app/cli/command.h"
#include "app/cli/setting.h"
#include "core/io/design_names.h"

namespace rackwright::cli {
namespace {

using Value = std::optional<double>;

/// Takes kilowatts or "none", and gives `set` watts.
Apply inKilowatts(Range watts, std::function<void(Design&, Value)> set)
{
    constexpr double wattsPerKw = 1000;
    return onDesign(Number::RealOrNone, {watts.min / wattsPerKw, watts.max / wattsPerKw},
                    [set = std::move(set)](Design& design, Value kw) {
                        set(design, kw ? Value(*kw * wattsPerKw) : kw);
                    });
}

Apply onRacks(Range watts, Value Rack::* limit)
{
    return inKilowatts(watts, [limit](Design& design, Value value) {
        for (PowerGroup& group : design.site.groups)
            for (Block& block : group.blocks)
                for (Rack& rack : block.racks)
                    rack.*limit = value;
    });
}

Apply onRole(Role role, Range range, Value RoleLimit::* limit)
{
    return onDesign(Number::RealOrNone, range,
                    [=](Design& d, Value v) { d.site.roleLimits.of(role).*limit = v; });
}

std::optional<QString> setPolicy(SetDesign& target, const QString& name)
{
    return readChoice(name, target.design.site.policy, stored::powerPolicies);
}

} // namespace

QList<Setting> powerSettings()
{
    QList<Setting> all{
        {"power_budget_kw", Cli::tr("The site's IT power budget, in kW, or none."),
         inKilowatts(ranges::powerLimitW, [](Design& d, Value v) { d.site.powerLimitW = v; })},
        {"power_policy",
         Cli::tr("static (each tray reserves its peak) or dynamic (shared by draw)."), setPolicy},
        {"power_reserve", Cli::tr("The share of each budget that is held back, from 0 to 0.9."),
         onDesign(Number::Real, ranges::reserve, [](Design& d, Value v) { d.site.reserve = *v; })},
        {"pue", Cli::tr("Facility watts for each IT watt, from 1 to 3."),
         onDesign(Number::Real, ranges::pue, [](Design& d, Value v) { d.site.pue = *v; })},
        {"tray_reservation_kw",
         Cli::tr("What the static policy reserves for a compute tray, in kW, or none."),
         inKilowatts(ranges::trayReservationW,
                     [](Design& d, Value v) { d.site.trayReservationW = v; })},
        {"rack_budget_kw", Cli::tr("The power budget of every rack, in kW, or none."),
         onRacks(ranges::powerLimitW, &Rack::powerLimitW)},
        {"rack_feed_kw", Cli::tr("The electrical feed of every rack, in kW, or none."),
         onRacks(ranges::rackLimitW, &Rack::feedW)},
        {"rack_cooling_kw", Cli::tr("The cooling limit of every rack, in kW, or none."),
         onRacks(ranges::rackLimitW, &Rack::coolingW)},
        {"accelerator_cap_w", Cli::tr("A power cap for every accelerator, in W, or none."),
         onDesign(Number::RealOrNone, ranges::acceleratorCapW,
                  [](Design& d, Value v) { d.site.acceleratorCapW = v; })}};
    for (const Role role : {Role::Prefill, Role::Decode, Role::Both}) {
        const QString name = choiceName(role, stored::roles);
        all.append({name + "_cap_w",
                    Cli::tr("A power cap for each accelerator of this role, in W, or none."),
                    onRole(role, ranges::acceleratorCapW, &RoleLimit::capW)});
        all.append(
            {name + "_power_share",
             Cli::tr("The most of the site's power that this role may draw, up to 1, or none."),
             onRole(role, ranges::roleShare, &RoleLimit::share)});
    }
    return all;
}

} // namespace rackwright::cli
