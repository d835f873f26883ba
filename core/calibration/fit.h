#pragma once

#include "core/calibration/calibrate.h"
#include "core/calibration/kernels.h"
#include "core/calibration/run_model.h"

namespace rackwright {

/// A run that the engine can predict, with the groups that it shares parameters with.
struct Sample {
    const Run* run = nullptr;
    const RunModel* model = nullptr;
    QString family;
    /// The family's reference for power (see ProfileParameters). Null if no run of the family has
    /// any.
    const AcceleratorSpec* reference = nullptr;
};

/// Each parameter is a global value, with offsets for the chip family, the software and the pair
/// of the two. Offsets shrink towards zero, so an unseen pair takes what the others have in common.
class Fit {
public:
    /// From the priors, it fits the kernels first. Then come the runs' speed, and their power.
    Fit(const std::vector<Sample>& samples, FitStart start, const KernelFits& kernels,
        const std::stop_token& stop);

    /// For the family and software of any sample, fitted to or not.
    ProfileParameters parametersFor(const Sample& sample) const;

private:
    std::vector<FitCell> cellsOf(const std::vector<Sample>& samples, FittedTo stage) const;

    FitStart m_start;
    Offsets m_ofKernels;
    Offsets m_ofSpeed;
    Offsets m_ofPower;
};

} // namespace rackwright
