#include "core/design/study.h"

namespace rackwright {

void SiteLimits::takeHallOf(const Design& design)
{
    hall = design.hall;
    hall.moves.clear();
    fabric = design.network.fabric;
}

std::optional<qsizetype> StudyBrief::rest() const
{
    const auto found = std::ranges::find_if(needs, &StudyService::takesTheRest);
    return found == needs.end() ? std::nullopt : std::optional(found - needs.begin());
}

void Lineup::removeIf(const std::function<bool(const Pick&)>& isGone)
{
    const Pick baseline = picks.value(terms.baseline);
    if (picks.removeIf(isGone) > 0)
        terms.baseline = std::max<qsizetype>(0, picks.indexOf(baseline));
}

StudyBrief briefFor(const Design& design)
{
    StudyBrief brief{.limits = {design.site.powerLimitW}, .pue = design.site.pue};
    if (design.hall != Hall())
        brief.limits.takeHallOf(design);
    brief.economics.currency = design.economics.currency;
    brief.economics.cnyPerUsd = design.economics.cnyPerUsd;
    brief.economics.lifetimeYears = design.economics.lifetimeYears;
    brief.economics.electricityPerKWh = design.economics.electricityPerKWh;
    for (Service service : design.services) {
        service.id = Id::None;
        service.pinned.clear();
        brief.needs.append({service});
    }
    return brief;
}

} // namespace rackwright
