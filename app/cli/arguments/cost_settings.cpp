#include "app/cli/arguments/setting.h"
#include "core/catalog/checks.h"
#include "core/design/design_names.h"
#include "core/formats/input_error.h"
#include "core/metrics/prices.h"

namespace rackwright::cli {
namespace {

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

} // namespace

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

} // namespace rackwright::cli
