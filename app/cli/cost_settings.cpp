#include "app/cli/command.h"
#include "app/cli/setting.h"
#include "core/catalog/checks.h"
#include "core/cost/prices.h"
#include "core/io/design_names.h"
#include "core/io/input_error.h"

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

template <typename Enum>
Apply setChoice(Enum Economics::* member, const Choices<Enum>& choices)
{
    return [member, &choices](SetDesign& target, const QString& name) {
        return readChoice(name, target.design.economics.*member, choices);
    };
}

Apply setNumber(double Economics::* member, Range range)
{
    return onDesign(Number::Real, range,
                    [member](Design& d, Value v) { d.economics.*member = *v; });
}

} // namespace

QList<Setting> costSettings()
{
    return {{"cost_basis", Cli::tr("hourly (all-in rates) or purchase (price and electricity)."),
             setChoice(&Economics::basis, stored::costBases)},
            {"currency", Cli::tr("usd or cny: of the results, and of the prices set here."),
             setChoice(&Economics::currency, stored::currencies)},
            {"cny_per_usd", Cli::tr("The exchange rate."),
             setNumber(&Economics::cnyPerUsd, ranges::cnyPerUsd)},
            {"utilisation",
             Cli::tr("The share of hours spent at the operating point, from 0.01 to 1."),
             setNumber(&Economics::utilisation, ranges::utilisation)},
            {"lifetime_years", Cli::tr("The years over which the purchase price is spread."),
             setNumber(&Economics::lifetimeYears, ranges::lifetimeYears)},
            {"electricity_per_kwh", Cli::tr("The price of a kWh of electricity."),
             onDesign(Number::Real, ranges::electricityPerKWh,
                      [](Design& d, Value v) {
                          d.economics.electricityPerKWh = {*v, d.economics.currency};
                      })},
            {priceKey(CostBasis::Purchase),
             Cli::tr("Of every accelerator, or none for the catalog's. For one item: "
                     "purchase_price.ID."),
             setPrice(CostBasis::Purchase, std::nullopt)},
            {priceKey(CostBasis::Hourly),
             Cli::tr("The all-in hourly rate, likewise. For one item: "
                     "hourly_price.ID."),
             setPrice(CostBasis::Hourly, std::nullopt)}};
}

std::optional<Setting> itemPriceSetting(const QString& key)
{
    for (const CostBasis basis : {CostBasis::Purchase, CostBasis::Hourly})
        if (key.startsWith(priceKey(basis) + '.'))
            return Setting{key, {}, setPrice(basis, key.section('.', 1))};
    return std::nullopt;
}

} // namespace rackwright::cli
