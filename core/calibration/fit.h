#pragma once

#include "core/calibration/calibrate.h"
#include "core/calibration/run_model.h"

#include <map>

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
    /// Minimises a robust loss on log errors, by Levenberg-Marquardt: first speed, then power.
    Fit(const std::vector<Sample>& samples, FitStart start, const std::stop_token& stop);

    /// For the family and software of any sample, fitted to or not.
    ProfileParameters parametersFor(const Sample& sample) const;

private:
    class Stage;

    /// For each of parameterTable(), on a logistic scale between its bounds.
    using Offsets = std::vector<double>;
    FitStart m_start;
    std::map<QString, Offsets> m_groups;
};

} // namespace rackwright
