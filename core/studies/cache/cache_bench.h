#pragma once

#include "core/engine/operation.h"
#include "core/engine/site/site_state.h"
#include "core/studies/cache/trace_reuse.h"

namespace rackwright {

/// What one service does with one cache.
struct CacheFigures {
    PerTier<double> hitRates{};
    /// The median at the load that is held. Absent if that is offline, or more than can be served.
    std::optional<double> ttftS;

    // At the most that it serves within its targets, or offline.
    double tokensPerS = 0; ///< output tokens, or input tokens if it only prefills
    double drawnW = 0;     ///< by the whole design
    bool meetsTargets = false;
    Bottleneck bottleneck = Bottleneck::Load;

    double hitRate() const { return std::reduce(hitRates.begin(), hitRates.end()); }
};

/// The prefix blocks of a trace, in place of the reuse that a workload states.
struct RecordedReuse {
    const TraceReuse* reuse = nullptr;
    int blockTokens = 0;
};

/// One service of a design, whose trays and layouts stay as they are while its cache is resized.
/// Sizes are the service's own part of the cache. The catalog and the reuse must outlive it.
class CacheBench {
public:
    CacheBench(Design design, const Catalog& catalog, int service, RecordedReuse recorded,
               const std::stop_token& stop);

    /// The service has workers that prefill. Nothing else may be asked unless it has.
    bool runs() const { return m_readers.job != nullptr; }

    /// The design's own load, with "the most within targets" as a number of users.
    Load presentLoad() const { return m_loads[m_index]; }
    double prefillingAccelerators() const;
    PerTier<double> reachBytes() const { return reachOf(roomOf(m_placement->cache())); }
    /// With this much, every prefix that repeats is found.
    double neededBytes() const;
    double hitRateAt(double bytes) const;

    CacheFigures present(const Load& held) { return sized(reachBytes().back(), held); }
    /// A smaller cache loses its farthest tier first. A larger one gains memory trays, whose watts
    /// are not counted; the catalog must have one.
    CacheFigures sized(double bytes, const Load& held);

private:
    PerTier<double> roomOf(const Cache& cache) const;
    double blockBytes() const;

    Design m_design;
    const Catalog& m_catalog;
    int m_service;
    RecordedReuse m_recorded;
    Operation m_operation;
    std::optional<PlacedDeployment> m_placement;
    qsizetype m_index = 0; ///< in PlacedDeployment::services()
    PoolSide m_readers;
    Loads m_loads;
};

/// The memory or SSD tray that the design has, or else the catalog's first. Null if there is none.
const TraySpec* cacheTrayFor(const Design& design, const Catalog& catalog, TrayKind kind);

} // namespace rackwright
