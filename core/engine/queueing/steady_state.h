#pragma once

#include "core/engine/queueing/service_paths.h"

namespace rackwright {

/// A service at given clocks, ready to be solved at any load. The model must outlive it.
class SteadyState {
public:
    SteadyState(const ServiceModel& model, const PerClass<Throttle>& throttles);
    /// At full speed.
    explicit SteadyState(const ServiceModel& model);
    Q_DISABLE_COPY_MOVE(SteadyState)
    ~SteadyState() = default;

    /// `near` is a hint that only makes mostWithinTargets() quicker. With open arrivals, a number
    /// of users is the mean number of requests in the system.
    ServiceState under(const Load& load, const OperatingPoint* near = nullptr) const;
    /// A closed loop. In conversations, the users are people.
    ServiceState withUsers(double users) const;
    ServiceState atRate(double requestsPerS) const;
    ServiceState saturated() const;
    /// The highest rate, or in a closed loop the most whole users, that meet the targets and leave
    /// the headroom. The lightest load if none does.
    ServiceState mostWithinTargets(const OperatingPoint* near = nullptr) const;
    /// The same, but for the targets that `lightest` misses.
    ServiceState mostWithinReach(const ServiceState& lightest,
                                 const OperatingPoint* near = nullptr) const;

    /// Of the path that carries the most.
    Bottleneck bottleneck(const ServiceState& state) const;

private:
    ServiceState withMeanUsers(double users) const;
    template <typename Margin>
    ServiceState highestRate(const OperatingPoint* near, Margin&& marginOf) const;
    template <typename Margin>
    ServiceState mostUsers(const OperatingPoint* near, Margin&& marginOf) const;

    template <typename Solver>
    auto withFound(const Found& found, Solver&& solve) const;
    /// What the cache finds depends on the state, and the state on what it finds. A site starts
    /// with a warm cache, so this goes down from `light` traffic to the first state that lasts.
    template <typename Solver>
    ServiceState settled(const CacheTraffic& light, Solver&& solve) const;

    const ServiceModel& m_model;
    const Workload& m_workload;
    int m_contextTokens;
    PerClass<Throttle> m_throttles;
    Found m_found; ///< at no load
    PricedPrompts m_prompts;
    std::optional<ServicePaths> m_paths; ///< if what is found does not depend on the load
};

} // namespace rackwright
