#pragma once

#include "core/studies/optimiser/shortlist.h"

namespace rackwright {

struct BalanceOptions {
    Objective objective = Objective::Throughput;
    Freedom freedom;

    bool operator==(const BalanceOptions&) const = default;
};

/// The design's hardware with the best roles and settings for its loads, targets and limits. That
/// is the design itself unless another beats it. docs/how-it-works/optimiser.md describes the
/// search. After a stop request the result of either function is incomplete and must be dropped.
Trial balanced(const Design& design, const Catalog& catalog, const BalanceOptions& options,
               const JobControl& control = {});

/// The same in a time that grows only with the number of services: each is searched alone, on the
/// trays that it has, and the caps stay. It finds one design, which may be `start`.
Findings balancedApart(const Trial& start, const Catalog& catalog, Brief brief,
                       const JobControl& control);

/// That, with its nearest rivals, the design itself, and the best for higher speed targets.
Shortlist balance(const Design& design, const Catalog& catalog, const BalanceOptions& options,
                  const JobControl& control = {});

} // namespace rackwright
