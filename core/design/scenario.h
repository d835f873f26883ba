#pragma once

#include "core/design/id.h"

#include <QList>
#include <QString>

#include <optional>

namespace rackwright {

enum class Routing {
    CacheAware, ///< to the worker that holds the prefix, unless its queue costs more than that
                ///< saves
    LeastLoaded
};

/// What a site must be able to lose at its peak load.
enum class Redundancy { None, Tray, Rack };

/// Something that happens to the site during a simulation.
struct Incident {
    enum class Kind {
        Fail,    ///< a tray or rack
        Recover, ///< the same; its workers serve again once they have loaded their weights
        Budget,  ///< that of the site, a group or a rack becomes `budgetW`
        TelemetryLost,
        TelemetryBack
    };

    Kind kind = Kind::Fail;
    double atS = 0;
    Id item = Id::None; ///< one that is no longer in the design makes the incident void
    double budgetW = 1;
    /// In how many more copies of its block the item fails or comes back. Absent: in all of them.
    std::optional<int> copies = 1;

    bool hasCopies() const { return kind == Kind::Fail || kind == Kind::Recover; }

    bool operator==(const Incident&) const = default;
};

/// What a simulation of the design replays. The defaults are assumptions.
struct Scenario {
    bool replaysTrace = false;  ///< for one service; the others keep their own traffic
    double loadScale = 1;       ///< on the rate, the users, or a trace's own rate
    QString traceId;            ///< a key of Project::traces
    Id traceService = Id::None; ///< None, or one that is gone: the first

    std::optional<int> requests; ///< absent: the whole trace, or enough for a stable p99
    int seed = 1;
    /// Start empty and stop sending after the last counted request, as a benchmark does. Otherwise
    /// uncounted load runs before and after. A trace always starts cold.
    bool coldStart = false;

    Routing routing = Routing::CacheAware;
    double controlIntervalS = 1; ///< of the dynamic power controller
    double telemetryDelayS = 1;
    double storageGBPerS = 2.5; ///< for weights that the cache does not hold; shared by all workers

    QList<Incident> incidents;

    bool operator==(const Scenario&) const = default;
};

} // namespace rackwright
