#include "tests/support/designs.h"

#include "core/catalog/catalog_json.h"
#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/validation/examples.h"

namespace rackwright::test {
namespace {

Design accepted(const EditResult& result)
{
    if (!result)
        qFatal("Refused: %s", qUtf8Printable(refusalText(result.error(), catalog())));
    return result->design;
}

} // namespace

const Catalog& catalog()
{
    static const Catalog shipped = shippedCatalog();
    return shipped;
}

const Catalog& sparselyPriced()
{
    static const Catalog entries = [] {
        Catalog all = catalog();
        for (const char* id : {"r200", "rubin-cpx", "ssd-tray"})
            all.prices.remove(id);
        for (const char* id : {"h20", "ascend-910c"})
            all.prices[id] = {id, {}, Figure{2, Grade::Unverified}, true};
        return all;
    }();
    return entries;
}

Design exampleDesign(const QString& id)
{
    static const QList<Example> all = examples(catalog());
    const auto found = std::ranges::find(all, id, &Example::id);
    if (found == all.end())
        qFatal("There is no example \"%s\"", qUtf8Printable(id));
    return found->design;
}

Design vendorDesign(const QString& id)
{
    const Design design = exampleDesign(id);
    return setVendorRoles(design, catalog(), computeTrays(design), design.services.first().id)
        ->design;
}

Design systemDesign(const QString& systemId, const Catalog& entries)
{
    const Design design = emptyDesign();
    return accepted(addSystem(design, entries, systemId, design.services.first().id));
}

std::pair<Design, Catalog> smallServer(const QString& chip, int count, const QString& model)
{
    Catalog entries = catalog();
    entries.trays[chip + "-server"].accelerators.first().count = count;
    Design design = systemDesign(chip + "-servers");
    design = without(design, computeTrays(design).mid(1));
    design.services.first().modelId = model;
    return {design, entries};
}

QList<Id> computeTrays(const Design& design)
{
    return traysOfKind(design, TrayKind::Compute);
}

QList<Id> traysOfKind(const Design& design, TrayKind kind)
{
    QList<Id> ids;
    forEachTray(design, [&](const Location& at) {
        if (catalog().tray(at.tray->specId).kind == kind)
            ids.append(at.tray->id);
    });
    return ids;
}

QList<Id> rackIds(const Design& design)
{
    QList<Id> ids;
    forEachRack(design, [&](const Location& at) { ids.append(at.rack->id); });
    return ids;
}

Design withRole(const Design& design, const QList<Id>& trays, Role role)
{
    return accepted(setRole(design, catalog(), trays, role, design.services.first().id));
}

Design withSplit(const Design& design, int prefillTrays)
{
    const QList<Id> trays = computeTrays(design);
    return withRole(withRole(design, trays, Role::Decode), trays.first(prefillTrays),
                    Role::Prefill);
}

Design without(const Design& design, const QList<Id>& items)
{
    return accepted(removeItems(design, items));
}

Design withLimit(const Design& design, Id item, double watts)
{
    return accepted(setPowerLimit(design, {item}, watts));
}

} // namespace rackwright::test
