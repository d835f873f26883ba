#pragma once

#include "views/summaries/service_metrics.h"

// The lines of plain text that go with a result, on screen and in exported figures.

namespace rackwright {

/// Model, precision, tokens in and out, reuse, load and accelerators.
QString inputsText(const Subject& subject);
/// The sums over all services of a design that runs.
QString totalsText(const Outcome& outcome, EfficiencyBasis basis);
QString loadText(const Service& service);
/// Every power limit of the design, with its policy; empty if it has none.
QStringList limitTexts(const Design& design);
/// The same as a sentence.
QString limitsText(const Design& design);
/// "Speed: Calibrated"
QString speedConfidenceText(Confidence confidence);
QString powerConfidenceText(Confidence confidence);

} // namespace rackwright
