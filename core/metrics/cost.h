#pragma once

#include "core/catalog/ranges.h"
#include "core/engine/results/evaluation.h"
#include "core/metrics/prices.h"

// What a design costs to run. docs/how-it-works/cost.md gives the formulas. Money is in the
// currency of the results, and an hour is a mean over busy and idle ones. What depends on a missing
// price is absent.

namespace rackwright {

constexpr double hoursPerYear = 8760;

/// Of one service, or of the whole design.
struct CostFigures {
    /// All-in rates on the hourly basis, and capital on the purchase basis.
    std::optional<double> hardwarePerHour;
    /// At the facility's meter. Absent on the hourly basis, whose rates already hold it.
    std::optional<double> electricityPerHour;
    std::optional<double> perHour;

    // Absent too where no output tokens are made.
    std::optional<double> outputTokensPerHour;
    std::optional<double> perMillionOutputTokens;
    std::optional<Range> perMillionOutputTokensRange; ///< 80%: of the throughput and assumed prices
    std::optional<double> itJoulesPerMillionOutputTokens;
    std::optional<double> facilityJoulesPerMillionOutputTokens;

    /// Only where there are no output tokens to bear the cost: decode runs elsewhere.
    std::optional<double> perMillionInputTokens;
};

struct BillLine {
    PricedItem item;
    std::optional<double> perHour; ///< for all of them
    std::optional<double> unused;  ///< accelerators that are spare, stranded or switched off
};

enum class CostUse {
    Prefill,
    Decode,
    Both,
    Storage,
    Equipment,
    Unused,
    ItElectricity,
    CoolingElectricity
};

struct CostPart {
    CostUse use = CostUse::Both;
    double perHour = 0;
};

/// The memory bandwidth that a prefill pool pays for and does not use.
struct IdleBandwidth {
    Id service = Id::None;
    QString acceleratorId;
    double accelerators = 0; ///< powered
    double idleShare = 0;    ///< of their peak bandwidth, over all hours
    double idleBytesPerS = 0;
    /// That share of their whole price. No price of the memory alone is published, so this is an
    /// upper bound. It is part of the hardware's cost, and not added to it.
    std::optional<double> perHour;
};

/// It has no figures if the design cannot run.
struct Cost {
    QList<BillLine> bill;
    CostFigures total;
    QList<CostFigures> services; ///< in the order of Design::services; they add up to the total
    std::optional<double> perYear;
    std::optional<double>
        purchase; ///< of all the hardware that is not leased, on the purchase basis
    std::optional<double> facilityKWhPerHour;
    QList<CostPart> split; ///< adds up to total.perHour; empty if that is unknown
    QList<IdleBandwidth> idleBandwidth;
    bool missesTargets = false; ///< the tokens that are costed come too late or too slowly
};

/// Of all that is installed. Absent if a price is missing.
std::optional<double> hardwarePerHour(const Design& design, const Catalog& catalog);
/// On the purchase basis, of all that is installed and not leased. Absent if a price is missing.
std::optional<double> purchaseOf(const Design& design, const Catalog& catalog);
/// For each item with an assumed price, its share of the hardware's cost times ln of its spread.
QMap<QString, double> priceDoubtsOf(const Design& design, const Catalog& catalog);
/// For IT watts when idle and when serving. Absent on the hourly basis.
std::optional<double> electricityPerHour(const Design& design, double idleW, double drawnW);

/// `evaluation` must be that of the design and catalog.
Cost costOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation);

} // namespace rackwright
