#pragma once

#include "core/calibration/runs/run.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// The runs that the shipped profiles are fitted to. Their ids are unique.
QList<Run> shippedRuns(const Catalog& catalog);
/// Published deployments that are kept out of the fit, to check it.
QList<Run> shippedCheckRuns(const Catalog& catalog);

} // namespace rackwright
