#include "app/cli/arguments/setting.h"
#include "core/design/design_names.h"

namespace rackwright::cli {
namespace {

using Value = std::optional<double>;

/// It takes kilowatts or "none".
Setting ofRacks(const QString& key, const QString& meaning, Range watts, Value Rack::* limit)
{
    constexpr double wattsPerKw = 1000;
    const Range kilowatts{watts.min / wattsPerKw, watts.max / wattsPerKw};
    const auto set = [limit](Design& design, Value kw) {
        for (PowerGroup& group : design.site.groups)
            for (Block& block : group.blocks)
                for (Rack& rack : block.racks)
                    rack.*limit = kw ? Value(*kw * wattsPerKw) : kw;
    };
    return numberSetting(key, meaning, Number::RealOrNone, kilowatts, set);
}

} // namespace

QList<Setting> powerSettings()
{
    QList<Setting> all{

        ofRacks("rack_budget_kw", Tr::tr("The power budget of every rack, in kW, or none."),
                ranges::powerLimitW, &Rack::powerLimitW),
        ofRacks("rack_feed_kw", Tr::tr("The electrical feed of every rack, in kW, or none."),
                ranges::rackLimitW, &Rack::feedW),
        ofRacks("rack_cooling_kw", Tr::tr("The cooling limit of every rack, in kW, or none."),
                ranges::rackLimitW, &Rack::coolingW)};
    for (const Role role : workingRoles) {
        const QString name = choiceName(role, stored::roles);
        all.append(
            numberSetting(name + "_cap_w",
                          Tr::tr("A power cap for each accelerator of this role, in W, or none."),
                          Number::RealOrNone, ranges::acceleratorCapW,
                          [role](Design& d, Value v) { d.site.roleLimits.of(role).capW = v; }));
        all.append(numberSetting(
            name + "_power_share",
            Tr::tr("The most of the site's power that this role may draw, up to 1, or none."),
            Number::RealOrNone, ranges::roleShare,
            [role](Design& d, Value v) { d.site.roleLimits.of(role).share = v; }));
    }
    return all;
}

} // namespace rackwright::cli
