#pragma once

#include "core/studies/optimiser/shortlist.h"

namespace rackwright {

/// Simulates the best candidate, and ranks it by what it then delivers. If another takes its place,
/// that one is simulated too. An answer of sizeForDemand() that falls short grows. The odds are
/// given last. After a stop request the result is incomplete and must be dropped.
Shortlist confirmed(Shortlist list, const Catalog& catalog, const JobControl& control = {});

} // namespace rackwright
