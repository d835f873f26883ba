#include "core/engine/step/accelerator_power.h"

#include <cmath>

namespace rackwright {
namespace {

/// Factors that turn shares of the reference chip's TDP less idle into shares of this chip's.
struct Scale {
    double busy = 1;
    double compute = 1;
    double memory = 1;
};

Scale scaleOf(const AcceleratorSpec& chip, const ProfileParameters& params)
{
    const double rangeW = chip.tdpW.value - chip.idleW.value;
    if (std::min({rangeW, params.referenceRangeW, params.referenceBf16Tflops,
                  params.referenceMemoryTBPerS}) <= 0)
        return {};
    const double watts = params.referenceRangeW / rangeW;
    const double compute = watts * chip.bf16Tflops.value / params.referenceBf16Tflops;
    const double memory = watts * chip.memoryTBPerS.value / params.referenceMemoryTBPerS;
    // A chip with one of its peaks cut down still clocks the die that the other needs.
    return {std::max(compute, memory), compute, memory};
}

} // namespace

Draw drawOf(const Activity& activity, Throttle throttle, const Job& job)
{
    if (activity.busy <= 0)
        return {};
    const ProfileParameters& params = job.params;
    const Scale scale = scaleOf(*job.chip, params);
    const double running = activity.busy * throttle.duty();
    const double clock = throttle.clock();
    const double core =
        scale.busy * params.busyPower +
        scale.compute * (params.computePower * activity.compute / (running * clock) +
                         params.computeTimePower * activity.computing / activity.busy);
    const double memory = scale.memory * params.memoryPower * activity.memory / running;

    // Switching power goes as V^2 f, and the voltage falls with the clock. DRAM keeps its own, but
    // a byte also crosses the chip.
    const double voltage = params.voltageFloor + (1 - params.voltageFloor) * clock;
    const double squared = voltage * voltage;
    const double demand =
        core * squared * clock + memory * std::lerp(squared, 1.0, params.dramPowerShare);

    // The chip's own controller holds it under its TDP. The speed that this costs is already in
    // the efficiencies, which were measured at TDP.
    const double heldBack =
        std::pow(1 + std::pow(core + memory, params.powerKnee), 1 / params.powerKnee);
    const double whileBusy = throttle.duty() * demand / heldBack;
    return {whileBusy * std::min(1.0, activity.busy), whileBusy};
}

} // namespace rackwright
