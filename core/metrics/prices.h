#pragma once

#include "core/design/design.h"

// What a design has to pay for, and at what price.

namespace rackwright {

/// `money` in the currency of the results.
double amountOf(Money money, const Economics& economics);

/// An accelerator, with its share of hosts, switches and rack; or a memory or SSD tray.
struct PricedItem {
    QString id;
    LocalText name;
    bool accelerator = true;
    double count = 0; ///< installed, in all copies, whether or not it is switched on
    /// Of that, how many have a role in each service, in the order of Design::services.
    QList<double> countByService;

    // On the design's basis. The typed price takes the place of the catalog's.
    std::optional<Money> typed;
    std::optional<Figure> catalogUsd;
    std::optional<double> price; ///< of one, in the currency of the results; absent if unknown

    /// Whether the price in use is what a provider charges, and not a cost of owning.
    bool isRent = false;
    /// An assumed price may be so many times higher or lower. 1 for any other.
    double spread = 1;
    double leasedShare = 0;   ///< of the price: what is paid by the month, over the whole life
    bool isEquipment = false; ///< of the hall, outside the racks
};

/// The catalog's price in US dollars. Where it has only that of the other basis, this follows from
/// it.
std::optional<Figure> listedPrice(const PriceSpec& listed, CostBasis basis);

/// In the order in which the design first has them.
QList<PricedItem> pricedItems(const Design& design, const Catalog& catalog);

/// The hall's switches, optics, cables and CDUs that have a price. An hourly rate holds them
/// already, so on that basis there are none.
QList<PricedItem> pricedEquipment(const Design& design, const Catalog& catalog);

/// What the catalog asks for all that a quote would cover, in US dollars. Absent if it lacks a
/// price.
std::optional<double> listedUsd(Quote::Unit unit, const QString& itemId, const Catalog& catalog);

/// No `price` goes back to the catalog's.
void setTypedPrice(Economics& economics, const QString& itemId, CostBasis basis,
                   std::optional<Money> price);

} // namespace rackwright
