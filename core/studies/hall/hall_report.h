#pragma once

#include "core/hall/cabling.h"
#include "core/studies/hall/resilience.h"

namespace rackwright {

/// One line of a bill of materials. Prices are for a purchase, in the currency of the results.
struct BillItem {
    QString kind; ///< as files name it
    QString id;
    LocalText name;
    double count = 0;
    bool isIncluded = false;         ///< in the price of the accelerators
    std::optional<double> unitPrice; ///< absent if it is included or unknown
    Grade grade = Grade::Assumed;    ///< of that

    bool isUnpriced() const { return !isIncluded && !unitPrice; }
    /// A price from the catalog is a share of a system's, so that of all is rounded to six digits.
    std::optional<double> price() const;
};

/// All that is known of a design's hall, in no language. Its parts point into its own catalog.
struct HallReport {
    /// Safe on any thread. After a stop request it is incomplete and must be dropped.
    HallReport(Design planned, Catalog entries, const Evaluation& evaluation,
               const std::stop_token& stop = {});
    Q_DISABLE_COPY_MOVE(HallReport)
    ~HallReport() = default;

    const Design design;
    const Catalog catalog;
    const HallPlan plan;
    const std::optional<FloorPlan> floor; ///< absent, with the cables, if it is too large
    const QList<CableRun> cables;
    const QList<Problem> problems;
    const QList<BillItem> bill;
    // Absent if the design cannot run.
    const std::optional<FeedLoss> feedLoss;
    const std::optional<FailureOutlook> failures;

    bool fits() const { return problems.isEmpty(); }
    /// Of the lines that have a price.
    double knownPrice() const;
    bool isFullyPriced() const
    {
        return floor && std::ranges::none_of(bill, &BillItem::isUnpriced);
    }
    double cableCount() const;
    double longestCableM() const;
};

} // namespace rackwright
