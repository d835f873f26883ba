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

    bool operator==(const SoftwareProfile&) const = default;
};

} // namespace rackwright
