#pragma once

#include "core/base/job_control.h"
#include "core/studies/optimiser/goal.h"
#include "core/studies/optimiser/recipe.h"

namespace rackwright {

enum class Effort {
    Thorough,
    UntilItHolds, ///< as thorough, but any design that meets the targets will do
    Quick,        ///< for one of many: only the most promising are evaluated
    Wide,         ///< the same with more of them, where the bounds are loose
    Glance        ///< for a point of a front: only the best two, and no other chunk
};

struct Brief {
    Goal goal;
    Freedom freedom;
    Effort effort = Effort::Thorough;
    qsizetype rivals = 0; ///< arrangements to evaluate for comparison, even if they cannot win
};

/// A design that has been evaluated, without its curves.
struct Trial {
    Design design;
    Evaluation evaluation;
    Standing standing;
};

Trial trialOf(const Design& design, const Catalog& catalog, const Goal& goal,
              const std::stop_token& stop = {});
/// The best first; equals keep their order.
void rank(QList<Trial>& trials);

struct Findings {
    QList<Trial> trials; ///< the best of each arrangement, the best first
    int evaluated = 0;
};

/// Searches the roles and settings of the service at the index `service`, and the design's caps.
/// The same inputs give the same result on any number of cores. It finds nothing if no layout fits.
/// After a stop request the result is incomplete and must be dropped.
Findings searchService(const Design& design, const Catalog& catalog, qsizetype service,
                       const Brief& brief, const JobControl& control);

} // namespace rackwright
