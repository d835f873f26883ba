#pragma once

#include "core/studies/decision/rater.h"

namespace rackwright::decision {

/// The best site of the entrant's hardware for each planned year, confirmed by simulation. It is
/// taken from `known` if nothing that it depends on has changed. After a stop request the result
/// is incomplete and must be dropped.
Plan planOf(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog, Rater& rater,
            const QList<Plan>& known, const std::stop_token& stop);

} // namespace rackwright::decision
