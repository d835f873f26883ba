#pragma once

#include "core/validation/deployments.h"

// What was published of a cache's effect on one deployment:
// resources/examples/published-caching.json.

namespace rackwright {

enum class CachingFigure {
    ThroughputRatio, ///< offline, with `reuse` over that with `baselineReuse`
    TtftReductionMs, ///< of one batch of `users` prompts, likewise
    BusOverNetwork,  ///< throughput with `reuse`, over that with the pool on a network
    // Of `instances` that start together.
    ColdStartS,
    WarmStartS,
    SwitchS ///< the mean for one of them, to any of `models`
};

/// Where weights are kept once they have been read from storage.
enum class WeightCache { None, Local, Pool };

struct CachingEntry {
    QString id;
    LocalText title;
    LocalText summary;
    LocalText source;
    QList<LocalText> assumptions;
    QString deployment; ///< the id of the published one that ran
    CachingFigure figure = CachingFigure::ThroughputRatio;
    double value = 0;
    bool fitted = false; ///< a parameter of its profile was taken from this figure

    double reuse = 0;
    double baselineReuse = 0;
    int users = 1;
    double networkGbitPerS = 0; ///< of each node

    WeightCache weights = WeightCache::None;
    int instances = 1;
    int models = 1;
    double storageGBPerS = 0;
};

QList<CachingEntry> cachingEntries();
/// `design` is that of the entry's deployment. Absent if it cannot run.
std::optional<double> predictCaching(const CachingEntry& entry, const Design& design,
                                     const Catalog& catalog);

QString storedName(CachingFigure figure);

} // namespace rackwright
