#pragma once

#include "core/design/design.h"
#include "core/metrics/metric.h"

namespace rackwright {

/// One line of a bill of materials.
struct Part {
    enum class Kind { Rack, Tray, Accelerator };

    Kind kind = Kind::Rack;
    QString id;
    double count = 0; ///< in all copies, whether or not it is switched on

    /// In the current language.
    QString name(const Catalog& catalog) const;
};

/// Racks, then trays, then the accelerators in them; each in the order that the design has them.
QList<Part> partsIn(const Design& design, const Catalog& catalog);

} // namespace rackwright
