#pragma once

#include "core/engine/site_state.h"

// Fills in the parts of an Evaluation that core/engine/power_result.h describes.

namespace rackwright {

/// What is installed, provisioned and switched off, which is known even if nothing can run.
void describeProvision(Evaluation& evaluation, const Deployment& deployment);
/// The draw. The evaluation must have its provision and its services' results.
void describeDraw(Evaluation& evaluation, const Plant& plant, const SiteState& state);

QList<BindingLimit> bindingLimits(const Plant& plant, const SiteState& state);

} // namespace rackwright
