#pragma once

#include "core/design/trace.h"
#include "core/engine/operation.h"
#include "core/engine/site/site_state.h"

#include <stop_token>
#include <vector>

namespace rackwright {

/// What a trace finds in one cache of any size, which starts empty and evicts the block that was
/// used longest ago. A prompt hits as far as its leading blocks are all there, as in a simulation.
///
/// Such a cache holds a block exactly if fewer others than it has room for were used since, so one
/// pass gives every size: Mattson et al., "Evaluation techniques for storage hierarchies", 1970.
class TraceReuse {
public:
    /// After a stop request it is incomplete and must be dropped.
    explicit TraceReuse(const Trace& trace, const std::stop_token& stop = {});

    /// The share of all prompt tokens.
    double hitRate(double roomBlocks) const;
    /// The least room that finds all that can be found; 0 if nothing repeats.
    qint64 neededBlocks() const { return std::ssize(m_tokens) - 1; }

private:
    std::vector<qint64> m_tokens{0}; ///< found with so many blocks of room
    qint64 m_promptTokens = 0;
};

/// What one service does with one cache.
struct CacheFigures {
    PerTier<double> hitRates{};
    /// The median at the load that is held. Absent if that is offline, or more than can be served.
    std::optional<double> ttftS;

    // At the most that it serves within its targets, or offline.
    double people = 0;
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
    /// The cache that finds this share of the prefixes that come again, at the load that is held.
    double bytesToFind(double share, const Load& held);
    /// Absent if the largest of these sizes misses the targets too, or the load has none.
    std::optional<double> leastBytesWithinTargets(const Load& held, double leastBytes,
                                                  double mostBytes);
    /// The share of prompt tokens that repeat.
    double reuse() const;

    CacheFigures present(const Load& held) { return sized(reachBytes().back(), held); }
    /// A smaller cache loses its farthest tier first. A larger one gains memory trays, whose watts
    /// are not counted; the catalog must have one.
    CacheFigures sized(double bytes, const Load& held);

private:
    PerTier<double> roomOf(const Cache& cache) const;
    /// Gives the service a cache of this size.
    CacheModel assumeSize(double bytes);
    double recordedRate(double tokens) const;
    double blockBytes() const;
    const Workload& workload() const { return m_design.services.at(m_service).workload; }
    ServiceState stateAt(const Load& load) const;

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
