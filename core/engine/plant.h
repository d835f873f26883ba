#pragma once

#include "core/engine/cache.h"
#include "core/engine/kv_transfer.h"
#include "core/engine/power_model.h"

namespace rackwright {

/// A service that has workers.
struct PlantService {
    int service = 0;    ///< index in Design::services
    int firstClass = 0; ///< its classes' place in the site's numbering
    ServiceModel model;
    std::vector<int> poolOfClass;
    double cacheHitRate = 0;
    std::optional<KvTransfer> kvTransfer;
    double accelerators = 0; ///< in its workers
};

/// A deployment with its workers placed: all that stays the same as load and clocks change.
/// The deployment must outlive it.
class Plant {
public:
    /// Every layout must fit its pool, and must have been through dropUnpaired().
    Plant(const Deployment& deployment, Layouts layouts);

    const Deployment& deployment() const { return m_deployment; }
    const Layouts& layouts() const { return m_layouts; }
    const std::vector<PlantService>& services() const { return m_services; }
    int classCount() const { return m_classCount; }
    const std::vector<Occupants>& occupants() const { return m_occupants; } ///< by tray
    const PowerModel& power() const { return *m_power; }

private:
    void addWorkers(PlantService& service, int pool, const std::vector<size_t>& limitsOfTray);

    const Deployment& m_deployment;
    Layouts m_layouts;
    std::vector<PlantService> m_services;
    int m_classCount = 0;
    std::vector<Occupants> m_occupants;
    std::optional<PowerModel> m_power;
};

} // namespace rackwright
