#pragma once

#include "core/base/small_list.h"
#include "core/engine/queueing/serving_path.h"

#include <memory>

namespace rackwright {

/// A service at given clocks, ready to be solved at any load. The model must outlive it.
class SteadyState {
public:
    SteadyState(const ServiceModel& model, const PerClass<Throttle>& throttles);
    /// At full speed.
    explicit SteadyState(const ServiceModel& model);

    /// `nearUsers` is a hint that only makes mostWithinTargets() quicker.
    ServiceState under(const Load& load, std::optional<double> nearUsers = {}) const;
    ServiceState withUsers(double users) const;
    ServiceState atRate(double requestsPerS) const;
    ServiceState saturated() const;
    /// The most whole users that meet the targets, or one user if no number does.
    ServiceState mostWithinTargets(std::optional<double> nearUsers = {}) const;

    /// Of the path that carries the most.
    Bottleneck bottleneck(const ServiceState& state) const;

private:
    template <typename Solver>
    ServiceState combine(Solver&& solve) const;

    const ServiceModel& m_model;
    SmallList<std::shared_ptr<const ServingPath>, 2> m_paths;
    SmallList<double, 2> m_shares;
    bool m_prefills = false;
    bool m_decodes = false;
};

} // namespace rackwright
