#pragma once

#include "core/base/expected.h"
#include "core/studies/cache/additions.h"
#include "core/studies/cache/cache_bench.h"

// What a cache of each size is worth to one service, and what to add next. See
// docs/how-it-works/caching.md.

namespace rackwright {

struct CachePoint {
    double bytes = 0;
    CacheFigures figures;
};

struct CacheOption {
    Addition addition;
    CacheFigures figures;
    bool isIdle = false; ///< prefill trays that join no worker
};

/// What the conversations of the load that is held need.
struct PeopleNeeds {
    /// DRAM is sized for the turns that come back soon, and SSDs for the long pauses.
    static constexpr double dramShare = 0.9;
    static constexpr double allShare = 0.99;

    double dramBytes = 0; ///< 0 if the workers' own memory is enough
    double ssdBytes = 0;
    /// The smallest cache with which this hardware meets the targets; absent if none does.
    std::optional<double> leastBytes;
};

struct CacheStudy {
    Service service;                  ///< as it was studied: a trace gives it its lengths
    std::optional<QString> traceName; ///< if the hits are those of a trace's blocks
    Load heldLoad;                    ///< at which every TTFT is taken

    PerTier<double> reachBytes{}; ///< see reachOf(); the last is the design's present size
    double neededBytes = 0; ///< finds all that repeats, or PeopleNeeds::allShare of conversations
    double mostHitRate = 0;
    std::optional<PeopleNeeds> people;
    CacheFigures present;
    QList<CachePoint> points;   ///< by rising size, with each of the sizes above that is not 0
    QList<CacheOption> options; ///< those with which the design runs

    // Indices into `options`.
    std::optional<qsizetype> bestCache;
    std::optional<qsizetype> prefill;
    /// Of those two, the one that adds more throughput for each tray. Absent if both add next to
    /// nothing.
    std::optional<qsizetype> recommended;
};

enum class NoCacheStudy { CannotRun, NoPrefill, NoReuse, NoReuseInTrace };

/// `service` is an index in Design::services. If it replays `trace`, and that has prefix blocks,
/// the hits are the trace's. Safe on any thread. After a stop request the result must be dropped.
Expected<CacheStudy, NoCacheStudy> studyCache(const Design& design, const Catalog& catalog,
                                              int service, const Trace* trace = nullptr,
                                              const std::stop_token& stop = {});

} // namespace rackwright
