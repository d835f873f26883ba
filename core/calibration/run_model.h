#pragma once

#include "core/calibration/run.h"
#include "core/catalog/catalog.h"
#include "core/engine/problem.h"
#include "core/engine/tuning.h"

#include <memory>

namespace rackwright {

/// The run's service with its layouts and counts of workers pinned. Software that has no profile
/// for the chip gives way to the preferred one.
Service serviceOf(const Run& run, const Catalog& catalog);

/// A run as a design with pinned layouts, ready to be solved under any tuning by the engine that
/// solves every other design. The catalog must outlive it.
class RunModel {
public:
    RunModel(const Run& run, const Catalog& catalog);

    /// Why the run cannot be predicted, if it cannot.
    const std::optional<ProblemCode>& obstacle() const { return m_obstacle; }
    /// That of the catalog's profile for the run, or of the family's preferred one.
    const Tuning& tuning() const { return m_catalogTuning; }
    /// Of a prediction of speed with that tuning.
    Confidence confidence() const { return m_confidence; }
    const std::optional<Bands>& bands() const { return m_bands; }

    /// There must be no obstacle. Safe to call from several threads.
    RunFigures predict(const Tuning& tuning) const;

private:
    struct Setup;

    std::shared_ptr<const Setup> m_setup;
    Tuning m_catalogTuning;
    std::optional<ProblemCode> m_obstacle;
    Confidence m_confidence = Confidence::Projected;
    std::optional<Bands> m_bands;
};

} // namespace rackwright
