#include "core/studies/optimiser/recipe.h"

#include "core/design/edits/edits.h"
#include "core/design/lookup.h"

namespace rackwright {
namespace {

/// A lot is cut into at most so many parts.
constexpr int mostSlices = 16;

int acceleratorsIn(const Lot& lot, const Catalog& catalog)
{
    return catalog.tray(lot.trayId).accelerators[lot.packed.front().role].count;
}

void slice(Lot& lot, int accelerators)
{
    for (int slices = 2; slices <= accelerators && slices * lot.trays() <= mostSlices; ++slices)
        if (accelerators % slices == 0)
            lot.slices = slices;
    for (std::vector<Lot::Part>* parts : {&lot.packed, &lot.spread})
        for (const Lot::Part& part : std::exchange(*parts, {}))
            parts->insert(parts->end(), lot.slices, part);
}

/// `domains` has the domain of each of the lot's parts.
void addSpreadOrder(Lot& lot, const std::vector<Id>& domains)
{
    QHash<Id, int> sizes;
    std::vector<int> places;
    for (const Id domain : domains)
        places.push_back(sizes[domain]++);
    lot.domains = static_cast<int>(sizes.size());
    if (lot.domains == 1 || lot.domains == lot.trays())
        return;
    std::vector<std::pair<double, size_t>> order;
    for (size_t part = 0; part < domains.size(); ++part)
        order.emplace_back((places[part] + 0.5) / sizes[domains[part]], part);
    std::ranges::sort(order);
    for (const auto& [share, part] : order)
        lot.spread.push_back(lot.packed[part]);
}

} // namespace

RecipeSpace::RecipeSpace(Design design, const Catalog& catalog, qsizetype service)
    : m_design(std::move(design)), m_catalog(catalog), m_service(service)
{
    QHash<Id, Id> domainOfRack;
    for (const ScaleUpDomain& domain : std::as_const(m_design.network.domains))
        for (const Id rack : domain.racks)
            domainOfRack.insert(rack, domain.id);

    std::vector<std::vector<Id>> domains;
    forEachTray(m_design, [&](const Location& at) {
        for (qsizetype role = 0; role < at.tray->roles.size(); ++role) {
            const Id owner = at.tray->roles[role].service;
            if (owner != Id::None && owner != this->service().id)
                continue;
            const QString& chip = catalog.tray(at.tray->specId).accelerators[role].acceleratorId;
            const auto found = std::ranges::find_if(m_lots, [&](const Lot& lot) {
                return lot.acceleratorId == chip && lot.trayId == at.tray->specId &&
                       lot.copies == at.block->copies;
            });
            const auto lot = static_cast<size_t>(found - m_lots.begin());
            if (lot == m_lots.size()) {
                m_lots.push_back({chip, at.tray->specId, at.block->copies});
                domains.emplace_back();
            }
            m_lots[lot].packed.push_back({at.group - m_design.site.groups.constData(),
                                          at.block - at.group->blocks.constData(),
                                          at.rack - at.block->racks.constData(),
                                          at.tray - at.rack->trays.constData(), role});
            domains[lot].push_back(domainOfRack.value(at.rack->id));
        }
    });
    for (size_t lot = 0; lot < m_lots.size(); ++lot) {
        addSpreadOrder(m_lots[lot], domains[lot]);
        // Where the place makes no difference, as few trays as possible change their role.
        if (m_lots[lot].domains == 1)
            std::ranges::stable_partition(m_lots[lot].packed, [this](const Lot::Part& part) {
                return assignmentAt(m_design, part).role == Role::Prefill;
            });
        if (m_lots.size() == 1 && this->service().phases == Phases::Both)
            slice(m_lots[lot], acceleratorsIn(m_lots[lot], catalog));
    }
}

Recipe RecipeSpace::plain(Freedom freedom) const
{
    Recipe recipe{{true, std::vector<int>(m_lots.size())}, service().techniques};
    if (!freedom.parallelism)
        recipe.pinned = service().pinned;
    if (freedom.batch)
        recipe.techniques.maxBatchPerRank.reset();
    if (!freedom.caps)
        recipe.caps = capsOf(m_design);
    return recipe;
}

Design RecipeSpace::designOf(const Recipe& recipe) const
{
    Design design = m_design;
    Service& changed = design.services[m_service];
    changed.techniques = recipe.techniques;
    changed.pinned = recipe.pinned;
    for (size_t role = 0; role < workingRoles.size(); ++role)
        design.site.roleLimits.of(workingRoles[role]).capW = recipe.caps[role];

    const Arrangement& arrangement = recipe.arrangement;
    for (size_t index = 0; index < m_lots.size(); ++index) {
        const Lot& lot = m_lots[index];
        const int prefill = arrangement.prefillTrays[index];
        const std::vector<Lot::Part>& parts =
            arrangement.spread && !lot.spread.empty() ? lot.spread : lot.packed;
        const int count = acceleratorsIn(lot, m_catalog);
        for (int place = 0; place < lot.trays(); place += lot.slices)
            assignmentAt(design, parts[place]) =
                prefill == Arrangement::spare ? Assignment{}
                : arrangement.aggregated
                    ? Assignment{effectiveRole(Role::Both, changed.phases), changed.id}
                    : splitAssignment((prefill - place) * count / lot.slices, count, changed.id);
    }
    return design;
}

Assignment& assignmentAt(Design& design, const Lot::Part& part)
{
    Block& block = design.site.groups[part.group].blocks[part.block];
    return block.racks[part.rack].trays[part.tray].roles[part.role];
}

Caps capsOf(const Design& design)
{
    Caps caps;
    for (size_t role = 0; role < workingRoles.size(); ++role)
        caps[role] = design.site.roleLimits.of(workingRoles[role]).capW;
    return caps;
}

QList<PinnedLayout> layoutsOf(const ServiceResult& result)
{
    QList<PinnedLayout> layouts;
    for (const PoolResult& pool : result.pools)
        layouts.append({pool.role, pool.acceleratorId, pool.layout});
    return layouts;
}

Design withLayoutsPinned(Design design, const Evaluation& evaluation)
{
    for (qsizetype index = 0; index < design.services.size(); ++index)
        for (const PoolResult& pool : evaluation.services[index].pools)
            if (!pool.pinned)
                design.services[index].pinned.append({pool.role, pool.acceleratorId, pool.layout});
    return design;
}

} // namespace rackwright
