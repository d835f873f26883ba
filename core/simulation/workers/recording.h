#pragma once

#include "core/catalog/roles.h"

#include <QList>

#include <limits>
#include <optional>
#include <vector>

// All that happened in a stretch of a simulation, from the end of its warm-up at time 0.

namespace rackwright {

/// What a request is doing, in the order in which it usually does so.
enum class Leg : quint8 {
    Lookup, ///< it is tokenised and routed, and its cached prefix is read
    Queue,
    Prefill,
    HandOver, ///< it waits for a decode worker
    Transfer, ///< its KV crosses to that worker
    Decode
};
constexpr int legCount = 6;

struct RecordedRequest {
    struct Change {
        double atS = 0;
        Leg leg = Leg::Lookup;
        int worker = -1; ///< index in Recording::workers, once it has one
    };

    int service = 0; ///< index in Design::services
    int inputTokens = 0;
    int cachedTokens = 0;
    int outputTokens = 0;
    std::vector<Change> changes; ///< the first is its arrival
    double endS = std::numeric_limits<double>::infinity();
    bool hasFinished = false; ///< with its answer
};

struct RecordedStep {
    double startS = 0;
    double endS = 0;
    float sequences = 0; ///< that it decodes
    float promptTokens = 0;
    float kvUse = 0;
};

struct RecordedWorker {
    int service = 0;
    Role role = Role::Both;
    bool isWatched = false; ///< only the first few of each pool have their steps kept
    std::vector<RecordedStep> steps;
};

struct Recording {
    struct Power {
        float drawnW = 0; ///< by the whole site, on average
        std::optional<float> budgetW;
    };

    double durationS = 0;
    int siteParts = 1;                     ///< as in Simulation
    std::vector<RecordedRequest> requests; ///< by arrival, with those that were under way at time 0
    std::vector<RecordedWorker> workers;
    double powerIntervalS = 0;
    std::vector<Power> power;
};

} // namespace rackwright
