#pragma once

#include "core/plan/design.h"

namespace rackwright {

struct Example {
    QString id;
    LocalText title;
    LocalText summary;
    Design design;
};

/// The designs that are built into the program, in the order to show them. `catalog` must hold
/// the shipped entries.
QList<Example> examples(const Catalog& catalog);

} // namespace rackwright
