#pragma once

#include "core/catalog/catalog.h"
#include "core/engine/results/problem.h"

namespace rackwright {

/// Names the input of an InputUnused problem, and says why it has no effect.
QString unusedInputText(const Problem& problem, const Catalog& catalog);

} // namespace rackwright
