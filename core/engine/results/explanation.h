#pragma once

#include "core/catalog/hardware.h"

// Why an operating point is what it is.

namespace rackwright {

/// A typical step of one phase, through all pipeline stages. Its times add up to seconds().
struct StepExplanation {
    Role phase = Role::Decode; ///< Prefill or Decode
    double requests = 0;       ///< that the step carries
    double tokens = 0;         ///< prompt tokens, or decoded and drafted ones

    double weightsS = 0;
    double kvS = 0;
    double activationsS = 0;
    double computeS = 0;
    double communicationS = 0;
    double fixedS = 0;

    // Its place on the roofline of one accelerator.
    double flopsPerByte = 0;
    double achievedFlopsPerS = 0;
    double peakFlopsPerS = 0; ///< of the data sheet, for this step's mix of number formats
    double peakBytesPerS = 0;

    double seconds() const
    {
        return weightsS + kvS + activationsS + computeS + communicationS + fixedS;
    }
    /// Where the roofline bends: a step with fewer FLOPs a byte is bound by memory.
    double ridgeFlopsPerByte() const { return peakFlopsPerS / peakBytesPerS; }
    double roofFlopsPerS(double intensity) const
    {
        return std::min(peakFlopsPerS, intensity * peakBytesPerS);
    }
    bool operator==(const StepExplanation&) const = default;
};

/// The memory of a worker's fullest rank. The parts add up to what the driver reports.
struct MemoryUse {
    double weightBytes = 0;
    double kvUsedBytes = 0;
    double kvFreeBytes = 0;
    double reservedBytes = 0; ///< for the runtime, activations and safety
    double prefixBytes = 0;   ///< of the free KV room, what holds cached prefixes

    double capacityBytes() const { return weightBytes + kvUsedBytes + kvFreeBytes + reservedBytes; }
    bool operator==(const MemoryUse&) const = default;
};

/// The parts of the median TTFT.
struct TtftSplit {
    double queueS = 0;
    double cacheReadS = 0;
    double prefillS = 0;
    double transferS = 0; ///< of the KV cache, with the software's hand-over
    double overheadS = 0; ///< tokenising, routing and streaming

    double seconds() const { return queueS + cacheReadS + prefillS + transferS + overheadS; }
    bool operator==(const TtftSplit&) const = default;
};

} // namespace rackwright
