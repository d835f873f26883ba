#pragma once

#include "core/calibration/run.h"
#include "core/engine/deployment.h"

#include <memory>

namespace rackwright {

/// A run as a design with pinned layouts, ready to be solved under any tuning by the engine that
/// solves every other design. The catalog must outlive it.
class RunModel {
public:
    RunModel(const Run& run, const Catalog& catalog);

    /// Why the run cannot be predicted, if it cannot.
    const std::optional<ProblemCode>& obstacle() const { return m_obstacle; }
    /// That of the catalog's profile for the run, or of the family's preferred one.
    const Tuning& tuning() const { return m_catalogTuning; }

    /// There must be no obstacle.
    RunFigures predict(const Tuning& tuning);

private:
    std::unique_ptr<Design> m_design;
    std::unique_ptr<Inventory> m_inventory;
    std::unique_ptr<Deployment> m_deployment;
    Layouts m_layouts;
    Tuning m_catalogTuning;
    std::optional<ProblemCode> m_obstacle;
};

} // namespace rackwright
