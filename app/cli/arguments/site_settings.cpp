#include "app/cli/arguments/setting.h"
#include "core/catalog/checks.h"
#include "core/catalog/equipment.h"
#include "core/catalog/figures.h"
#include "core/design/design_names.h"
#include "core/formats/input_error.h"
#include "core/metrics/prices.h"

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

using Value = std::optional<double>;

QString priceKey(CostBasis basis)
{
    return choiceName(basis, stored::costBases) + "_price";
}

/// Of the item `id`, or of every accelerator in the design.
Apply setPrice(CostBasis basis, const std::optional<QString>& id)
{
    return [=](SetDesign& target, const QString& text) -> std::optional<QString> {
        if (const auto error = id ? checkPricedItem(*id, target.catalog, {}) : std::nullopt)
            return errorText(*error);
        const auto amount =
            readNumber(text, Number::RealOrNone,
                       basis == CostBasis::Hourly ? ranges::hourlyPrice : ranges::purchasePrice);
        if (!amount)
            return amount.error();
        QStringList ids;
        for (const PricedItem& item : pricedItems(target.design, target.catalog))
            if (id ? item.id == id : item.accelerator)
                ids.append(item.id);
        if (id && ids.isEmpty())
            ids.append(*id);
        Economics& economics = target.design.economics;
        for (const QString& each : std::as_const(ids))
            setTypedPrice(economics, each, basis,
                          *amount ? std::optional(Money{**amount, economics.currency})
                                  : std::nullopt);
        return std::nullopt;
    };
}

template <typename Spec>
std::optional<QString> setOn(Spec& spec, const QString& key, const QString& text)
{
    QStringList keys;
    for (const FigureEntry& entry : figuresOf(spec)) {
        if (!entry.editable || entry.key == shownOnlyFigure)
            continue;
        keys.append(entry.key);
        if (entry.key != key)
            continue;
        const auto number =
            readNumber(text, entry.whole ? Number::Whole : Number::Real, entry.range);
        if (!number)
            return number.error();
        setFigure(spec, key, userFigure(**number));
        return std::nullopt;
    }
    return unknownChoice(key, keys);
}

/// An entry has no price until one is set.
std::optional<QString> setEquipmentFigure(EquipmentSpec& spec, const QString& key,
                                          const QString& text)
{
    if (key == "purchase_usd")
        spec.purchaseUsd.emplace();
    return setOn(spec, key, text);
}

Apply setEquipment(EquipmentKind kind)
{
    return [kind](SetDesign& target, const QString& text) -> std::optional<QString> {
        const QString id =
            text.compare("auto", Qt::CaseInsensitive) == 0 ? QString() : text.toLower();
        if (const auto error = checkEquipment(target.catalog, kind, id, {}))
            return errorText(*error);
        Design& design = target.design;
        (kind == EquipmentKind::Cdu ? design.hall.cduId : design.network.fabric.switchId) = id;
        return std::nullopt;
    };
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

QList<Setting> hallSettings()
{
    return {{"switch", Tr::tr("The id of the scale-out switch, or auto."),
             setEquipment(EquipmentKind::Switch)},
            {"cdu", Tr::tr("The id of the coolant distribution unit, or auto."),
             setEquipment(EquipmentKind::Cdu)}};
}

QList<Setting> costSettings()
{
    return {numberSetting("electricity_per_kwh", Tr::tr("The price of a kWh of electricity."),
                          Number::Real, ranges::electricityPerKWh,
                          [](Design& d, Value v) {
                              d.economics.electricityPerKWh = {*v, d.economics.currency};
                          }),
            {priceKey(CostBasis::Purchase),
             Tr::tr("Of every accelerator, or none for the catalog's. For one item: "
                    "purchase_price.ID."),
             setPrice(CostBasis::Purchase, std::nullopt), rangeWords(ranges::purchasePrice)},
            {priceKey(CostBasis::Hourly),
             Tr::tr("The all-in hourly rate, likewise. For one item: "
                    "hourly_price.ID."),
             setPrice(CostBasis::Hourly, std::nullopt), rangeWords(ranges::hourlyPrice)}};
}

std::optional<Setting> itemPriceSetting(const QString& key)
{
    for (const CostBasis basis : {CostBasis::Purchase, CostBasis::Hourly})
        if (key.startsWith(priceKey(basis) + '.'))
            return Setting{key, {}, setPrice(basis, key.section('.', 1))};
    return std::nullopt;
}

Setting figureSetting(const QString& key)
{
    return Setting{key, {}, [key](SetDesign& target, const QString& text) {
                       const QString id = key.section('.', 1, 1);
                       Catalog& catalog = target.catalog;
                       if (catalog.equipment.contains(id))
                           return setEquipmentFigure(catalog.equipment[id], key.section('.', 2),
                                                     text);
                       if (catalog.racks.contains(id))
                           return setOn(catalog.racks[id], key.section('.', 2), text);
                       if (catalog.trays.contains(id))
                           return setOn(catalog.trays[id], key.section('.', 2), text);
                       if (const auto error = checkEntry(catalog.accelerators, id, {}))
                           return std::optional(errorText(*error));
                       return setOn(catalog.accelerators[id], key.section('.', 2), text);
                   }};
}

} // namespace rackwright::cli
