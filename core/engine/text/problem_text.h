#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// The engine's findings as plain-text sentences in the current language.

namespace rackwright {

/// Names the cause and the remedy.
QString problemText(const Problem& problem, const Design& design, const Catalog& catalog);
/// A short command, for a button and for the undo history.
QString fixText(const Fix& fix, const Catalog& catalog);
/// What limits a service that runs, and what would help.
QString bottleneckText(const ServiceResult& result);

} // namespace rackwright
