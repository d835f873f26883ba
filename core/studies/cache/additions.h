#pragma once

#include "core/design/design.h"

#include <functional>

// The least that can be added to a design for one service. A tray goes into every copy of its
// block.

namespace rackwright {

struct Addition {
    enum class Kind { HostMemory, MemoryTray, SsdTray, PrefillTray };

    Kind kind = Kind::MemoryTray;
    Design design; ///< with it
    int trays = 0; ///< in each copy; none for host memory
    int copies = 1;
    bool needsRack = false; ///< no rack had a place, so one was added with its shelves and switches
};

/// Absent if all of it is pooled already.
std::optional<Addition> withHostMemory(const Design& design, const Catalog& catalog);
/// As near as it can be to the trays that prefill. Absent if the catalog has no such tray.
std::optional<Addition> withCacheTray(const Design& design, const Catalog& catalog, Id service,
                                      TrayKind kind);

enum class CacheTrial { CannotRun, Idle, Works };

/// Trays like the last that prefills for the service: spare ones first, and then new ones. They are
/// as few as `tryOut` finds working, or one if a rack of them does not.
std::optional<Addition> withPrefillTrays(const Design& design, const Catalog& catalog, Id service,
                                         const std::function<CacheTrial(const Design&)>& tryOut);

} // namespace rackwright
