#include "core/engine/operation.h"

#include "core/engine/design_problems.h"
#include "core/engine/pool_problems.h"
#include "core/engine/power_problems.h"
#include "core/engine/search/layout_search.h"
#include "core/engine/unused_inputs.h"

namespace rackwright {

Operation::Operation(const Design& design, const Catalog& catalog, const std::stop_token& stop,
                     LayoutMemo* shared)
    : m_inventory(design, catalog)
{
    const Deployment installed(m_inventory, everythingPowered(m_inventory));
    const Layouts layouts = anyLayouts(installed);
    m_problems = designProblems(installed, layouts) + reservationProblems(m_inventory);
    if (std::ranges::count(m_problems, ProblemCode::NoHardware, &Problem::code) == 0)
        m_problems += unusedInputs(design, catalog);

    LayoutMemo own;
    const PowerOnSearch search(installed, layouts, shared ? *shared : own);
    m_choice.deployment = std::make_unique<Deployment>(m_inventory, search.most());
    if (!hasError(m_problems) && !search.runsOn(deployment()))
        m_problems += starvationProblems(search, deployment().powerOn);
    if (hasError(m_problems))
        return;

    m_choice = search.choose(std::move(m_choice.deployment), stop);
    for (int service = 0; service < design.services.size(); ++service)
        if (hasWorkers(installed, layouts, service) &&
            !hasWorkers(deployment(), m_choice.layouts, service))
            m_problems.append({.code = ProblemCode::ServiceUnpowered,
                               .severity = Severity::Warning,
                               .service = design.services[service].id});
    m_problems += pairingProblems(deployment(), m_choice.layouts);
    if (hasError(m_problems))
        return;
    m_placement.emplace(deployment(), m_choice.layouts, m_choice.throttleWeights);
}

bool hasError(const QList<Problem>& problems)
{
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

} // namespace rackwright
