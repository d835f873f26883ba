#pragma once

#include "core/engine/queueing/serving_path.h"

#include <memory>

namespace rackwright {

/// All the paths of a service, at given clocks and with one mix of prompts. Their latencies are
/// averaged over requests. The model and the prompts must outlive it.
class ServicePaths {
public:
    ServicePaths(const ServiceModel& model, const PricedPrompts& prompts,
                 const PerClass<Throttle>& throttles);

    ServiceState withUsers(double users) const;
    ServiceState atRate(double requestsPerS) const;
    const ServiceState& saturated() const;

    /// Of the path that carries the most.
    Bottleneck bottleneck(const ServiceState& state) const;

private:
    template <typename Solver>
    ServiceState combine(double utilisation, Solver&& solve) const;

    /// The highest rate at which this path, on its own, meets the targets.
    double rateWithinTargets(int path) const;

    /// Paths are loaded so that they reach the targets together, and then saturation.
    double rateOf(int path, double requestsPerS) const;

    const ServiceModel& m_model;
    const PromptMix& m_mix;
    double m_throttlingAllowance;
    SmallList<std::shared_ptr<const ServingPath>, 2> m_paths;
    SmallList<double, 2> m_shares;
    bool m_prefills = false;
    bool m_decodes = false;
    // Found when first asked for.
    mutable std::optional<ServiceState> m_saturated;
    mutable SmallList<double, 2> m_capacities;
    mutable SmallList<double, 2> m_atTarget; ///< see rateWithinTargets()
};

} // namespace rackwright
