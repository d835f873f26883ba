#include "core/catalog/checks.h"

#include "core/catalog/design_causes.h"
#include "core/catalog/figures.h"
#include "core/catalog/stored_names.h"

namespace rackwright {
namespace {

QString entryPlace(const char* list, const QString& id)
{
    return QString("catalog.%1[\"%2\"]").arg(list, id);
}

/// `taken` has a flag for each unit of the rack, from the bottom. The error has no place yet.
std::optional<InputError> checkTray(const SystemTray& tray, const RackSpec& rack,
                                    const Catalog& catalog, QList<bool>& taken)
{
    if (auto error = checkEntry(catalog.trays, tray.trayId, {}))
        return error;
    const TraySpec& spec = catalog.tray(tray.trayId);
    if (!spec.mounts.contains(rack.mount))
        return InputError{DesignCause::WrongMount, {spec.id, rack.id}};
    const int top = tray.position + spec.units() - 1;
    if (top > rack.units())
        return InputError{DesignCause::TrayOutsideRack,
                          {QString::number(top), QString::number(rack.units())}};
    for (int unit = tray.position; unit <= top; ++unit)
        if (std::exchange(taken[unit - 1], true))
            return InputError{DesignCause::TraysOverlap, {QString::number(unit)}};
    if (tray.roles.size() != spec.accelerators.size())
        return InputError{
            DesignCause::RoleCount,
            {QString::number(tray.roles.size()), QString::number(spec.accelerators.size())}};
    if (tray.cache && !spec.storageGB)
        return InputError{DesignCause::CannotCache, {spec.id}};
    return std::nullopt;
}

std::optional<InputError> checkSource(const QString& id, const Catalog& catalog,
                                      const QString& place)
{
    return id.isEmpty() ? std::nullopt : checkEntry(catalog.sources, id, place + ".source");
}

template <typename Spec>
std::optional<InputError> checkSources(const char* list, const QMap<QString, Spec>& entries,
                                       const Catalog& catalog)
{
    for (const Spec& spec : entries)
        for (const FigureEntry& entry : figuresOf(spec))
            if (auto error = checkSource(entry.figure.sourceId, catalog,
                                         entryPlace(list, spec.id) + '.' + entry.key))
                return error;
    return std::nullopt;
}

std::optional<InputError> checkPrices(const Catalog& catalog)
{
    for (const PriceSpec& price : catalog.prices) {
        const QString place = entryPlace("prices", price.id);
        if (auto error = checkPricedItem(price.id, catalog, place + ".id"))
            return error;
        for (const auto& [key, figure] :
             {std::pair{".purchase_usd", price.purchaseUsd}, {".hourly_usd", price.hourlyUsd}})
            if (auto error = checkSource(figure.value_or(Figure{}).sourceId, catalog, place + key))
                return error;
    }
    return std::nullopt;
}

} // namespace

std::optional<InputError> checkRack(const SystemRack& rack, const Catalog& catalog,
                                    const QString& place)
{
    if (auto error = checkEntry(catalog.racks, rack.rackId, place + ".rack"))
        return error;
    const RackSpec& spec = catalog.rack(rack.rackId);
    QList<bool> taken(spec.units(), false);
    for (qsizetype index = 0; index < rack.trays.size(); ++index) {
        if (auto error = checkTray(rack.trays[index], spec, catalog, taken)) {
            error->place = place + QString(".trays[%1]").arg(index);
            return error;
        }
    }
    return std::nullopt;
}

std::optional<InputError> checkSystem(const SystemSpec& system, const Catalog& catalog)
{
    for (qsizetype index = 0; index < system.racks.size(); ++index)
        if (auto error =
                checkRack(system.racks[index], catalog,
                          entryPlace("systems", system.id) + QString(".racks[%1]").arg(index)))
            return error;
    return std::nullopt;
}

std::optional<InputError> checkPricedItem(const QString& id, const Catalog& catalog,
                                          const QString& place)
{
    QStringList ids = catalog.accelerators.keys();
    for (const TraySpec& tray : catalog.trays)
        if (tray.kind == TrayKind::Memory || tray.kind == TrayKind::Ssd)
            ids.append(tray.id);
    if (ids.contains(id))
        return std::nullopt;
    return InputError{FileCause::UnknownChoice, {id, ids.join(", ")}, place};
}

std::optional<InputError> checkCatalog(const Catalog& catalog)
{
    for (const TraySpec& tray : catalog.trays)
        for (const AcceleratorGroup& group : tray.accelerators)
            if (auto error = checkEntry(catalog.accelerators, group.acceleratorId,
                                        entryPlace("trays", tray.id) + ".accelerators"))
                return error;
    for (const SystemSpec& system : catalog.systems)
        if (auto error = checkSystem(system, catalog))
            return error;
    for (const Quote& quote : catalog.quotes) {
        const QString place = QString("quotes[%1].%2")
                                  .arg(&quote - catalog.quotes.constData())
                                  .arg(choiceName(quote.unit, stored::quoteUnits));
        if (auto error = quote.unit == Quote::Unit::System
                             ? checkEntry(catalog.systems, quote.itemId, place)
                         : quote.unit == Quote::Unit::Server
                             ? checkEntry(catalog.trays, quote.itemId, place)
                             : checkEntry(catalog.accelerators, quote.itemId, place))
            return error;
    }
    for (const ModelSpec& model : catalog.models)
        if (auto error = checkSource(model.sourceId, catalog, entryPlace("models", model.id)))
            return error;
    for (const auto& error :
         {checkSources("accelerators", catalog.accelerators, catalog),
          checkSources("trays", catalog.trays, catalog),
          checkSources("racks", catalog.racks, catalog),
          checkSources("systems", catalog.systems, catalog),
          checkSources("equipment", catalog.equipment, catalog), checkPrices(catalog)})
        if (error)
            return error;
    return std::nullopt;
}

} // namespace rackwright
