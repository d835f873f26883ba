#pragma once

#include "core/engine/step/worker.h"

namespace rackwright {

/// False if the model cannot be cut this way, whatever the hardware and the server.
bool isValidLayout(const ModelSpec& model, const Layout& layout);

/// Why the job's server would not start a worker in this layout, which must be valid.
std::optional<LayoutRule> brokenRule(const Job& job, const Layout& layout);

/// The narrowest slice of a block-scaled matrix that is not whole blocks; 0 if there is none.
double raggedFp8Slice(const Job& job, const Layout& layout);

} // namespace rackwright
