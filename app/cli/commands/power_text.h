#pragma once

#include "app/cli/arguments/text_table.h"
#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// The tables of `evaluate` about power, in the current language.

namespace rackwright::cli {

/// The site's inputs, its draw, and the limits that bind.
Rows powerRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog);
// These two have headings, and need a design that runs.
Rows powerLevelRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog);
Rows rolePowerRows(const Evaluation& evaluation, const Site& site);

} // namespace rackwright::cli
