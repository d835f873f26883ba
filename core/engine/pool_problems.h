#pragma once

#include "core/engine/placement/deployment.h"

namespace rackwright {

/// The least narrowing of an imported checkpoint's formats in which the pool's service runs.
std::optional<Fix> narrowingFix(const Deployment& installed, const Pool& pool);

/// For a pool that has no workable layout.
Problem whyPoolCannotRun(const Deployment& installed, const Pool& pool);

} // namespace rackwright
