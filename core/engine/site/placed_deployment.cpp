#include "core/engine/site/placed_deployment.h"

#include "core/engine/placement/placement.h"

namespace rackwright {
namespace {

/// For each tray, a number that is equal for trays under like limits: limits of the same size over
/// the same hardware and roles. Workers on such trays are slowed alike, so they can be one class.
std::vector<size_t> limitSignatures(const Deployment& deployment)
{
    const Inventory& inventory = deployment.inventory;
    std::vector<size_t> signatures(inventory.trays.size());
    for (const PowerNode& node : inventory.nodes) {
        if (!node.limit() || node.level == PowerNode::Level::Site)
            continue;
        double peakW = 0;
        for (int tray = node.firstTray; tray < node.endTray; ++tray)
            peakW +=
                deployment.powerOn.countUnder(inventory, node, tray) * inventory.trays[tray].peakW;
        if (peakW <= node.limit()->usableW)
            continue;
        size_t signature = qHashMulti(0, node.limit()->usableW, qToUnderlying(node.level));
        for (int tray = node.firstTray; tray < node.endTray; ++tray) {
            const TrayEntry& entry = inventory.trays[tray];
            const double count = deployment.powerOn.countUnder(inventory, node, tray);
            signature = qHashMulti(signature, count, entry.spec);
            for (const Assignment& assignment : entry.tray->roles)
                signature = qHashMulti(signature, qToUnderlying(assignment.role),
                                       assignment.service, assignment.prefilling);
        }
        for (int tray = node.firstTray; tray < node.endTray; ++tray)
            signatures[tray] = qHashMulti(signatures[tray], signature);
    }
    return signatures;
}

struct ClassDraft {
    Links links;
    std::vector<size_t> limits;
    double workers = 0;
};

void occupy(Occupants& occupants, const Occupant& added)
{
    const auto found = std::ranges::find(occupants, added.workerClass, &Occupant::workerClass);
    if (found == occupants.end())
        occupants.append(added);
    else
        found->packages += added.packages;
}

} // namespace

PlacedDeployment::PlacedDeployment(const Deployment& deployment, Layouts layouts,
                                   const ThrottleWeights& throttleWeights)
    : m_deployment(deployment), m_layouts(std::move(layouts)), m_cache(deployment, m_layouts),
      m_occupants(deployment.inventory.trays.size())
{
    const Design& design = deployment.inventory.design;
    const std::vector<size_t> limitsOfTray = limitSignatures(deployment);

    for (int index = 0; index < design.services.size(); ++index) {
        if (!hasWorkers(deployment, m_layouts, index))
            continue;
        PlacedService service{.service = index, .firstClass = classCount()};
        service.model.service = &design.services[index];

        for (int pool = 0; pool < std::ssize(m_layouts); ++pool)
            if (m_layouts[pool] && deployment.pools[pool].service == index)
                addWorkers(service, pool, limitsOfTray);

        const auto side = [&](std::initializer_list<Role> roles) {
            return sideOf(deployment, m_layouts, index, roles);
        };
        if (reuseOf(design.services[index].workload) > 0)
            service.model.cache = m_cache.modelOf(index, side({Role::Prefill, Role::Both}));

        const PoolSide prefill = side({Role::Prefill});
        const PoolSide decode = side({Role::Decode});
        if (prefill.job && decode.job) {
            service.kvTransfer = kvTransferBetween(prefill, decode, design.network.fabric);
            service.model.kvTransfer = service.kvTransfer->passage;
        }
        m_services.push_back(std::move(service));
    }
    m_power.emplace(deployment, m_occupants);
    setThrottleWeights(throttleWeights);
}

void PlacedDeployment::setThrottleWeights(const ThrottleWeights& throttleWeights)
{
    for (Claim& claim : m_claims)
        claim.give = throttleWeights.empty() ? 1 : throttleWeights[claim.pool];
}

void PlacedDeployment::addWorkers(PlacedService& service, int poolIndex,
                                  const std::vector<size_t>& limitsOfTray)
{
    const Pool& pool = m_deployment.pools[poolIndex];
    const Layout& layout = *m_layouts[poolIndex];
    const AcceleratorSpec& chip = *pool.job.chip;
    const int ranks = layout.ranks();

    std::vector<ClassDraft> drafts;
    std::vector<size_t> limits;
    for (const WorkerRun& run : place(m_deployment.inventory, pool, layout)) {
        for (int first = run.firstRank; first < run.firstRank + run.workers * ranks;
             first += ranks) {
            limits.clear();
            forEachTray(pool, first, ranks,
                        [&](int tray, double) { limits.push_back(limitsOfTray[tray]); });
            std::ranges::sort(limits);
            limits.erase(std::unique(limits.begin(), limits.end()), limits.end());

            auto draft = std::ranges::find_if(drafts, [&](const ClassDraft& other) {
                return other.links == run.links && other.limits == limits;
            });
            if (draft == drafts.end())
                draft = drafts.insert(draft, {run.links, limits});
            draft->workers += run.copies;

            const int workerClass = classCount() + static_cast<int>(draft - drafts.begin());
            m_workers.push_back({workerClass, poolIndex, first, run.copies});
            forEachTray(pool, first, ranks, [&](int tray, double packages) {
                occupy(m_occupants[tray], {workerClass, &chip, packages, pool.job.role});
            });
        }
    }

    for (const ClassDraft& draft : drafts) {
        service.model.classes.emplace_back(Worker{&pool.job, layout, draft.links}, draft.workers);
        service.poolOfClass.push_back(poolIndex);
        service.accelerators += draft.workers * ranks / chip.ranks;
        m_claims.push_back({pool.job.service->priority, poolIndex});
    }
}

} // namespace rackwright
