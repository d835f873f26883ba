#include "core/engine/design_problems.h"

#include "core/catalog/catalog_json.h"
#include "core/design/speech.h"
#include "core/engine/pool_problems.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/step/memory.h"

#include <cmath>
#include <map>

namespace rackwright {
namespace {

QList<Id> spareTrays(const Inventory& inventory)
{
    QList<Id> ids;
    for (const TrayEntry& entry : inventory.trays)
        if (entry.accelerators > 0 && !entry.works)
            ids.append(entry.tray->id);
    return ids;
}

void addSwitchProblems(QList<Problem>& problems, const Deployment& installed)
{
    for (const SwitchedSet& set : installed.scaleUp.sets) {
        if (set.accelerators == 0 || !set.switchSpec)
            continue;
        const QList<Id>& racks = installed.inventory.design.network.domains[set.domain].racks;
        const double missing = set.fullSwitchTrays() - set.switchTrays;
        if (set.accelerators > set.maxAccelerators()) {
            Problem problem{
                .code = ProblemCode::DomainTooLarge,
                .values = {static_cast<double>(set.accelerators), set.maxAccelerators()},
                .culprits = racks};
            if (racks.size() > 1 && set.switchTrays >= 2 * set.fullSwitchTrays())
                problem.fix = Fix{.kind = Fix::Kind::SplitDomain, .targets = racks};
            problems.append(problem);
        } else if (missing > 0) {
            problems.append(
                {.code = ProblemCode::SwitchTraysMissing,
                 .severity = Severity::Warning,
                 .values = {static_cast<double>(set.switchTrays), set.fullSwitchTrays()},
                 .specId = set.switchSpec->id,
                 .culprits = racks,
                 .fix = Fix{.kind = Fix::Kind::AddTrays,
                            .targets = racks,
                            .specId = set.switchSpec->id,
                            .value = missing}});
        }
    }
}

void addAvailabilityProblems(QList<Problem>& problems, const Inventory& inventory)
{
    QSet<QString> seen;
    for (const Block* block : inventory.blocks) {
        if (seen.contains(block->systemId) || !inventory.catalog.systems.contains(block->systemId))
            continue;
        seen.insert(block->systemId);
        if (const auto known = availabilityOf(block->systemId, inventory.catalog);
            known && known->status != Availability::Status::Shipping)
            problems.append({.code = ProblemCode::SystemNotShipping,
                             .severity = Severity::Note,
                             .specId = block->systemId});
    }
}

/// One problem for each cap, about the chip under it that needs the most.
void addCapProblems(QList<Problem>& problems, const Deployment& installed)
{
    std::map<Role, Problem> byCap;
    for (const Pool& pool : installed.pools) {
        const std::optional<PowerLimit> cap = capOn(installed.inventory.design.site, pool.job.role);
        if (!cap || cap->setW >= floorW(*pool.job.chip))
            continue;
        const Role role = cap->kind == LimitKind::RoleCap ? pool.job.role : Role::Spare;
        const double leastW = std::ceil(floorW(*pool.job.chip));
        if (!byCap.contains(role) || byCap[role].values[1] < leastW)
            byCap[role] = {.code = ProblemCode::CapTooLow,
                           .values = {cap->setW, leastW},
                           .specId = pool.job.chip->id,
                           .role = role,
                           .fix = Fix{.kind = Fix::Kind::SetAcceleratorCap,
                                      .role = role,
                                      .value = leastW,
                                      .limit = cap->kind},
                           .limit = cap->kind};
    }
    for (const auto& [role, problem] : byCap)
        problems.append(problem);
}

/// A pool that could run, but whose other phase has no accelerators or is not wanted.
Problem unpairedProblem(const Deployment& installed, const Layouts& layouts, const Pool& pool)
{
    const Service& service = *pool.job.service;
    const Role role = pool.job.role;
    const QList<Id> trays = trayIds(installed.inventory, pool);
    Problem problem{.code = role == Role::Prefill ? ProblemCode::NoDecode : ProblemCode::NoPrefill,
                    .service = service.id,
                    .role = role,
                    .culprits = trays,
                    .fix =
                        Fix{Fix::Kind::SetRole, trays, service.id, Role::Both, pool.job.chip->id}};
    if (!hasWorkers(installed, layouts, pool.service))
        return problem;

    problem.code = ProblemCode::UnpairedRole;
    problem.severity = Severity::Warning;
    problem.values = {pool.accelerators()};
    // Half-way through painting roles, the aggregated rest is meant to become the other phase.
    for (const Pool& other : installed.pools)
        if (other.service == pool.service && other.job.role == Role::Both)
            problem.fix =
                Fix{Fix::Kind::SetRole, trayIds(installed.inventory, other), service.id,
                    role == Role::Prefill ? Role::Decode : Role::Prefill, other.job.chip->id};
    return problem;
}

/// Software or a format that a chip lacks is one problem, however many pools have that chip.
void addOnce(QList<Problem>& problems, const Problem& problem, const Pool& pool)
{
    const auto same = std::ranges::find_if(problems, [&](const Problem& other) {
        return other.code == pool.obstacle && other.specId == problem.specId;
    });
    if (same == problems.end()) {
        problems.append(problem);
        return;
    }
    same->culprits += problem.culprits;
    same->severity = std::max(same->severity, problem.severity);
}

/// What automatic formats make of an imported checkpoint.
void addCheckpointProblems(QList<Problem>& problems, const Deployment& installed, const Pool& pool)
{
    const auto& [service, model, chip, role, formats, params, server] = pool.job;
    if (!model->checkpointWeights)
        return;
    Problem problem{.code = ProblemCode::CheckpointConverted,
                    .severity = Severity::Warning,
                    .specId = chip->id,
                    .service = service->id};
    const bool isConverted =
        (!service->weights && formats.weights != model->checkpointWeights) ||
        (!service->kv && model->checkpointKv == KvFormat::Fp8 && formats.kv != KvFormat::Fp8);
    if (!isConverted) {
        const bool isUnknown = !model->caveats.filter("unknown_quantisation").isEmpty();
        if (service->weights || formats.weights != WeightFormat::Bf16 || isUnknown)
            return;
        problem = {.code = ProblemCode::CheckpointPrecision,
                   .severity = Severity::Note,
                   .specId = model->id,
                   .service = service->id,
                   .fix = narrowingFix(installed, pool)};
    }
    if ((isConverted || problem.fix) && std::ranges::none_of(problems, [&](const Problem& other) {
            return other.code == problem.code && other.service == problem.service &&
                   other.specId == problem.specId;
        }))
        problems.append(problem);
}

void addServiceProblems(QList<Problem>& problems, const Deployment& installed,
                        const Layouts& layouts, int index)
{
    const Inventory& inventory = installed.inventory;
    const Service& service = inventory.design.services[index];
    const bool runs = hasWorkers(installed, layouts, index);

    QList<Problem> unfit;
    QList<Problem> unpaired;
    for (size_t each = 0; each < layouts.size(); ++each) {
        const Pool& pool = installed.pools[each];
        if (pool.service != index)
            continue;
        if (layouts[each]) {
            addCheckpointProblems(problems, installed, pool);
            continue;
        }
        if (!workableLayouts(pool).empty()) {
            unpaired.append(unpairedProblem(installed, layouts, pool));
            continue;
        }
        Problem problem = whyPoolCannotRun(installed, pool);
        if (runs && !pool.pinned)
            problem.severity = Severity::Warning;
        addOnce(unfit, problem, pool);
    }
    // A pool whose partner cannot run is no problem of its own.
    problems += unfit.isEmpty() ? unpaired : unfit;

    if (!runs && unfit.isEmpty() && unpaired.isEmpty()) {
        Problem problem{.code = ProblemCode::NoRoles,
                        .severity = installed.pools.empty() ? Severity::Error : Severity::Warning,
                        .service = service.id,
                        .culprits = spareTrays(inventory)};
        if (!problem.culprits.isEmpty())
            problem.fix = Fix{Fix::Kind::SetRole, problem.culprits, service.id, Role::Both};
        problems.append(problem);
    }

    if (const Workload& workload = service.workload; workload.hasConversations())
        if (const ConversationShape shape = conversationOf(workload);
            shape.turns < workload.turns || shape.turnTokens < workload.turnTokens)
            problems.append({.code = ProblemCode::ConversationsCut,
                             .severity = workload.systemTokens < workload.inputTokens
                                             ? Severity::Warning
                                             : Severity::Error,
                             .values = {1.0 * shape.turns, shape.turnTokens,
                                        workload.systemTokens < workload.inputTokens ? 0.0 : 1.0},
                             .service = service.id});

    const ModelSpec& model = inventory.catalog.model(service.modelId);
    const double longest = model.encoder
                               ? std::ceil(1.0 * service.workload.outputTokens /
                                           windowsOf(service.workload, *model.encoder))
                               : longestRequestTokens(service.workload, model, Role::Both);
    if (longest > model.maxContextTokens)
        problems.append({.code = ProblemCode::ContextTooLong,
                         .severity = Severity::Warning,
                         .values = {longest, static_cast<double>(model.maxContextTokens)},
                         .specId = model.id,
                         .service = service.id});
}

} // namespace

QList<Problem> designProblems(const Deployment& installed, const Layouts& layouts)
{
    if (std::ranges::none_of(installed.inventory.trays, &TrayEntry::accelerators))
        return {{.code = ProblemCode::NoHardware}};

    QList<Problem> problems;
    for (int service = 0; service < installed.inventory.design.services.size(); ++service)
        addServiceProblems(problems, installed, layouts, service);
    addAvailabilityProblems(problems, installed.inventory);
    addCapProblems(problems, installed);
    addSwitchProblems(problems, installed);
    return problems;
}

} // namespace rackwright
