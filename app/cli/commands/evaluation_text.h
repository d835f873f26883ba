#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright::cli {

/// A report for people, in the current language: each service's inputs, figures and pools, then
/// the site's power, the cost and the problems. A design that cannot run gets no figures.
QString evaluationText(const Evaluation& evaluation, const Design& design, const Catalog& catalog);

} // namespace rackwright::cli
