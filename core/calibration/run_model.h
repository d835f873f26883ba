#pragma once

#include "core/calibration/run_design.h"
#include "core/calibration/runs/run.h"
#include "core/catalog/catalog.h"
#include "core/engine/results/problem.h"
#include "core/engine/step/profile_parameters.h"

#include <memory>

namespace rackwright {

/// A run as a design with pinned layouts, ready to be solved under any set of parameters by the
/// engine that solves every other design. The catalog must outlive it.
class RunModel {
public:
    RunModel(const Run& run, const Catalog& catalog);

    /// Why the run cannot be predicted, if it cannot.
    const std::optional<ProblemCode>& obstacle() const { return m_obstacle; }
    /// That of the catalog's profile for the run, or of the family's preferred one.
    const ProfileParameters& params() const { return m_catalogParams; }
    /// Of a prediction of speed with that set of parameters.
    Confidence confidence() const { return m_confidence; }
    const std::optional<Bands>& bands() const { return m_bands; }

    enum class Seen { ByClient, Steady };
    /// There must be no obstacle. Safe to call from several threads.
    RunFigures predict(const ProfileParameters& params, Seen seen = Seen::ByClient) const;

private:
    struct Setup;

    std::shared_ptr<const Setup> m_setup;
    ProfileParameters m_catalogParams;
    std::optional<ProblemCode> m_obstacle;
    Confidence m_confidence = Confidence::Projected;
    std::optional<Bands> m_bands;
};

} // namespace rackwright
