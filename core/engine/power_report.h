#pragma once

#include "core/engine/site/site_state.h"

// Fills in the parts of an Evaluation that core/engine/results/power_result.h describes.

namespace rackwright {

/// What is installed, provisioned and switched off, which is known even if nothing can run.
void describeProvision(Evaluation& evaluation, const Deployment& deployment);
/// The draw. The evaluation must have its provision and its services' results.
void describeDraw(Evaluation& evaluation, const PlacedDeployment& placement,
                  const SiteState& state);

QList<BindingLimit> bindingLimits(const PlacedDeployment& placement, const SiteState& state);

} // namespace rackwright
