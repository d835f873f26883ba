#pragma once

#include "core/engine/placement/deployment.h"

#include <QMutex>

#include <functional>
#include <map>
#include <stop_token>

namespace rackwright {

/// Equal for layouts that differ only in the width of the stage, which follows the size of the
/// pool.
std::array<int, 5> kindOf(const Layout& layout);

/// What the search for layouts found for each service, by the hardware that it had. That search
/// runs at full clock, so one memo serves all designs that differ only in their power limits, caps
/// and policy. Safe on several threads.
class LayoutMemo {
public:
    struct Found {
        std::optional<Layout> layout;
        std::vector<Layout> shortlist;
    };
    using Search = std::function<std::vector<Found>()>;

    /// One for each pool of the service. `search` is called if they are not known yet. What it
    /// finds
    /// after a stop request is not kept.
    std::vector<Found> of(const Deployment& deployment, int service,
                          const std::vector<Layout>& like, const std::stop_token& stop,
                          const Search& search);

private:
    QMutex m_mutex;
    std::map<std::vector<int>, std::vector<Found>> m_known;
};

} // namespace rackwright
