#include "views/summaries/subject.h"

#include "core/design/binding_targets.h"
#include "core/design/lookup.h"

namespace rackwright {

Targets Subject::targets() const
{
    return bindingTargets(service);
}

std::optional<Subject> subjectOf(const Outcome* outcome, Id service)
{
    const Service* inputs = outcome ? findService(outcome->design, service) : nullptr;
    if (!inputs)
        return {};
    for (const ServiceResult& result : outcome->evaluation.services)
        if (result.service == service)
            return Subject{*outcome, *inputs, result};
    // A design that fails early has problems but no results for its services.
    static const ServiceResult none;
    return Subject{*outcome, *inputs, none};
}

} // namespace rackwright
