#pragma once

#include "core/engine/search/power_on_search.h"

namespace rackwright {

/// A design with its trays switched on and its workers placed, as both the steady-state engine and
/// the simulator run it. The design and the catalog must outlive it.
class Operation {
public:
    Operation(const Design& design, const Catalog& catalog, const std::stop_token& stop,
              LayoutMemo* shared = nullptr);
    Q_DISABLE_COPY_MOVE(Operation)
    ~Operation() = default;

    /// Those that do not depend on the load.
    const QList<Problem>& problems() const { return m_problems; }
    const Deployment& deployment() const { return *m_choice.deployment; }
    /// Null if one of the problems is an error.
    const PlacedDeployment* placement() const { return m_placement ? &*m_placement : nullptr; }

private:
    Inventory m_inventory;
    QList<Problem> m_problems;
    Choice m_choice;
    std::optional<PlacedDeployment> m_placement;
};

bool hasError(const QList<Problem>& problems);

} // namespace rackwright
