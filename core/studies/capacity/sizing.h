#pragma once

#include "core/studies/capacity/day_curve.h"
#include "core/studies/optimiser/failures.h"
#include "core/studies/optimiser/shortlist.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {

/// With the most load that meets its targets, of the kind that it has now.
Service atCapacity(Service service);

struct SizeQuestion {
    Purchase purchase;
    bool ownHardware = true; ///< also try copies of the design's own racks
    Demand demand;
    Redundancy redundancy = Redundancy::None;
    bool keepsPartsWhole = false; ///< no tray is taken out of a system
    bool isQuick = false;         ///< only the likeliest blocks, roles and layouts are tried

    bool operator==(const SizeQuestion&) const = default;
};

/// For each system, the fewest racks, and in those the fewest trays, that hold the targets at the
/// peak of the demand, within the site's budget and after any one failure. The fewest racks come
/// first, and then the fewest watts. After a stop request the result is incomplete and must be
/// dropped.
Shortlist sizeForDemand(const Design& design, const Catalog& catalog, const SizeQuestion& question,
                        const JobControl& control = {});

/// The same for one part to repeat, which has one service and no limit above its racks.
Trial sizePart(const Design& part, const Catalog& catalog, const SizeQuestion& question,
               const std::stop_token& stop);

/// The order of that list.
bool isSmaller(const Candidate& a, const Candidate& b);

/// One of its candidates at the same load, with the hardware for `factor` times as much.
Candidate sizedFor(const Candidate& sized, double factor, const Catalog& catalog,
                   Redundancy redundancy, const std::stop_token& stop);

} // namespace rackwright
