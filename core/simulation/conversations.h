#pragma once

#include "core/design/workload.h"
#include "core/simulation/workers/random.h"

#include <QtGlobal>

#include <vector>

namespace rackwright {

/// A request that a client will send, unless the simulation ends first.
struct LaterTurn {
    double delayS = 0;
    quint32 ticket = 0; ///< from 1
};

/// The conversations of one workload that are under way. Each has a ticket until it ends.
class Conversations {
public:
    struct Turn {
        int conversation = 0;
        int index = 0;     ///< 0 for the first
        double tokens = 0; ///< of its prompt
    };
    /// A conversation that was under way before the simulation.
    struct Earlier {
        double ageS = 0; ///< since its last prompt
        int conversation = 0;
        int tokens = 0;
    };
    struct Start {
        std::vector<LaterTurn> turns;
        std::vector<Earlier> earlier; ///< the oldest first
    };

    /// People who stay begin another conversation after each. The workload must outlive it.
    Conversations(const Workload& workload, bool peopleStay, Random random);

    int turns() const { return m_shape.turns; }
    quint32 begin();
    const Turn& turnOf(quint32 ticket) const { return m_turns[ticket - 1]; }
    /// The turn is over. The next adds `relativeLength` times the mean, as far as the conversation
    /// still comes to its length.
    std::optional<LaterTurn> after(quint32 ticket, double relativeLength);

    /// The turn got no answer in time, so it is sent again after a pause.
    LaterTurn again(quint32 ticket) { return {pauseS(), ticket}; }

    /// The state at a random moment, when the conversations have long made `requestsPerS`, which
    /// take `responseS` each.
    Start underWay(double requestsPerS, double responseS);

private:
    double pauseS(double logShift = 0);

    const Workload& m_workload;
    ConversationShape m_shape;
    bool m_peopleStay;
    Random m_random;
    std::vector<Turn> m_turns; ///< the next or present one of each ticket
    std::vector<quint32> m_free;
    int m_begun = 0;
};

} // namespace rackwright
