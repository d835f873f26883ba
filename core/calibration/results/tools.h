#pragma once

// One reader for each tool's results. docs/reference/runs.md says what each field becomes.

#include "core/calibration/results/result_fields.h"

namespace rackwright {

/// vLLM's, SGLang's, and the raw results of InferenceX, which all come from one client.
BenchResult readServeResult(ResultFields& fields);
BenchResult readAiperfResult(ResultFields& fields);
/// One item of `benchmarks`.
BenchResult readGuidellmResult(ResultFields& fields);
/// A summary of fixed lengths, or of agents' conversations.
BenchResult readInferencexResult(ResultFields& fields);

} // namespace rackwright
