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

    /// `nearUsers` is a hint that only makes mostWithinTargets() quicker.
    ServiceState under(const Load& load, std::optional<double> nearUsers = {}) const;
    /// In conversations, the users are people.
    ServiceState withUsers(double users) const;
    ServiceState atRate(double requestsPerS) const;
    ServiceState saturated() const;
    /// The most whole users that meet the targets, or one user if no number does.
    ServiceState mostWithinTargets(std::optional<double> nearUsers = {}) const;

    /// Of the path that carries the most.
    Bottleneck bottleneck(const ServiceState& state) const;

private:
    template <typename Solver>
    auto withFound(const Found& found, Solver&& solve) const;
    /// What the cache finds depends on the state, and the state on what it finds. A site starts
    /// with a warm cache, so this goes down from `light` traffic to the first state that lasts.
    template <typename Solver>
    ServiceState settled(const CacheTraffic& light, Solver&& solve) const;

    const ServiceModel& m_model;
    const Workload& m_workload;
    PerClass<Throttle> m_throttles;
    Found m_found; ///< at no load
    PricedPrompts m_prompts;
    std::optional<ServicePaths> m_paths; ///< if what is found does not depend on the load
};

} // namespace rackwright
