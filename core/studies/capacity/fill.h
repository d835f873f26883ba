#pragma once

#include "core/studies/optimiser/shortlist.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {

struct FillQuestion {
    Purchase purchase;
    double budgetW = 1e7;            ///< IT power
    std::optional<double> positions; ///< of floor, each positionWidthMm wide

    bool operator==(const FillQuestion&) const = default;
};

/// For each system that fits the floor, the site of it that serves the most within the targets,
/// the best sites of two systems, and some for higher speed targets. The job, power policy, fabric
/// and prices are those of `design`. After a stop request the result is incomplete and must be
/// dropped.
Shortlist fillSite(const Design& design, const Catalog& catalog, const FillQuestion& question,
                   const JobControl& control = {});

} // namespace rackwright
