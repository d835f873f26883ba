#pragma once

#include "core/engine/site/cache.h"
#include "core/engine/site/kv_transfer.h"
#include "core/engine/site/power_model.h"

namespace rackwright {

/// A service that has workers.
struct PlacedService {
    int service = 0;    ///< index in Design::services
    int firstClass = 0; ///< its classes' place in the site's numbering
    ServiceModel model;
    std::vector<int> poolOfClass;
    std::optional<KvTransfer> kvTransfer;
    double accelerators = 0; ///< in its workers
};

/// One worker, in each copy of its block.
struct PlacedWorker {
    int workerClass = 0; ///< in the site's numbering
    int pool = 0;
    int firstRank = 0; ///< counting over Pool::packages
    int copies = 1;
};

/// For each pool, its weight when clocks are reduced under a limit that it shares: where a pool
/// with 1 has the clock c, one with g has c / (c + g (1 - c)). At least 1; none means 1 for all.
using ThrottleWeights = std::vector<double>;

/// A deployment with its workers placed: all that stays the same as load and clocks change.
/// The deployment must outlive it.
class PlacedDeployment {
public:
    /// Every layout must fit its pool, and must have been through dropUnpaired().
    PlacedDeployment(const Deployment& deployment, Layouts layouts,
                     const ThrottleWeights& throttleWeights = {});
    Q_DISABLE_COPY_MOVE(PlacedDeployment)
    ~PlacedDeployment() = default;

    void setThrottleWeights(const ThrottleWeights& throttleWeights);
    /// In place of what cache() gives the service at `index` in services().
    void assumeCache(qsizetype index, const CacheModel& cache)
    {
        m_services[index].model.cache = cache;
    }
    double give(int workerClass) const { return m_claims[workerClass].give; }
    Priority priority(int workerClass) const { return m_claims[workerClass].priority; }

    const Deployment& deployment() const { return m_deployment; }
    const Inventory& inventory() const { return m_deployment.inventory; }
    const Design& design() const { return inventory().design; }
    const Layouts& layouts() const { return m_layouts; }
    const std::vector<PlacedService>& services() const { return m_services; }
    int classCount() const { return static_cast<int>(m_claims.size()); }
    const std::vector<Occupants>& occupants() const { return m_occupants; } ///< by tray
    const std::vector<PlacedWorker>& workers() const { return m_workers; }
    const Cache& cache() const { return m_cache; }
    const PowerModel& power() const { return *m_power; }

private:
    struct Claim {
        Priority priority = Priority::Normal;
        int pool = 0;
        double give = 1;
    };

    void addWorkers(PlacedService& service, int pool, const std::vector<size_t>& limitsOfTray);

    const Deployment& m_deployment;
    Layouts m_layouts;
    Cache m_cache;
    std::vector<PlacedService> m_services;
    std::vector<Claim> m_claims; ///< by class
    std::vector<Occupants> m_occupants;
    std::vector<PlacedWorker> m_workers;
    std::optional<PowerModel> m_power;
};

} // namespace rackwright
