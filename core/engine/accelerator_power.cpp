#include "core/engine/accelerator_power.h"

#include <cmath>

namespace rackwright {
namespace {

/// Factors that turn shares of the reference chip's TDP less idle into shares of this chip's.
struct Scale {
    double busy = 1;
    double compute = 1;
    double memory = 1;
};

Scale scaleOf(const AcceleratorSpec& chip, const Tuning& tuning)
{
    const double rangeW = chip.tdpW.value - chip.idleW.value;
    if (std::min({rangeW, tuning.referenceRangeW, tuning.referenceBf16Tflops,
                  tuning.referenceMemoryTBPerS}) <= 0)
        return {};
    const double watts = tuning.referenceRangeW / rangeW;
    const double compute = watts * chip.bf16Tflops.value / tuning.referenceBf16Tflops;
    const double memory = watts * chip.memoryTBPerS.value / tuning.referenceMemoryTBPerS;
    // A chip with one of its peaks cut down still clocks the die that the other needs.
    return {std::max(compute, memory), compute, memory};
}

} // namespace

Draw drawOf(const Activity& activity, Throttle throttle, const Job& job)
{
    if (activity.busy <= 0)
        return {};
    const Tuning& tuning = job.tuning;
    const Scale scale = scaleOf(*job.chip, tuning);
    const double running = activity.busy * throttle.duty();
    const double clock = throttle.clock();
    const double core =
        scale.busy * tuning.busyPower +
        scale.compute * (tuning.computePower * activity.compute / (running * clock) +
                         tuning.computeTimePower * activity.computing / activity.busy);
    const double memory = scale.memory * tuning.memoryPower * activity.memory / running;

    // Switching power goes as V^2 f, and the voltage falls with the clock. DRAM keeps its own, but
    // a byte also crosses the chip.
    const double voltage = tuning.voltageFloor + (1 - tuning.voltageFloor) * clock;
    const double squared = voltage * voltage;
    const double demand =
        core * squared * clock + memory * std::lerp(squared, 1.0, tuning.dramPowerShare);

    // The chip's own controller holds it under its TDP. The speed that this costs is already in
    // the efficiencies, which were measured at TDP.
    const double heldBack =
        std::pow(1 + std::pow(core + memory, tuning.powerKnee), 1 / tuning.powerKnee);
    const double whileBusy = throttle.duty() * demand / heldBack;
    return {whileBusy * std::min(1.0, activity.busy), whileBusy};
}

} // namespace rackwright
