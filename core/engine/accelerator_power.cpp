#include "core/engine/accelerator_power.h"

#include <cmath>

namespace rackwright {

Draw drawOf(const Activity& activity, Throttle throttle, const Tuning& tuning)
{
    if (activity.busy <= 0)
        return {};
    const double running = activity.busy * throttle.duty();
    const double clock = throttle.clock();
    const double core =
        tuning.busyPower + tuning.computePower * activity.compute / (running * clock);
    const double memory = tuning.memoryPower * activity.memory / running;

    // Switching power goes as V^2 f, and the voltage falls with the clock. Memory keeps its own.
    const double voltage = tuning.voltageFloor + (1 - tuning.voltageFloor) * clock;
    const double demand = core * voltage * voltage * clock + memory;

    // The chip's own controller holds it under its TDP. The speed that this costs is already in
    // the efficiencies, which were measured at TDP.
    const double squared = (core + memory) * (core + memory);
    const double whileBusy = throttle.duty() * demand / std::sqrt(std::sqrt(1 + squared * squared));
    return {whileBusy * std::min(1.0, activity.busy), whileBusy};
}

} // namespace rackwright
