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

/// A setting that the other basis ignores says so, or the result would seem to include it.
Setting onlyFor(CostBasis basis, Setting setting)
{
    setting.apply = [basis, key = setting.key, apply = setting.apply](SetDesign& target,
                                                                      const QString& text) {
        if (target.design.economics.basis != basis)
            target.notices.append(Cli::tr("%1 counts only with cost_basis=%2.")
                                      .arg(key, choiceName(basis, stored::costBases)));
        return apply(target, text);
    };
    return setting;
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
        if (id && ids.isEmpty()) {
            target.notices.append(Cli::tr("The design has no %1 to price.").arg(*id));
            ids.append(*id);
        }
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
    return {
        {"cost_basis", Cli::tr("hourly (all-in rates) or purchase (price and electricity)."),
         setChoice(&Economics::basis, stored::costBases)},
        {"currency", Cli::tr("usd or cny: of the results, and of the prices set here."),
         setChoice(&Economics::currency, stored::currencies)},
        {"cny_per_usd", Cli::tr("The exchange rate."),
         setNumber(&Economics::cnyPerUsd, ranges::cnyPerUsd)},
        {"utilisation", Cli::tr("The share of hours spent at the operating point, from 0.01 to 1."),
         setNumber(&Economics::utilisation, ranges::utilisation)},
        onlyFor(CostBasis::Purchase,
                {"lifetime_years", Cli::tr("The years over which the purchase price is spread."),
                 setNumber(&Economics::lifetimeYears, ranges::lifetimeYears)}),
        onlyFor(CostBasis::Purchase,
                {"electricity_per_kwh", Cli::tr("The price of a kWh of electricity."),
                 onDesign(Number::Real, ranges::electricityPerKWh,
                          [](Design& d, Value v) {
                              d.economics.electricityPerKWh = {*v, d.economics.currency};
                          })}),
        onlyFor(CostBasis::Purchase,
                {priceKey(CostBasis::Purchase),
                 Cli::tr("Of every accelerator, or none for the catalog's. For one item: "
                         "purchase_price.ID."),
                 setPrice(CostBasis::Purchase, std::nullopt)}),
        onlyFor(CostBasis::Hourly, {priceKey(CostBasis::Hourly),
                                    Cli::tr("The all-in hourly rate, likewise. For one item: "
                                            "hourly_price.ID."),
                                    setPrice(CostBasis::Hourly, std::nullopt)})};
}

std::optional<Setting> itemPriceSetting(const QString& key)
{
    for (const CostBasis basis : {CostBasis::Purchase, CostBasis::Hourly})
        if (key.startsWith(priceKey(basis) + '.'))
            return onlyFor(basis, {key, {}, setPrice(basis, key.section('.', 1))});
    return std::nullopt;
}

} // namespace rackwright::cli
