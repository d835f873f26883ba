#pragma once

#include "core/formats/json_fields.h"
#include "core/formats/tables/records.h"
#include "core/studies/capacity/day_plan.h"
#include "core/studies/sweep/limits.h"

// The answers of the searches as rows of named values, for JSON and CSV.
// docs/reference/optimiser.md lists the names; scripts rely on them. An unknown is null.

namespace rackwright {

inline constexpr Choices<Objective> objectiveIds{{Objective::Throughput, "throughput"},
                                                 {Objective::TokensPerWatt, "tokens-per-watt"},
                                                 {Objective::Cost, "cost"}};

Records candidateRecords(const Shortlist& list, const Catalog& catalog);
Records dayRecords(const DayPlan& plan, const Demand& demand);
Records limitRecords(const LimitStudy& study);

/// A row for each design at each point that was asked for.
Records sweepRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                     const QStringList& names);
/// In each of rankedMetrics.
Records crossoverRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                         const QStringList& names);

} // namespace rackwright
