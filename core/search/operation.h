#pragma once

#include "core/search/lighting_search.h"

namespace rackwright {

/// A design with its trays switched on and its workers placed, as both the steady-state engine and
/// the simulator run it. The design and the catalog must outlive it.
class Operation {
public:
    Operation(const Design& design, const Catalog& catalog, const std::stop_token& stop);
    Q_DISABLE_COPY_MOVE(Operation)
    ~Operation() = default;

    /// Those that do not depend on the load.
    const QList<Problem>& problems() const { return m_problems; }
    const Deployment& deployment() const { return *m_choice.deployment; }
    /// Null if one of the problems is an error.
    const Plant* plant() const { return m_plant ? &*m_plant : nullptr; }

private:
    Inventory m_inventory;
    QList<Problem> m_problems;
    Choice m_choice;
    std::optional<Plant> m_plant;
};

bool hasError(const QList<Problem>& problems);

} // namespace rackwright
