#include "core/engine/results/service_status.h"

#include "core/design/lookup.h"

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

ServiceStatus statusOf(const Design& design, const Evaluation& evaluation, Id service)
{
    const auto result = std::ranges::find(evaluation.services, service, &ServiceResult::service);
    if (evaluation.runs() && result != evaluation.services.end() && result->point)
        return ServiceStatus::Running;

    bool hasTrays = false;
    bool allOff = true;
    forEachTray(design, [&](const Location& at) {
        if (std::ranges::count(at.tray->roles, service, &Assignment::service) == 0)
            return;
        hasTrays = true;
        allOff = allOff && evaluation.offTrays.contains(at.tray->id);
    });
    if (!hasTrays)
        return ServiceStatus::NoHardware;
    const bool unpowered = std::ranges::any_of(evaluation.problems, [&](const Problem& problem) {
        return problem.code == ProblemCode::ServiceUnpowered && problem.service == service;
    });
    return allOff || unpowered ? ServiceStatus::SwitchedOff : ServiceStatus::CannotRun;
}

} // namespace rackwright
