#pragma once

#include "core/engine/site/cache.h"

#include <map>

namespace rackwright {

/// What a pool could serve within the targets at full clock, if the other phase and the links to
/// it cost nothing. No design that holds the pool serves more.
struct PoolRating {
    /// Below this a rating stands for a pool that misses a target at any load. It then rises as the
    /// miss gets smaller, so that the nearest still comes first.
    static constexpr double missing = 1e-12;

    double requestsPerS = 0;
    Layout layout;
    double users = 0; ///< that it holds at that rate; of a decode pool, those who decode
};

/// Rates pools of one kind of accelerator. A worker is rated once, however many pools have it.
class PoolRater {
public:
    /// Each of `variants` is rated in place of a pool's own service. `whole` is the pool of all the
    /// accelerators, which keeps as many prefixes as any part of it could. All must outlive this.
    PoolRater(const QList<Service>& variants, const Deployment& deployment, const Pool& whole,
              bool countsUsers);

    /// For each variant, the best layout. Where users count, a slower one holds them with less
    /// prefill, so a few such follow it. None if no layout fits.
    std::vector<std::vector<PoolRating>> rate(const Deployment& deployment, const Pool& pool);

private:
    struct Rated {
        Links links;
        std::vector<PoolRating> ratings; ///< of one worker, for each variant
    };

    CacheModel cacheOf(const Pool& pool, const Layout& layout) const;
    const std::vector<PoolRating>& workerRates(const Pool& pool, const Layout& layout,
                                               const Links& links);

    const QList<Service>& m_variants;
    Cache m_cache;
    const Pool& m_whole;
    double m_ranks;
    bool m_countsUsers;
    std::map<std::array<int, 6>, std::vector<Rated>> m_known; ///< by role and layout
};

} // namespace rackwright
