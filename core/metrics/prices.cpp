#include "core/metrics/prices.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/formats/quantities.h"
#include "core/hall/cabling.h"

#include <algorithm>

namespace rackwright {
namespace {

/// A purchase price over the hourly cost of owning: the mean of the three racks that have both.
constexpr double hoursToPurchase = 29'400;
// The one was measured on three racks of one vendor, and the other is a guess.
constexpr double spreadOfOtherBasis = 1.5;
constexpr double spreadOfAssumption = 2;

PriceSpec catalogPrice(const QString& id, bool isAccelerator, const Catalog& catalog)
{
    const std::optional<Figure> own =
        isAccelerator ? catalog.accelerator(id).purchaseUsd : std::nullopt;
    return own ? PriceSpec{id, own} : catalog.prices.value(id);
}

bool isStorage(const TraySpec& spec)
{
    return spec.kind == TrayKind::Memory || spec.kind == TrayKind::Ssd;
}

/// Something with a price of its own, in what a quote covers.
struct Covered {
    QString id;
    bool isAccelerator = true;
    double count = 1;
    std::optional<double> listedUsd; ///< for one
};

QList<Covered> coveredBy(Quote::Unit unit, const QString& itemId, const Catalog& catalog)
{
    QList<Covered> all;
    const auto add = [&](const QString& id, bool isAccelerator, double count) {
        const auto listed =
            listedPrice(catalogPrice(id, isAccelerator, catalog), CostBasis::Purchase);
        all.append(
            {id, isAccelerator, count, listed ? std::optional(listed->value) : std::nullopt});
    };
    QMap<QString, int> trays;
    if (unit == Quote::Unit::Card)
        add(itemId, true, 1);
    else if (unit == Quote::Unit::Server)
        trays[itemId] = 1;
    else
        for (const SystemRack& rack : catalog.system(itemId).racks)
            for (const SystemTray& tray : rack.trays)
                ++trays[tray.trayId];
    for (const auto& [id, count] : trays.asKeyValueRange()) {
        if (isStorage(catalog.tray(id)))
            add(id, false, count);
        for (const AcceleratorGroup& group : catalog.tray(id).accelerators)
            add(group.acceleratorId, true, count * group.count);
    }
    return all;
}

/// The project's quotes, shared out over what they cover: in proportion to the catalog's prices,
/// or evenly where it lacks one.
class Quotes {
public:
    /// Of all the items with one id that have a quote.
    struct Sum {
        double count = 0;
        double usd = 0;
        double leasedUsd = 0;
    };

    Quotes(const Catalog& catalog, Economics economics)
        : m_catalog(catalog), m_inUsd(std::move(economics))
    {
        m_inUsd.currency = Currency::Usd;
    }

    void add(const Location& at, const QString& id, double count)
    {
        using enum Quote::Unit;
        for (const auto& [unit, itemId] : {std::pair(System, at.block->systemId),
                                           std::pair(Server, at.tray->specId), std::pair(Card, id)})
            if (const Quote* quote = findQuote(m_catalog.quotes, unit, itemId))
                if (const std::optional<double> usd = sharesOf(*quote).value(id)) {
                    Sum& sum = m_sums[id];
                    sum.count += count;
                    sum.usd += count * *usd;
                    sum.leasedUsd += quote->isMonthly ? count * *usd : 0;
                    return;
                }
    }
    Sum of(const QString& id) const { return m_sums.value(id); }

private:
    using Shares = QMap<QString, std::optional<double>>;

    const Shares& sharesOf(const Quote& quote)
    {
        Shares& shares = m_shares[&quote];
        if (!shares.isEmpty())
            return shares;
        const QList<Covered> covered = coveredBy(quote.unit, quote.itemId, m_catalog);
        const bool isListed =
            std::ranges::all_of(covered, [](const Covered& each) { return each.listedUsd > 0; });
        const auto weightOf = [&](const Covered& each) { return isListed ? *each.listedUsd : 1; };
        double weights = 0;
        for (const Covered& each : covered)
            weights += each.count * weightOf(each);
        const double usd =
            amountOf(quote.price, m_inUsd) * (quote.isMonthly ? 12 * m_inUsd.lifetimeYears : 1);
        for (const Covered& each : covered)
            shares[each.id] = usd * weightOf(each) / weights;
        return shares;
    }

    const Catalog& m_catalog;
    Economics m_inUsd;
    QHash<const Quote*, Shares> m_shares;
    QMap<QString, Sum> m_sums;
};

/// The mean over all of the item. Those without a quote keep the catalog's price and grade.
PriceSpec withQuotes(const PriceSpec& listed, double count, const Quotes::Sum& quoted)
{
    if (quoted.count == 0)
        return listed;
    const std::optional<Figure> others =
        quoted.count < count ? listedPrice(listed, CostBasis::Purchase) : Figure{0, Grade::User};
    if (!others)
        return {listed.id};
    return {listed.id, Figure{(quoted.usd + (count - quoted.count) * others->value) / count,
                              others->grade,
                              others->sourceId,
                              {Tr::tr("From the prices in the study's brief.")}}};
}

void lookUpPrice(PricedItem& item, const Economics& economics, const Catalog& catalog,
                 const Quotes::Sum& quoted)
{
    const bool hourly = economics.basis == CostBasis::Hourly;
    const PriceSpec listed =
        withQuotes(catalogPrice(item.id, item.accelerator, catalog), item.count, quoted);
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
    if (!item.typed && listed.purchaseUsd && quoted.leasedUsd > 0)
        item.leasedShare = quoted.leasedUsd / (item.count * listed.purchaseUsd->value);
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
    Quotes quotes(catalog, design.economics);
    const auto add = [&](const Location& at, const auto& spec, bool accelerator, double count,
                         Id service) {
        quotes.add(at, spec.id, count);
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
        if (isStorage(spec))
            add(at, spec, false, copies, Id::None);
        for (qsizetype index = 0; index < spec.accelerators.size(); ++index) {
            const AcceleratorGroup& group = spec.accelerators[index];
            add(at, catalog.accelerator(group.acceleratorId), true, copies * group.count,
                at.tray->roles[index].service);
        }
    });
    for (PricedItem& item : items)
        lookUpPrice(item, design.economics, catalog, quotes.of(item.id));
    return items;
}

QList<PricedItem> pricedEquipment(const Design& design, const Catalog& catalog)
{
    if (design.economics.basis != CostBasis::Purchase)
        return {};
    return mapped(pricedEquipmentOf(design, catalog), [&](const EquipmentCount& each) {
        const Figure usd = each.spec->purchaseUsd.value_or(Figure());
        return PricedItem{.id = each.spec->id,
                          .name = each.spec->name,
                          .accelerator = false,
                          .count = each.count,
                          .countByService = QList<double>(design.services.size(), 0.0),
                          .catalogUsd = usd,
                          .price = amountOf({usd.value, Currency::Usd}, design.economics),
                          .isEquipment = true};
    });
}

std::optional<double> listedUsd(Quote::Unit unit, const QString& itemId, const Catalog& catalog)
{
    double usd = 0;
    for (const Covered& each : coveredBy(unit, itemId, catalog)) {
        if (!each.listedUsd)
            return std::nullopt;
        usd += each.count * *each.listedUsd;
    }
    return usd;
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
