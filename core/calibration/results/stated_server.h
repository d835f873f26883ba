#pragma once

// What a result says about the server that it measured. Each reader takes only the fields that it
// names, since the rest may hold an API key.

#include "core/calibration/results/result_fields.h"

namespace rackwright {

/// The software that a name such as "dynamo-trt" stands for.
std::optional<QString> softwareNamed(const QString& name);

/// InferenceX's labels, and those that vLLM's --metadata adds.
void readLabels(ResultFields& fields, BenchResult& result);
void readSglangServer(ResultFields& fields, BenchResult& result);
void readDrafts(ResultFields& fields, BenchResult& result);

/// One word that a benchmark keeps in its result, and that holds these cells.
QString planTag(const RunRecord& cells);
/// Its cells describe the server, except where the server itself reported something else. The
/// planned figures are kept only if the server and the load are as planned.
void readPlanTag(const ResultFields& fields, BenchResult& result);

} // namespace rackwright
