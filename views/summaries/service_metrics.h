#pragma once

#include "core/calibration/nearby_runs.h"
#include "core/catalog/ranges.h"
#include "core/metrics/metric.h"
#include "views/document/document.h"

// Picks the figures out of an operating point and names them, for the headlines and the plots.

namespace rackwright {

/// One service of an outcome, with the inputs that its result was made from. It points into the
/// outcome, so it must not be kept.
struct Subject {
    const Outcome& outcome;
    const Service& service;
    const ServiceResult& result;

    bool runs() const { return outcome.evaluation.runs() && result.point; }
    /// The targets that bind: none for an offline load, or for a phase that runs elsewhere.
    Targets targets() const;
};

/// Absent if no request has a TTFT: for an offline load, or if prefill runs elsewhere.
std::optional<double> bindingTimeoutS(const Service& service);

/// Absent if there is no outcome, or if it has no such service.
std::optional<Subject> subjectOf(const Outcome* outcome, Id service);

/// The median, where a figure has a spread. Absent if it belongs to a phase that runs elsewhere.
std::optional<double> valueOf(Metric metric, const OperatingPoint& point, Phases phases,
                              EfficiencyBasis basis);
/// Absent if the run did not measure it, and always for power and tokens per watt.
std::optional<double> valueOf(Metric metric, const NearbyRun& run);
/// The 80% range of the median at one of the subject's points. Users and power have none.
std::optional<Range> rangeOf(Metric metric, const OperatingPoint& point, const Subject& subject,
                             EfficiencyBasis basis);
/// The figure at the percentile of its target. Only TTFT and speed have one.
std::optional<double> valueAtPercentile(Metric metric, const OperatingPoint& point);

struct Target {
    double value = 0;
    Percentile percentile = Percentile::P50;
    bool atMost = false; ///< else at least

    bool operator==(const Target&) const = default;
};

std::optional<Target> targetOf(Metric metric, const Targets& targets);

/// A figure in words, in two parts so that the number can be set larger.
struct Amount {
    QString number;
    QString unit;

    QString text() const { return number + ' ' + unit; }
};

Amount amountOf(Metric metric, double value);
/// "312 requests in flight", for people in conversations.
QString inFlightText(double concurrency);
/// "80%: 3.10–7.90 s". Only times, whose unit varies, repeat it.
QString shortRangeText(Metric metric, Range range);
/// "≤ 5 s", "≥ 20 tokens/s": every digit that was typed, and no more.
QString boundText(Metric metric, const Target& target);
/// Why valueOf() gives nothing for a service with these phases.
QString unknownReason(Phases phases);

} // namespace rackwright
