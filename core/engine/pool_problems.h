#pragma once

#include "core/engine/placement/deployment.h"

namespace rackwright {

/// The least narrowing of an imported checkpoint's formats in which the pool's service runs.
std::optional<Fix> narrowingFix(const Deployment& installed, const Pool& pool);

/// For a pool that has no workable layout.
Problem whyPoolCannotRun(const Deployment& installed, const Pool& pool);

/// For the layouts that were chosen, where a pin leaves no way to pair prefill with decode.
QList<Problem> pairingProblems(const Deployment& deployment, const Layouts& layouts);

/// A raised memory share with which the pool runs, if that is all that it lacks.
std::optional<double> shareThatFits(const Pool& pool);

} // namespace rackwright
