#pragma once

#include "core/catalog/figure.h"

#include <QMap>
#include <QStringList>

#include <algorithm>

namespace rackwright {

/// How much measurement stands behind a figure, from the most to the least.
enum class Confidence { Calibrated, Extrapolated, Projected };

/// Factors on a prediction, between which 80% of the held-out measurements fell.
struct Band {
    double low = 1;
    double high = 1;

    /// For the inverse of the figure, such as tokens/s per user from TPOT.
    Band inverse() const { return {1 / high, 1 / low}; }
    /// The narrowest that holds both.
    Band joined(Band other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    bool operator==(const Band&) const = default;
};

struct Bands {
    Band ttft;
    Band tpot;
    Band throughput;
    Band energy; ///< joules per output token: the inverse of tokens per watt

    Bands joined(const Bands& other) const
    {
        return {ttft.joined(other.ttft), tpot.joined(other.tpot),
                throughput.joined(other.throughput), energy.joined(other.energy)};
    }
    bool operator==(const Bands&) const = default;
};

/// The error to expect of one kind of prediction.
struct ErrorRange {
    static constexpr int longContextTokens = 16'000;

    Confidence confidence = Confidence::Calibrated;
    bool disaggregated = false;
    Bands bands;
    Bands longContext; ///< the least for prompts of `longContextTokens` or more

    void widenTo(const ErrorRange& other)
    {
        bands = bands.joined(other.bands);
        longContext = longContext.joined(other.longContext);
    }

    bool operator==(const ErrorRange&) const = default;
};

/// What a server's memory share is a share of.
enum class MemoryBase {
    All,          ///< the device's memory, and it covers everything
    WeightsAndKv, ///< the device's memory, and it covers only those two
    Free          ///< what is left for the KV cache
};

/// What a server holds beside weights and KV cache, and which layouts it starts.
/// docs/how-it-works/fit.md gives the source of each.
struct ServerRules {
    static constexpr double usualShare = 0.92;

    MemoryBase memoryBase = MemoryBase::All;
    /// Absent if the server works it out, which is taken to leave `usualShare` for everything.
    std::optional<double> memoryShare;
    double runtimeGB = 2;       ///< the device's context, libraries and graphs
    double communicationGB = 1; ///< in a worker of several ranks
    double transferGB = 3.7;    ///< in a worker that sends or receives KV cache
    int mxfp4Padding = 128;     ///< both sides of such an expert's slice are padded to a multiple
    int fp8Slice = 128;         ///< a slice of block-scaled FP8 must be a multiple

    bool tensorWithData = true;
    bool sequenceWithData = true;
    bool partialExperts = true; ///< EP may lie between 1 and the ranks of a stage
    bool pipelineWithDrafts = true;
    bool widerDecodeTensor = true; ///< decode may have a higher TP than prefill

    bool operator==(const ServerRules&) const = default;
};

/// A reason for which a server refuses a layout.
enum class LayoutRule {
    TensorWithData,
    SequenceWithData,
    PartialExperts,
    PipelineWithDrafts,
    Fp8Slices,
    KvHeads,
    WiderDecodeTensor
};

/// How well one serving stack uses one family of chips.
struct SoftwareProfile {
    QString id;
    QString software;          ///< what a service asks for, such as "sglang"
    LocalText name;            ///< of the software
    QStringList families;      ///< the chip families that run on this profile
    bool preferred = false;    ///< taken for these families when a service names no software
    QString date;              ///< of the newest measurement behind it, ISO 8601; may be empty
    QStringList speedFittedOn; ///< ids of the accelerators whose measured speed it was fitted to
    QStringList powerFittedOn;
    QStringList modelsFittedOn;
    int longestFittedPromptTokens = 0;
    bool needsRefit = false; ///< a user fitted it to an engine that lacked some of its parameters
    QMap<QString, double> parameters; ///< by the names in core/engine/step/profile_parameters.h
    QList<ErrorRange> ranges;
    std::optional<ServerRules> server; ///< absent: see serverOf()

    bool operator==(const SoftwareProfile&) const = default;
};

} // namespace rackwright
