#pragma once

#include "core/studies/decision/entrant.h"

// The money of a plan, in the currency of the results. Nothing is discounted, and hardware is worth
// nothing at the end of its life.
namespace rackwright::decision {

/// Of a million. They add up to the service's cost. One is absent where there are no such tokens.
struct TokenCosts {
    std::optional<double> input; ///< that miss the cache
    std::optional<double> cached;
    std::optional<double> output;
    /// All of the cost, for a million of countedTokens().
    std::optional<double> allIn;
};

struct LedgerYear {
    double racks = 0; ///< in all
    double purchase = 0;
    double lease = 0;
    double electricity = 0;
    std::optional<double> revenue;

    double cost() const { return purchase + lease + electricity; }
};

struct Ledger {
    QList<LedgerYear> years;    ///< of the hardware's life; the last may be a part of one
    QList<TokenCosts> services; ///< in the last planned year, as is the margin
    /// Revenue less cost, with the purchase spread over the life, for each megawatt of peak power.
    std::optional<double> marginPerMwYear;
    /// Absent without a revenue, and if it does not repay the cost within the life.
    std::optional<double> paybackYears;
    double leasePerMonth = 0; ///< in the last planned year

    double sumOf(double LedgerYear::* part) const;
    double purchase() const { return sumOf(&LedgerYear::purchase); }
    double lifeCost() const
    {
        return purchase() + sumOf(&LedgerYear::lease) + sumOf(&LedgerYear::electricity);
    }
};

/// For the designs of the planned years and their results. Absent if one does not run, or lacks a
/// price.
std::optional<Ledger> ledgerOf(const StudyBrief& brief, const QList<Design>& years,
                               const QList<Evaluation>& results, const Catalog& catalog);

} // namespace rackwright::decision
