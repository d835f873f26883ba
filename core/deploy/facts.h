#pragma once

#include "core/deploy/plan.h"

#include <QJsonObject>

namespace rackwright::deploy {

/// What a target's rules may ask about a pool's workers. A fact that does not hold is absent.
QJsonObject factsOf(const Plan& plan, const PlannedPool& pool);

/// The lengths that the benchmark sends are uniform within this share of their means.
/// No request is longer than the model's context.
double benchmarkSpread(const Plan& plan);

} // namespace rackwright::deploy
