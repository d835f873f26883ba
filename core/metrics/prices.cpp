#include "core/metrics/prices.h"

#include "core/design/lookup.h"

#include <algorithm>

namespace rackwright {
namespace {

void lookUpPrice(PricedItem& item, const Economics& economics, const Catalog& catalog)
{
    const bool hourly = economics.basis == CostBasis::Hourly;
    const PriceSpec listed = catalog.prices.value(item.id);
    item.catalogUsd = hourly ? listed.hourlyUsd : listed.purchaseUsd;
    const auto typed = std::ranges::find(economics.prices, item.id, &TypedPrice::itemId);
    if (typed != economics.prices.end())
        item.typed = hourly ? typed->hourly : typed->purchase;
    item.isRent = hourly && listed.hourlyIsRent && !item.typed;
    if (item.typed)
        item.price = amountOf(*item.typed, economics);
    else if (item.catalogUsd)
        item.price = amountOf({item.catalogUsd->value, Currency::Usd}, economics);
}

} // namespace

double amountOf(Money money, const Economics& economics)
{
    if (money.currency == economics.currency)
        return money.amount;
    return money.currency == Currency::Usd ? money.amount * economics.cnyPerUsd
                                           : money.amount / economics.cnyPerUsd;
}

QList<PricedItem> pricedItems(const Design& design, const Catalog& catalog)
{
    QList<PricedItem> items;
    const auto add = [&](const auto& spec, bool accelerator, double count, Id service) {
        auto item = std::ranges::find(items, spec.id, &PricedItem::id);
        if (item == items.end())
            item = items.insert(item, {spec.id, spec.name, accelerator, 0,
                                       QList<double>(design.services.size(), 0.0)});
        item->count += count;
        const auto owner = std::ranges::find(design.services, service, &Service::id);
        if (owner != design.services.end())
            item->countByService[owner - design.services.begin()] += count;
    };
    forEachTray(design, [&](const Location& at) {
        const TraySpec& spec = catalog.tray(at.tray->specId);
        const double copies = at.block->copies;
        if (spec.kind == TrayKind::Memory || spec.kind == TrayKind::Ssd)
            add(spec, false, copies, Id::None);
        for (qsizetype index = 0; index < spec.accelerators.size(); ++index) {
            const AcceleratorGroup& group = spec.accelerators[index];
            add(catalog.accelerator(group.acceleratorId), true, copies * group.count,
                at.tray->roles[index].service);
        }
    });
    for (PricedItem& item : items)
        lookUpPrice(item, design.economics, catalog);
    return items;
}

void setTypedPrice(Economics& economics, const QString& itemId, CostBasis basis,
                   std::optional<Money> price)
{
    QList<TypedPrice>& prices = economics.prices;
    auto typed = std::ranges::find(prices, itemId, &TypedPrice::itemId);
    if (typed == prices.end())
        typed = prices.insert(typed, {itemId});
    (basis == CostBasis::Hourly ? typed->hourly : typed->purchase) = price;
    if (!typed->hourly && !typed->purchase)
        prices.erase(typed);
}

} // namespace rackwright
