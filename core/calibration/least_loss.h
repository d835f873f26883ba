#pragma once

#include "core/engine/step/profile_parameters.h"

#include <functional>
#include <map>
#include <stop_token>

// The search for the parameters of a profile. Each is a starting value, moved by the offsets of the
// groups that share it. Offsets shrink towards zero.

namespace rackwright {

struct OffsetGroup {
    QString key;
    double priorDeviation;
    bool isGlobal = false; ///< Parameter::spread does not apply to it
};

/// By group, and then for each of parameterTable(), on a logistic scale between its bounds.
using Offsets = std::map<QString, std::vector<double>>;

/// A measured figure.
struct Observed {
    double weight = 1;
    bool isErratic = false; ///< it is often several times off, for reasons that nobody recorded
};

/// One run or one kernel.
struct Observation {
    std::vector<Observed> figures;
    /// Writes ln(predicted / measured) for each of them.
    std::function<void(const ProfileParameters&, double* errors)> errorsWith;
};

/// Observations that have the same set of parameters.
struct FitCell {
    ProfileParameters start;
    std::vector<OffsetGroup> groups;
    std::vector<Observation> observations;
};

/// Minimises a robust loss on the errors and the priors, by Levenberg-Marquardt. Only parameters
/// of these kinds move.
Offsets leastLoss(const std::vector<FitCell>& cells, std::initializer_list<FittedTo> kinds,
                  const std::stop_token& stop);

ProfileParameters shifted(ProfileParameters start, const std::vector<OffsetGroup>& groups,
                          const Offsets& offsets);

} // namespace rackwright
