#pragma once

#include "core/metrics/text/metric_text.h"
#include "core/studies/capacity/day_plan.h"
#include "core/studies/optimiser/shortlist.h"
#include "core/studies/power/study_text.h"

// The words that all searches share, as plain text in the current language.

namespace rackwright {

QString objectiveName(Objective objective);

/// For an axis: the name with its unit, and which tokens and watts it counts.
QString metricLabel(Metric measure, const Design& design);

/// With its unit: "126,000 output tokens/s".
QString amountText(Metric measure, double value, const Design& design);

/// Model, lengths, reuse and targets.
QString jobText(const Service& service, const Catalog& catalog);
QString targetsText(const Targets& targets);
/// "52 prefill + 20 decode", in accelerators. The design must run.
QString rolesText(const Evaluation& evaluation);
/// "826 × VR CPX (prefill) + 175 × VR NVL144 (decode)"
QString hardwareText(const Design& design, const Catalog& catalog);
/// Those of all pools: "DP4 · EP4 / DP20 · EP20".
QString layoutsText(const Evaluation& evaluation);

/// A row for each hour.
WordTable dayTable(const DayPlan& plan, const Demand& demand);
QString dayVerdict(const DayPlan& plan);

} // namespace rackwright
