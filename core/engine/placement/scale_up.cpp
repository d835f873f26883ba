#include "core/engine/placement/scale_up.h"

#include <limits>
#include <map>

namespace rackwright {
namespace {

const TraySpec* switchFor(const Catalog& catalog, const QString& fabric)
{
    for (const TraySpec& spec : catalog.trays)
        if (spec.kind == TrayKind::Switch && spec.scaleUpFabric == fabric)
            return &spec;
    return nullptr;
}

} // namespace

double SwitchedSet::fullSwitchTrays() const
{
    return switchSpec && switchSpec->switchTraysPerDomain ? switchSpec->switchTraysPerDomain->value
                                                          : 1;
}

double SwitchedSet::maxAccelerators() const
{
    return switchSpec && switchSpec->acceleratorsPerDomain
               ? switchSpec->acceleratorsPerDomain->value
               : std::numeric_limits<double>::infinity();
}

ScaleUp scaleUpOf(const Inventory& inventory, const PowerOnState& powerOn)
{
    ScaleUp scaleUp{.setOfTray = std::vector<int>(inventory.trays.size(), -1)};
    std::map<std::pair<int, QString>, int> indices;
    for (size_t tray = 0; tray < inventory.trays.size(); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        const QString& fabric = entry.spec->scaleUpFabric;
        if (!powerOn.powered[tray] || fabric.isEmpty())
            continue;
        const auto [found, isNew] =
            indices.try_emplace({entry.domain, fabric}, static_cast<int>(scaleUp.sets.size()));
        if (isNew)
            scaleUp.sets.push_back({entry.domain, fabric, switchFor(inventory.catalog, fabric)});
        scaleUp.setOfTray[tray] = found->second;

        SwitchedSet& set = scaleUp.sets[found->second];
        if (entry.spec->kind == TrayKind::Switch) {
            set.switchSpec = entry.spec;
            ++set.switchTrays;
        }
        for (qsizetype group = 0; group < entry.chips.size(); ++group)
            if (entry.chips[group]->scaleUpGBPerS)
                set.accelerators += entry.spec->accelerators[group].count;
    }
    return scaleUp;
}

} // namespace rackwright
