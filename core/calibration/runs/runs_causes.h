#pragma once

#include "core/formats/input_error.h"

namespace rackwright {

/// Why a table of runs, or a benchmark's result file, was refused.
struct RunsCause {
    static constexpr InputCause NoRuns{
        QT_TRANSLATE_NOOP("Tr", "The table has no rows below its header. Add a run.")};
    static constexpr InputCause NothingToFit{QT_TRANSLATE_NOOP(
        "Tr", "No run has both a valid measurement and a layout that can run. Use predict "
              "to see each run's status and warnings.")};
    static constexpr InputCause TooManyRuns{QT_TRANSLATE_NOOP(
        "Tr", "That makes more than the %1 runs that can be kept. Import fewer, or remove some.")};
    static constexpr InputCause BadJson{
        QT_TRANSLATE_NOOP("Tr", "The JSON here is invalid or truncated. Fix or remove "
                                "this result, or copy the file again.")};
    static constexpr InputCause NotServeResult{QT_TRANSLATE_NOOP(
        "Tr", "This JSON is not a result of the benchmarks of vLLM or SGLang, or of AIPerf, "
              "GuideLLM or InferenceX. Choose such a file, or a table of runs.")};
    static constexpr InputCause SingleRequests{
        QT_TRANSLATE_NOOP("Tr", "This file lists AIPerf's single requests. Choose its summary, "
                                "profile_export_aiperf.json.")};
    static constexpr InputCause UnknownUnit{
        QT_TRANSLATE_NOOP("Tr", "The field %1 is in \"%2\", which is not a known unit for it. Use "
                                "the file as the benchmark wrote it.")};
    static constexpr InputCause OtherBenchmark{QT_TRANSLATE_NOOP(
        "Tr", "This is a result of vllm bench latency or throughput, which use no server. "
              "Measure with vllm bench serve --save-result.")};
    static constexpr InputCause RampedLoad{QT_TRANSLATE_NOOP(
        "Tr",
        "The request rate rose during this run. Measure at one rate, without --ramp-up-strategy.")};
    static constexpr InputCause FailedRun{QT_TRANSLATE_NOOP(
        "Tr", "Only %1 of %2 requests completed, so the figures do not describe this "
              "load. Check the server's log and measure again.")};
    static constexpr InputCause HitsWithoutCache{QT_TRANSLATE_NOOP(
        "Tr", "The run has cache hits, but its tier is none. Name the tier that they came from.")};
    static constexpr InputCause HitsAboveReuse{
        QT_TRANSLATE_NOOP("Tr", "The hit rate is above cache_reuse, but only tokens that repeat "
                                "can be found. Correct one of the two.")};
    static constexpr InputCause MissingField{
        QT_TRANSLATE_NOOP("Tr", "The field %1 is missing or empty. Add it, or measure again.")};
    static constexpr InputCause FieldNotANumber{
        QT_TRANSLATE_NOOP("Tr", "The field %1 holds \"%2\", which is not a number. Write "
                                "it like 8192 or 0.5, without a unit.")};
    static constexpr InputCause FieldOutOfRange{QT_TRANSLATE_NOOP(
        "Tr", "The field %1 holds %2, which no run can have. Correct it, or measure again.")};
};

} // namespace rackwright
