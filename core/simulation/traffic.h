#pragma once

#include "core/base/small_list.h"
#include "core/design/design.h"
#include "core/simulation/conversations.h"

namespace rackwright {

/// The requests of one service: when they come, and how long they are.
class Traffic {
public:
    struct Demand {
        Arrivals arrivals = Arrivals::Poisson; ///< not AsLoad; for a trace, any open loop
        double requestsPerS = 0;               ///< of an open loop; the mean, for bursts
        int users = 0;                         ///< of a closed loop
    };
    struct Lengths {
        int inputTokens;
        int outputTokens;
        int traceIndex = -1;
        int conversation = -1;
        quint32 ticket = 0;
    };

    /// The scenario, the service and any trace must outlive it.
    Traffic(const Scenario& scenario, const Service& service, int serviceIndex,
            const Demand& demand, int contextTokens, const Trace* trace);

    const Demand& demand() const { return m_demand; }
    bool isClosed() const { return m_demand.arrivals == Arrivals::ClosedLoop; }
    /// Null unless the workload has conversations.
    Conversations* conversations() { return m_conversations ? &*m_conversations : nullptr; }

    /// The time of the arrival after one at `nowS`, not counting turns that wait for an answer.
    /// Absent when a trace has run out.
    std::optional<double> nextS(double nowS);
    /// `ticket` is that of a later turn, or 0 for any other arrival.
    Lengths take(quint32 ticket);
    /// The turns that follow when the request with this ticket is over.
    SmallList<LaterTurn, 1> after(quint32 ticket);

private:
    int lengthAround(int mean, int most);

    const Scenario& m_scenario;
    const Workload& m_workload;
    Demand m_demand;
    int m_contextTokens;
    const Trace* m_trace;
    Random m_times;
    Random m_lengths;
    std::optional<Conversations> m_conversations;
    /// In a trace: the requests that wait for an answer, as pairs of the one before and their own.
    std::vector<std::pair<int, int>> m_followers;
    int m_taken = 0;
    bool m_inBurst = false;
    std::optional<double> m_switchS;
};

} // namespace rackwright
