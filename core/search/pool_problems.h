#pragma once

#include "core/engine/deployment.h"

namespace rackwright {

/// For a pool that has no workable layout.
Problem whyPoolCannotRun(const Deployment& installed, const Pool& pool);

} // namespace rackwright
