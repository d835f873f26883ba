#include "core/storage/carried_catalog.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"
#include "core/catalog/figures.h"
#include "core/design/lookup.h"
#include "core/engine/placement/pool.h"
#include "core/engine/step/profile_parameters.h"
#include "core/formats/json_fields.h"
#include "core/storage/user_catalog/entry.h"
#include "core/validation/examples.h"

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

/// Ids by kind, since entries of two kinds may have the same.
struct UsedIds {
    QSet<QString> systems;
    QSet<QString> racks;
    QSet<QString> trays;
    QSet<QString> accelerators;
    QSet<QString> equipment;
    QSet<QString> models;
    QSet<QString> software; ///< an empty one stands for each family's preferred profile

    void add(const Design& design)
    {
        equipment << design.network.fabric.switchId << design.hall.cduId;
        forEachRack(design, [&](const Location& at) {
            systems << at.block->systemId;
            racks << at.rack->specId;
        });
        forEachTray(design, [&](const Location& at) { trays << at.tray->specId; });
        for (const Service& service : design.services) {
            models << service.modelId;
            software << service.software;
            for (const PinnedLayout& pinned : service.pinned)
                accelerators << pinned.acceleratorId;
        }
        for (const TypedPrice& price : design.economics.prices) {
            accelerators << price.itemId;
            trays << price.itemId;
        }
    }

    void add(const Study& study, const Catalog& catalog)
    {
        equipment << study.brief.limits.fabric.switchId << study.brief.limits.hall.cduId;
        systems.unite({study.brief.systems.begin(), study.brief.systems.end()});
        for (const StudyService& need : study.brief.needs) {
            models.unite({need.otherModels.begin(), need.otherModels.end()})
                << need.service.modelId;
            software << need.service.software;
        }
        addByKeys(study.results, catalog);
    }

    QSet<QString>& ofUnit(Quote::Unit unit)
    {
        return unit == Quote::Unit::System   ? systems
               : unit == Quote::Unit::Server ? trays
                                             : accelerators;
    }

    /// Goes by the keys alone, since a lesson or a result may be too broken to read otherwise.
    void addByKeys(const QJsonValue& json, const Catalog& catalog)
    {
        for (const auto& item : json.toArray())
            addByKeys(item, catalog);
        const QJsonObject object = json.toObject();
        for (const auto& member : object)
            addByKeys(member, catalog);
        for (const auto& [key, ids] : {std::pair{"system", &systems},
                                       {"rack", &racks},
                                       {"tray", &trays},
                                       {"item", &trays},
                                       {"accelerator", &accelerators},
                                       {"item", &accelerators},
                                       {"switch", &equipment},
                                       {"cdu", &equipment},
                                       {"model", &models},
                                       {"software", &software}})
            *ids << object[key].toString();
        if (const QString example = object["example"].toString(); !example.isEmpty())
            if (const std::optional<Design> design = findExample(catalog, example))
                add(*design);
    }
};

template <typename Spec>
void addMissing(QMap<QString, Spec>& entries, const QMap<QString, Spec>& more)
{
    for (const Spec& spec : more)
        if (!entries.contains(spec.id))
            entries.insert(spec.id, spec);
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
        for (const Parameter& parameter : parameterTable()) {
            double value = 0;
            fields.number(parameter.name, value, {parameter.min, parameter.max});
        }
    };
    return JsonFields::read(profileToJson(profile).value("parameters"), describe,
                            QString("catalog.profiles[\"%1\"].parameters").arg(profile.id));
}

} // namespace

QMap<QString, SoftwareProfile> ownProfiles(const Catalog& catalog)
{
    const Catalog shipped = shippedCatalog();
    QMap<QString, SoftwareProfile> own;
    for (const SoftwareProfile& profile : catalog.profiles) {
        if (isShipped(profile, shipped.profiles))
            continue;
        if (shipped.profiles.contains(profile.id)) {
            // It may only have yielded families to a preferred profile of the user's.
            Catalog reopened = catalog;
            reopened.profiles.insert(profile.id, shipped.profiles[profile.id]);
            keepPreferences(reopened, shipped);
            if (isShipped(profile, reopened.profiles))
                continue;
        }
        own.insert(profile.id, profile);
    }
    return own;
}

