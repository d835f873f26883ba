#pragma once

#include "core/catalog/ranges.h"
#include "core/engine/placement/confidence.h"

// How far a result can be trusted, as plain text in the current language.

namespace rackwright {

/// One sentence for each reason that the result's speed, or power, is not calibrated.
QStringList reasonTexts(Aspect aspect, const ServiceResult& result, const Service& service,
                        const Catalog& catalog);
/// Those sentences as a paragraph; for a calibrated result, what that means.
QString confidenceReason(Aspect aspect, const ServiceResult& result, const Service& service,
                         const Catalog& catalog);

/// "3.10–7.90 s" or "850 ms–1.20 s", from a function that words one value.
QString rangeText(Range range, QString (*text)(double));
/// "80% range"
QString rangeName();
/// Where the result's ranges come from, or why it has none.
QString rangeMeaning(const ServiceResult& result);

/// Why a service that runs has no TTFT.
QString noTtftReason(const Service& service);

} // namespace rackwright
