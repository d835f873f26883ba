#pragma once

#include "core/studies/optimiser/service_search.h"

// Searches that change nothing but the roles, for where nobody has asked for a search.

namespace rackwright {

/// Only the service at that index, on the trays that it has, with no limit above the racks.
Design serviceAlone(const Design& design, qsizetype service);

/// With the roles that the trays of `part` have there.
Design withRolesOf(Design design, const Design& part);

/// The block that holds `item` takes the roles in which it alone does the most for its service.
/// Hardware that lacks a phase, and is there to stand beside other hardware, stays as it is.
Design withSuitedRoles(const Design& design, const Catalog& catalog, Id item,
                       const std::stop_token& stop = {});

struct BetterRoles {
    Design design;
    /// In throughput, as a share. Absent if the present roles miss the targets, and these do not.
    std::optional<double> gain;
};

/// Absent unless the present roles leave over a tenth of the hardware's throughput unused.
std::optional<BetterRoles> betterRoles(const Design& design, const Catalog& catalog,
                                       const std::stop_token& stop = {});

} // namespace rackwright