Catalog carriedCatalog(const Project& project, const Catalog& shipped)
{
    const Catalog& all = project.catalog;
    UsedIds used;
    for (const Design& design : project.designs)
        used.add(design);
    for (const QJsonObject& lesson : project.lessons) {
        used.addByKeys(lesson["cases"], all);
        used.models << Service().modelId;
    }

    for (const Study& study : project.studies)
        used.add(study, all);
    for (const Quote& quote : all.quotes)
        if (!shipped.quotes.contains(quote))
            used.ofUnit(quote.unit) << quote.itemId;

    Catalog part;
    part.systems = carried(all.systems, shipped.systems, used.systems);
    for (const SystemSpec& system : std::as_const(part.systems)) {
        for (const SystemRack& rack : system.racks) {
            used.racks << rack.rackId;
            for (const SystemTray& tray : rack.trays)
                used.trays << tray.trayId;
        }
    }
    part.racks = carried(all.racks, shipped.racks, used.racks);
    part.trays = carried(all.trays, shipped.trays, used.trays);
    for (const TraySpec& tray : std::as_const(part.trays))
        for (const AcceleratorGroup& group : tray.accelerators)
            used.accelerators << group.acceleratorId;
    part.accelerators = carried(all.accelerators, shipped.accelerators, used.accelerators);
    // Any design may be given one of the usual ones.
    for (const EquipmentSpec& spec : all.equipment)
        if (spec.usual && !isShipped(spec, shippedCatalog().equipment))
            used.equipment << spec.id;
    part.equipment = carried(all.equipment, shipped.equipment, used.equipment);
    part.models = carried(all.models, shipped.models, used.models);
    part.prices = carried(all.prices, shipped.prices, used.accelerators + used.trays);
    part.quotes = all.quotes;
    part.quotes.removeIf(
        [&](const Quote& quote) { return !used.ofUnit(quote.unit).contains(quote.itemId); });
    QSet<QString> profiles;
    for (const AcceleratorSpec& accelerator : std::as_const(part.accelerators))
        for (const QString& software : std::as_const(used.software))
            if (const SoftwareProfile* profile = profileFor(all, accelerator, software))
                profiles << profile->id;
    part.profiles = carried(ownProfiles(all), shipped.profiles, profiles);

    QSet<QString> sources;
    collectSources(part.systems, sources);
    collectSources(part.racks, sources);
    collectSources(part.equipment, sources);
    collectSources(part.trays, sources);
    collectSources(part.accelerators, sources);
    for (const ModelSpec& model : std::as_const(part.models))
        sources << model.sourceId;
    for (const PriceSpec& price : std::as_const(part.prices))
        for (const std::optional<Figure>& figure : {price.purchaseUsd, price.hourlyUsd})
            sources << figure.value_or(Figure{}).sourceId;
    part.sources = carried(all.sources, shipped.sources, sources);
    return part;
}

Catalog withOnlyUsed(const Project& project, const Catalog& known)
{
    Catalog kept = carriedCatalog(project, project.catalog);
    // A profile says what it was fitted on, which may be another customer's model or chip.
    const Catalog shipped = shippedCatalog();
    const auto withhold = [](QStringList& ids, const auto& used, const auto& published) {
        for (QString& id : ids)
            id = used.contains(id) || published.contains(id) ? id : "withheld";
        ids.removeDuplicates();
    };
    for (SoftwareProfile& profile : kept.profiles) {
        withhold(profile.modelsFittedOn, kept.models, shipped.models);
        withhold(profile.speedFittedOn, kept.accelerators, shipped.accelerators);
        withhold(profile.powerFittedOn, kept.accelerators, shipped.accelerators);
    }

    kept = library::withMissingFrom(kept, known);
    addMissing(kept.profiles, known.profiles);
    addMissing(kept.prices, known.prices);
    keepPreferences(kept, known);
    return kept;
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
