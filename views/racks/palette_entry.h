#pragma once

#include "core/design/edits/edits.h"

class QMimeData;

namespace rackwright {

/// Something in the catalog that can be put on the canvas.
struct PaletteEntry {
    enum class Kind { System, Rack, Tray };

    Kind kind = Kind::System;
    QString id;

    bool operator==(const PaletteEntry&) const = default;
};

/// The caller owns the result.
QMimeData* toMimeData(const PaletteEntry& entry);
/// The id may be one that this project's catalog lacks: a drag can come from another program.
std::optional<PaletteEntry> paletteEntryOf(const QMimeData* data);

/// The entry's name, or its id if the catalog lacks it.
QString entryName(const PaletteEntry& entry, const Catalog& catalog);
/// Adds a system or a rack at `place`, or a tray in a new rack there.
EditResult addAsRacks(const Design& design, const Catalog& catalog, const PaletteEntry& entry,
                      Id service, RackPlace place = {});

} // namespace rackwright
