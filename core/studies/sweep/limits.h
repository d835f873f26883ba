#pragma once

#include "core/studies/sweep/sweep.h"

namespace rackwright {

enum class Resource { Compute, MemoryBandwidth, Memory, ScaleUp, ScaleOut, CacheRead, Power };

constexpr double resourceStep = 0.1;

struct ResourceGain {
    Resource resource = Resource::Compute;
    QString acceleratorId; ///< empty for all of them
    double gain = 0;       ///< as a share
    /// It lets the design run in other layouts or roles, so a little less might gain far less.
    bool rearranges = false;
};

struct LimitStudy {
    /// What the gains are in: the most throughput within the targets, or, where no load meets
    /// them, the figure that misses. Absent if the design cannot run.
    std::optional<Metric> measure;
    double base = 0;
    QList<ResourceGain> gains; ///< the largest first
    bool powerBinds = false;
};

/// The gain from resourceStep more of each resource, at the most load that meets the targets. With
/// `rebalance`, the roles are balanced before and after. After a stop request the result is
/// incomplete and must be dropped.
LimitStudy studyLimits(const Design& design, const Catalog& catalog, bool rebalance,
                       const JobControl& control = {});

} // namespace rackwright
