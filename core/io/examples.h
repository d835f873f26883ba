#pragma once

#include "core/plan/design.h"

namespace rackwright {

struct Example {
    QString id;
    LocalText title;
    LocalText summary;
    Design design;
};

/// The designs that are built into the program, in the order to show them. A project's own entries
/// can change a system so that its example no longer fits; that example is left out.
QList<Example> examples(const Catalog& catalog);

} // namespace rackwright
