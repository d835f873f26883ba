#include "core/io/carried_catalog.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/catalog/figures.h"
#include "core/catalog/json_fields.h"
#include "core/engine/tuning.h"
#include "core/plan/lookup.h"

#include <QSet>

#include <algorithm>

namespace rackwright {
namespace {

template <typename Spec>
bool isShipped(const Spec& spec, const QMap<QString, Spec>& shipped)
{
    const auto found = shipped.constFind(spec.id);
    return found != shipped.cend() && *found == spec;
}

/// Copies the entries that are `used` or changed.
template <typename Spec>
QMap<QString, Spec> carried(const QMap<QString, Spec>& all, const QMap<QString, Spec>& shipped,
                            const QSet<QString>& used)
{
    QMap<QString, Spec> entries;
    for (const Spec& spec : all)
        if (used.contains(spec.id) || !isShipped(spec, shipped))
            entries.insert(spec.id, spec);
    return entries;
}

template <typename Spec>
void collectSources(const QMap<QString, Spec>& entries, QSet<QString>& ids)
{
    for (const Spec& spec : entries)
        for (const FigureEntry& entry : figuresOf(spec))
            ids.insert(entry.figure.sourceId);
}

/// Ids of every kind. One that names entries of two kinds only makes a file carry a little more.
QSet<QString> idsIn(const Design& design)
{
    QSet<QString> ids;
    forEachRack(design, [&](const Location& at) { ids << at.block->systemId << at.rack->specId; });
    forEachTray(design, [&](const Location& at) { ids << at.tray->specId; });
    for (const Service& service : design.services) {
        ids << service.modelId;
        for (const PinnedLayout& pinned : service.pinned)
            ids << pinned.acceleratorId;
    }
    for (const TypedPrice& price : design.economics.prices)
        ids << price.itemId;
    return ids;
}

/// Every text in a lesson, which may be too broken to read otherwise.
void collectTexts(const QJsonValue& json, QSet<QString>& ids)
{
    ids << json.toString();
    for (const auto& item : json.toArray())
        collectTexts(item, ids);
    for (const auto& member : json.toObject())
        collectTexts(member, ids);
}

void keepPreferences(Catalog& catalog, const Catalog& shipped)
{
    QStringList claimed;
    for (const SoftwareProfile& profile : std::as_const(catalog.profiles))
        if (profile.preferred && !isShipped(profile, shipped.profiles))
            claimed += profile.families;
    const auto isClaimed = [&](const QString& family) { return claimed.contains(family); };
    for (SoftwareProfile& profile : catalog.profiles) {
        if (!profile.preferred || !isShipped(profile, shipped.profiles) ||
            profile.families.isEmpty())
            continue;
        if (std::ranges::all_of(profile.families, isClaimed))
            profile.preferred = false;
        else
            profile.families.removeIf(isClaimed);
    }
}

/// The engine would pass over a misspelt parameter and clamp a wild one, both in silence.
std::optional<InputError> checkParameters(const SoftwareProfile& profile)
{
    const auto describe = [](JsonFields& fields) {
        for (const Parameter& parameter : parameters()) {
            double value = 0;
            fields.number(parameter.name, value, {parameter.min, parameter.max});
        }
    };
    return JsonFields::read(profileToJson(profile).value("parameters"), describe,
                            QString("catalog.profiles[\"%1\"].parameters").arg(profile.id));
}

} // namespace

Catalog carriedCatalog(const Project& project, const Catalog& shipped)
{
    const Catalog& all = project.catalog;
    QSet<QString> used;
    for (const Design& design : project.designs)
        used += idsIn(design);
    for (const QJsonObject& lesson : project.lessons)
        collectTexts(lesson, used);

    Catalog part;
    part.systems = carried(all.systems, shipped.systems, used);
    for (const SystemSpec& system : std::as_const(part.systems)) {
        for (const SystemRack& rack : system.racks) {
            used << rack.rackId;
            for (const SystemTray& tray : rack.trays)
                used << tray.trayId;
        }
    }
    part.racks = carried(all.racks, shipped.racks, used);
    part.trays = carried(all.trays, shipped.trays, used);
    for (const TraySpec& tray : std::as_const(part.trays))
        for (const AcceleratorGroup& group : tray.accelerators)
            used << group.acceleratorId;
    part.accelerators = carried(all.accelerators, shipped.accelerators, used);
    part.models = carried(all.models, shipped.models, used);
    part.prices = carried(all.prices, shipped.prices, used);

    for (const AcceleratorSpec& accelerator : std::as_const(part.accelerators))
        for (const SoftwareProfile& profile : all.profiles)
            if (profile.families.isEmpty() || profile.families.contains(accelerator.family))
                used << profile.id;
    part.profiles = carried(all.profiles, shipped.profiles, used);

    collectSources(part.systems, used);
    collectSources(part.racks, used);
    collectSources(part.trays, used);
    collectSources(part.accelerators, used);
    for (const ModelSpec& model : std::as_const(part.models))
        used << model.sourceId;
    for (const PriceSpec& price : std::as_const(part.prices))
        for (const std::optional<Figure>& figure : {price.purchaseUsd, price.hourlyUsd})
            used << figure.value_or(Figure{}).sourceId;
    part.sources = carried(all.sources, shipped.sources, used);
    return part;
}

Expected<Catalog, InputError> catalogWith(const QJsonValue& carried, const Catalog& shipped)
{
    if (carried.isUndefined() || carried.isNull())
        return shipped;
    auto catalog = catalogFromJson(carried, shipped, "catalog");
    if (!catalog)
        return catalog;
    for (const SoftwareProfile& profile : std::as_const(catalog->profiles))
        if (!isShipped(profile, shipped.profiles))
            if (auto error = checkParameters(profile))
                return *error;
    keepPreferences(*catalog, shipped);
    for (const SystemSpec& system : shipped.systems)
        if (catalog->system(system.id) == system && checkSystem(system, *catalog))
            catalog->systems.remove(system.id);
    if (auto error = checkCatalog(*catalog))
        return *error;
    return catalog;
}

} // namespace rackwright
