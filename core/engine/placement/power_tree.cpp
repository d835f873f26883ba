#include "core/engine/placement/power_tree.h"

namespace rackwright {

void PowerNode::add(LimitKind kind, std::optional<double> watts, double reserve)
{
    if (!watts)
        return;
    const PowerLimit added{kind, *watts, *watts * (1 - reserve)};
    limits.insert(std::ranges::upper_bound(limits, added.usableW, {}, &PowerLimit::usableW), added);
}

const PowerLimit* PowerNode::limit(LimitKind kind) const
{
    const auto* found = std::ranges::find(limits, kind, &PowerLimit::kind);
    return found == limits.end() ? nullptr : found;
}

} // namespace rackwright
