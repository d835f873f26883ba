#include "core/metrics/prices.h"

#include "core/design/lookup.h"
#include "core/formats/quantities.h"

#include <algorithm>

namespace rackwright {
namespace {

/// A purchase price over the hourly cost of owning: the mean of the three racks that have both.
constexpr double hoursToPurchase = 29'400;
// The one was measured on three racks of one vendor, and the other is a guess.
constexpr double spreadOfOtherBasis = 1.5;
constexpr double spreadOfAssumption = 2;

void lookUpPrice(PricedItem& item, const Economics& economics, const Catalog& catalog)
{
    const bool hourly = economics.basis == CostBasis::Hourly;
    const std::optional<Figure> own =
        item.accelerator ? catalog.accelerator(item.id).purchaseUsd : std::nullopt;
    const PriceSpec listed = own ? PriceSpec{item.id, own} : catalog.prices.value(item.id);
    item.catalogUsd = listedPrice(listed, economics.basis);
    const auto typed = std::ranges::find(economics.prices, item.id, &TypedPrice::itemId);
    if (typed != economics.prices.end())
        item.typed = hourly ? typed->hourly : typed->purchase;
    item.isRent = hourly && listed.hourlyIsRent && !item.typed;
    if (!item.typed && item.catalogUsd && item.catalogUsd->grade == Grade::Assumed) {
        const auto isSourced = [](const std::optional<Figure>& figure) {
            return figure && figure->grade != Grade::Assumed;
        };
        item.spread = isSourced(listed.hourlyUsd) || isSourced(listed.purchaseUsd)
                          ? spreadOfOtherBasis
                          : spreadOfAssumption;
    }
    if (item.typed)
        item.price = amountOf(*item.typed, economics);
    else if (item.catalogUsd)
        item.price = amountOf({item.catalogUsd->value, Currency::Usd}, economics);
}

} // namespace

std::optional<Figure> listedPrice(const PriceSpec& listed, CostBasis basis)
{
    const bool hourly = basis == CostBasis::Hourly;
    const std::optional<Figure>& own = hourly ? listed.hourlyUsd : listed.purchaseUsd;
    const std::optional<Figure>& other = hourly ? listed.purchaseUsd : listed.hourlyUsd;
    if (own || !other || listed.hourlyIsRent)
        return own;
    const QString rule =
        Tr::tr("Not published; a purchase price is taken to be %1 hours of the cost of owning.")
            .arg(countText(hoursToPurchase));
    return Figure{hourly ? other->value / hoursToPurchase : other->value * hoursToPurchase,
                  Grade::Assumed,
                  other->sourceId,
                  {paragraphOf({rule, other->note.text()})}};
}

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
