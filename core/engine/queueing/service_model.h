#pragma once

#include "core/base/small_list.h"
#include "core/engine/results/evaluation.h"
#include "core/engine/step/worker_class.h"

#include <limits>
#include <vector>

namespace rackwright {

/// A link that every request's KV blocks cross. The default costs nothing.
struct Passage {
    double latencyS = 0;
    double requestsPerS = std::numeric_limits<double>::infinity();
};

/// A service with its workers and the links between them: all that its steady state depends on,
/// but for the load and the clocks.
struct ServiceModel {
    const Service* service = nullptr;
    std::vector<WorkerClass> classes;
    Passage cacheRead;
    Passage kvTransfer;
};

/// What one class of workers is doing.
struct ClassState {
    Draw draw;
    double batch = 0;        ///< requests decoding on a worker
    double requestsPerS = 0; ///< of the whole class
    Activity activity;
    double prompts = 0; ///< in a step that has any
};

/// One value for each class of a ServiceModel.
template <typename Value>
using PerClass = SmallList<Value, 4>;

/// A service at one load. The point's power and accelerator count are not filled in.
struct ServiceState {
    OperatingPoint point;
    TtftSplit ttftSplit;
    PerClass<ClassState> classes;
    bool overloaded = false; ///< the rate asked for cannot be served; this is the most that can
    /// ln of the factor by which each target is beaten; negative if missed, infinite if not set.
    double ttftMargin = std::numeric_limits<double>::infinity();
    double speedMargin = std::numeric_limits<double>::infinity();

    double margin() const { return std::min(ttftMargin, speedMargin); }
};

} // namespace rackwright
