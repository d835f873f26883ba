#pragma once

#include "core/metrics/metric.h"

namespace rackwright {

/// The figure alone, with a unit only where that varies: "126,000", "1.25 s", "$0.183".
QString metricText(Metric metric, double value, const Design& design);

/// The manual's page of all metrics, as Markdown.
QString metricsReference();

/// What a load counts: People in conversations, and otherwise Users, who each have a request in
/// flight.
Metric usersMetric(const Workload& workload);
/// People if any service has conversations.
Metric usersMetric(const Design& design);

/// "8,192 tokens in, 1,024 out", or with the seconds of audio that a speech model takes.
QString requestText(const Workload& workload, const ModelSpec& model);
/// The same with their spread: "±20%", or the variation of a long tail.
QString lengthsText(const Workload& workload, const ModelSpec& model);

/// The inputs of a workload's conversations, and the reuse that follows from them.
QString conversationText(const Workload& workload);
/// "60% in accelerator memory, 30% in DRAM, 0% on SSD"
QString hitsByTierText(const ServiceResult& result);

} // namespace rackwright
