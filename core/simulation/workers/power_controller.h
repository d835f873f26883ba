#pragma once

#include "core/simulation/workers/power_meters.h"

namespace rackwright {

/// Gives each worker a cap, as a draw share. The caps under a limit never add up to more than it,
/// so it holds whatever the workers do before the next decision.
///
/// The controller knows only what telemetry told it, which is late. By priority, a worker gets what
/// it asked for up to its draw in the steady state, where watts went to what buys most, and then
/// the rest of its demand. What is left is spread over all, as room for bursts. Without telemetry,
/// and under the static policy, all get the same.
class PowerController {
public:
    /// `planned` is the placement's steady state. The first three must outlive the controller.
    PowerController(const PlacedDeployment& placement, const Fleet& fleet,
                    const PowerMeters& meters, const SiteState& planned);

    /// False if no decision could ever change a cap.
    bool isNeeded() const;
    double cap(int worker) const { return m_caps[worker]; }

    void noteDemand(int worker, double share)
    {
        m_demands[worker] = std::max(m_demands[worker], share);
    }
    /// Closes a control interval. What it measured is known from `knownS` on.
    void report(double knownS);
    void setTelemetry(bool works);
    void decide(double nowS);

private:
    struct Bounds {
        double least = 0;
        double planned = 0;
        double most = 1;
    };

    template <typename Target>
    void raise(Target&& target);

    const Fleet& m_fleet;
    const PowerMeters& m_meters;
    bool m_isDynamic;
    bool m_hasTelemetry = true;
    std::vector<Bounds> m_bounds;
    std::vector<double> m_caps;
    std::vector<double> m_demands; ///< the highest of each worker in the present interval
    std::deque<std::pair<double, std::vector<double>>> m_reports;
};

} // namespace rackwright
