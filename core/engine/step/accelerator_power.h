#pragma once

#include "core/engine/step/step_cost.h"

namespace rackwright {

/// What the mean rank does in one second.
struct Activity {
    double busy = 0;      ///< share of the time that it is in a step
    double compute = 0;   ///< share of peak FLOPs at full clock
    double memory = 0;    ///< share of peak bandwidth
    double computing = 0; ///< share of the time that it waits for arithmetic

    void add(const StepCost& step, double perSecond)
    {
        busy += step.seconds() * perSecond;
        compute += step.peakComputeS * perSecond;
        memory += step.peakMemoryS * perSecond;
        computing += step.meanComputeS * perSecond;
    }
};

/// Draw above idle, as a share of TDP less idle.
struct Draw {
    double mean = 0;
    double whileBusy = 0; ///< what a cap on the accelerator acts on
};

Draw drawOf(const Activity& activity, Throttle throttle, const Job& job);

inline double wattsAt(const AcceleratorSpec& chip, double drawShare)
{
    return chip.idleW.value + drawShare * (chip.tdpW.value - chip.idleW.value);
}

} // namespace rackwright
