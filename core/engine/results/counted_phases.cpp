#include "core/engine/results/counted_phases.h"

namespace rackwright {

EfficiencyBasis basisFor(Phases phases, EfficiencyBasis wanted)
{
    if (phases != Phases::Both)
        wanted.tokens =
            phases == Phases::PrefillOnly ? TokenBasis::InputAndOutput : TokenBasis::Output;
    return wanted;
}

Phases phasesOf(const QList<Service>& services)
{
    const Phases first = services.isEmpty() ? Phases::Both : services.first().phases;
    return std::ranges::count(services, first, &Service::phases) == services.size() ? first
                                                                                    : Phases::Both;
}

} // namespace rackwright
