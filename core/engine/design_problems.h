#pragma once

#include "core/engine/placement/deployment.h"

namespace rackwright {

/// What is wrong with the hardware, roles and model whatever the power limits and the load.
/// `installed` has everything switched on, and `layouts` are its anyLayouts().
QList<Problem> designProblems(const Deployment& installed, const Layouts& layouts);

} // namespace rackwright
