#pragma once

#include "core/design/trace.h"

namespace rackwright {

/// `times` over, at the same mean rate. No round shares a prefix with another, so that the reuse
/// stays the same too.
Trace repeated(const Trace& trace, int times);

} // namespace rackwright
