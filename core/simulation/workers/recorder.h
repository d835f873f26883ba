#pragma once

#include "core/simulation/workers/fleet.h"
#include "core/simulation/workers/recording.h"

namespace rackwright {

/// Writes down what the servers tell it. It has no effect on the simulation.
class Recorder {
public:
    Recorder(const PlacedDeployment& placement, const Fleet& fleet, double durationS);

    /// The first note on a slot is a request's arrival.
    void note(double nowS, int slot, const Request& request, Leg leg);
    void noteHit(int slot, int cachedTokens) { m_live[slot].cachedTokens = cachedTokens; }
    void noteEnd(double nowS, int slot, bool hasFinished);
    void noteStep(double nowS, int index, const FleetWorker& worker);
    void noteStepEnd(double nowS, int worker);
    /// Called before each event, with the site's draw since the last one and its energy up to now.
    void notePower(double nowS, double joules, double drawnW, double budgetW);

    /// It has its duration, or as much as it may hold.
    bool isFull(double nowS) const;
    Recording finish(double nowS) &&;

private:
    const PlacedDeployment& m_placement;
    Recording m_recording;
    std::vector<RecordedRequest> m_live; ///< by slot; a free one has no changes
    size_t m_steps = 0;
    std::optional<double> m_joules; ///< at the start of the present interval
};

} // namespace rackwright
