#include "core/engine/search/layout_memo.h"

#include <set>

namespace rackwright {
namespace {

constexpr int endOfPart = -1;

std::vector<int> keyOf(const Deployment& deployment, int service, const std::vector<Layout>& like)
{
    const Inventory& inventory = deployment.inventory;
    std::vector<int> key{service};
    for (const Pool& pool : deployment.pools)
        if (pool.service == service) {
            key.insert(key.end(), pool.packages.begin(), pool.packages.end());
            key.push_back(endOfPart);
        }
    key.insert(key.end(), deployment.powerOn.copies.begin(), deployment.powerOn.copies.end());
    // Any tray may hold a part of the service's cache.
    const bool caches = reuseOf(inventory.design.services[service].workload) > 0;
    for (size_t tray = 0; tray < inventory.trays.size(); ++tray)
        if (!deployment.powerOn.powered[tray] &&
            (caches || inventory.trays[tray].accelerators == 0))
            key.push_back(static_cast<int>(tray));
    key.push_back(endOfPart);
    std::set<std::array<int, 5>> kinds;
    for (const Layout& layout : like)
        kinds.insert(kindOf(layout));
    for (const std::array<int, 5>& kind : kinds)
        key.insert(key.end(), kind.begin(), kind.end());
    return key;
}

} // namespace

std::array<int, 5> kindOf(const Layout& layout)
{
    return {layout.tensor, layout.pipeline, layout.sequence, std::min(layout.data, 2),
            std::min(layout.expert, 2)};
}

std::vector<LayoutMemo::Found> LayoutMemo::of(const Deployment& deployment, int service,
                                              const std::vector<Layout>& like,
                                              const std::stop_token& stop, const Search& search)
{
    std::vector<int> key = keyOf(deployment, service, like);
    QMutexLocker lock(&m_mutex);
    if (const auto known = m_known.find(key); known != m_known.end())
        return known->second;
    lock.unlock();
    std::vector<Found> found = search();
    if (stop.stop_requested())
        return found;
    lock.relock();
    return m_known.try_emplace(std::move(key), std::move(found)).first->second;
}

} // namespace rackwright
