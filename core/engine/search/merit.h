#pragma once

#include "core/engine/site/site_state.h"

#include <array>
#include <cmath>

namespace rackwright {

/// How good a result is for the load that was asked for. Those of several services add up within
/// a priority, and the highest priority on which two results differ decides between them.
struct Merit {
    struct Score {
        int rank = 0;        ///< meeting the targets, missing them, overload, or not running at all
        double logValue = 0; ///< decides within a rank
    };
    /// Solvers stop within about this share, so a smaller difference says nothing.
    static constexpr double noise = 1e-3;

    std::array<Score, 3> byPriority;

    void add(Priority priority, Score score)
    {
        byPriority[qToUnderlying(priority)].rank += score.rank;
        byPriority[qToUnderlying(priority)].logValue += score.logValue;
    }
    /// By more than the share `margin`.
    bool beats(const Merit& other, double margin = 0) const
    {
        double lead = 0;
        for (size_t index = 0; index < byPriority.size() && std::abs(lead) <= noise; ++index) {
            if (byPriority[index].rank != other.byPriority[index].rank)
                return byPriority[index].rank > other.byPriority[index].rank;
            lead += byPriority[index].logValue - other.byPriority[index].logValue;
        }
        return lead > margin;
    }
};

/// The load at which a pool shows what it can do, whatever load its service asks for.
inline Load capacityLoad(const Service& service)
{
    return {service.load.kind == LoadKind::Offline ? LoadKind::Offline
                                                   : LoadKind::MostWithinTargets};
}

/// True if the service takes all the load that it can.
inline bool runsAtCapacity(const Service& service)
{
    return service.load.kind == capacityLoad(service).kind;
}

/// Throughput, except where the load fixes it: at a given rate, the least time in the system, and
/// where no load meets the targets, the nearest miss.
inline Merit::Score scoreOf(const ServiceState& state, LoadKind kind)
{
    const OperatingPoint& point = state.point;
    if (state.overloaded)
        return {1, std::log(point.requestsPerS)};
    const int rank = point.meetsTargets ? 3 : 2;
    if (kind == LoadKind::RequestRate)
        return {rank, -std::log(point.concurrency)};
    if (kind == LoadKind::MostWithinTargets && !point.meetsTargets)
        return {rank, state.margin()};
    return {rank, std::log(point.requestsPerS * (1 - point.timedOutShare))};
}

inline Merit meritOf(const ServiceState& state, LoadKind kind)
{
    return {{scoreOf(state, kind)}};
}

inline Merit meritOf(const PlacedDeployment& placement, const SiteState& state)
{
    Merit merit;
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const Service& service = *placement.services()[index].model.service;
        merit.add(service.priority, scoreOf(state.services[index], service.load.kind));
    }
    return merit;
}

} // namespace rackwright
