#pragma once

#include "core/design/design.h"

// Hardware whose speed nobody has measured carries a dagger wherever it is named.

namespace rackwright {

/// Adds the dagger, unless the name has one.
QString withProjectedMark(const QString& name);
/// For words only: such accelerators, and the trays and systems that hold them, have it in their
/// names.
Catalog withProjectedMarks(Catalog catalog);
bool hasProjectedHardware(const Design& design, const Catalog& catalog);
/// What the dagger means, in the current language.
QString projectedKey();

} // namespace rackwright
