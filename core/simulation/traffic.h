#pragma once

#include "core/design/design.h"
#include "core/simulation/workers/random.h"

namespace rackwright {

/// The requests of one service: when they come, and how long they are.
class Traffic {
public:
    struct Demand {
        Arrivals arrivals = Arrivals::Poisson; ///< not AsLoad
        double requestsPerS = 0;               ///< of an open loop; the mean, for bursts
        int users = 0;                         ///< of a closed loop
    };
    struct Lengths {
        int inputTokens;
        int outputTokens;
        int traceIndex = -1;
    };

    /// The scenario, the service and any trace must outlive it.
    Traffic(const Scenario& scenario, const Service& service, int serviceIndex,
            const Demand& demand, int contextTokens, const Trace* trace);

    const Demand& demand() const { return m_demand; }
    bool isClosed() const { return m_demand.arrivals == Arrivals::ClosedLoop; }
    /// The time of the arrival after one at `nowS`; absent when a trace has run out.
    std::optional<double> nextS(double nowS);
    Lengths take();

private:
    int lengthAround(int mean, int most);

    const Scenario& m_scenario;
    const Workload& m_workload;
    Demand m_demand;
    int m_contextTokens;
    const Trace* m_trace;
    Random m_times;
    Random m_lengths;
    int m_taken = 0;
    bool m_inBurst = false;
    std::optional<double> m_switchS;
};

} // namespace rackwright
