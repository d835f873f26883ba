#pragma once

#include "core/engine/site_state.h"

#include <cmath>

namespace rackwright {

/// How good a result is for the load that was asked for. Those of several services add up.
struct Merit {
    int rank = 0;        ///< meeting the targets beats missing them, which beats overload
    double logValue = 0; ///< decides within a rank

    Merit& operator+=(const Merit& other)
    {
        rank += other.rank;
        logValue += other.logValue;
        return *this;
    }
    /// By more than the share `margin`.
    bool beats(const Merit& other, double margin = 0) const
    {
        return rank != other.rank ? rank > other.rank : logValue > other.logValue + margin;
    }
};

/// The load at which a pool shows what it can do, whatever load its service asks for.
inline Load capacityLoad(const Service& service)
{
    return {service.load.kind == LoadKind::Offline ? LoadKind::Offline
                                                   : LoadKind::MostWithinTargets};
}

/// Throughput, except where the load fixes it: at a given rate, the least time in the system, and
/// where no load meets the targets, the nearest miss.
inline Merit meritOf(const ServiceState& state, LoadKind kind)
{
    const OperatingPoint& point = state.point;
    if (state.overloaded)
        return {0, std::log(point.requestsPerS)};
    const int rank = point.meetsTargets ? 2 : 1;
    if (kind == LoadKind::RequestRate)
        return {rank, -std::log(point.concurrency)};
    if (kind == LoadKind::MostWithinTargets && !point.meetsTargets)
        return {rank, state.margin()};
    return {rank, std::log(point.requestsPerS)};
}

inline Merit meritOf(const Plant& plant, const SiteState& state)
{
    Merit merit;
    for (qsizetype index = 0; index < state.services.size(); ++index)
        merit += meritOf(state.services[index], plant.services()[index].model.service->load.kind);
    return merit;
}

} // namespace rackwright
