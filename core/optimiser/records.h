#pragma once

#include "core/catalog/json_fields.h"
#include "core/optimiser/day_plan.h"
#include "core/optimiser/limits.h"
#include "core/power/study_records.h"

// The answers of the searches as rows of named values, for JSON and CSV. docs/optimiser.md lists
// the names; scripts rely on them. An unknown is null.

namespace rackwright {

inline constexpr Choices<Objective> objectiveIds{{Objective::Throughput, "throughput"},
                                                 {Objective::TokensPerWatt, "tokens-per-watt"},
                                                 {Objective::Cost, "cost"}};

inline constexpr Choices<Measure> measureIds{{Measure::Throughput, "throughput"},
                                             {Measure::PerAccelerator, "per_accelerator"},
                                             {Measure::TokensPerWatt, "tokens_per_watt"},
                                             {Measure::Cost, "cost"},
                                             {Measure::Ttft, "ttft"},
                                             {Measure::Speed, "tokens_per_s_per_user"},
                                             {Measure::Racks, "racks"}};

Records candidateRecords(const Shortlist& list, const Catalog& catalog);
Records dayRecords(const DayPlan& plan, const Demand& demand);
Records limitRecords(const LimitStudy& study);

/// A row for each design at each point that was asked for.
Records sweepRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                     const QStringList& names);
/// In each of rankedMeasures.
Records crossoverRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                         const QStringList& names);

} // namespace rackwright
