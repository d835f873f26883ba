#include "core/studies/compare/projected_marks.h"

#include "core/catalog/catalog.h"
#include "core/design/lookup.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {
namespace {

constexpr QChar dagger = u'†';

bool holdsProjected(const TraySpec& tray, const Catalog& catalog)
{
    return std::ranges::any_of(tray.accelerators, [&](const AcceleratorGroup& group) {
        return isAlwaysProjected(catalog, catalog.accelerator(group.acceleratorId));
    });
}

void mark(LocalText& name)
{
    for (QString* text : {&name.en, &name.zh})
        if (!text->isEmpty())
            *text = withProjectedMark(*text);
}

} // namespace

QString withProjectedMark(const QString& name)
{
    return name.endsWith(dagger) ? name : name + dagger;
}

Catalog withProjectedMarks(Catalog catalog)
{
    const Catalog plain = catalog;
    for (AcceleratorSpec& chip : catalog.accelerators)
        if (isAlwaysProjected(plain, chip))
            mark(chip.name);
    for (TraySpec& tray : catalog.trays)
        if (holdsProjected(tray, plain))
            mark(tray.name);
    for (SystemSpec& system : catalog.systems)
        if (std::ranges::any_of(chipsOf(system, plain), [&](const AcceleratorSpec* chip) {
                return isAlwaysProjected(plain, *chip);
            }))
            mark(system.name);
    return catalog;
}

bool hasProjectedHardware(const Design& design, const Catalog& catalog)
{
    bool found = false;
    forEachTray(design, [&](const Location& at) {
        found = found || holdsProjected(catalog.tray(at.tray->specId), catalog);
    });
    return found;
}

QString projectedKey()
{
    return Tr::tr("† Projected: these figures are not based on any measurement of this hardware.");
}

} // namespace rackwright
