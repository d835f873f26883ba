#include "core/calibration/run_model.h"

#include "core/engine/site_state.h"
#include "core/search/layout_candidates.h"
#include "core/search/pool_problems.h"

namespace rackwright {
namespace {

/// A client's figure includes the ramp and the drain of about ten requests a user. Figures for one
/// phase alone are taken at the server, in its steady state.
constexpr double benchmarkShareOfSteadyState = 0.97;

/// The compute tray with the fewest other kinds of accelerator in it.
const TraySpec* trayWith(const Catalog& catalog, const QString& acceleratorId)
{
    const TraySpec* best = nullptr;
    for (const TraySpec& spec : catalog.trays)
        if (std::ranges::count(spec.accelerators, acceleratorId,
                               &AcceleratorGroup::acceleratorId) &&
            (!best || spec.accelerators.size() < best->accelerators.size()))
            best = &spec;
    return best;
}

Layout layoutOf(const RunPool& pool, const AcceleratorSpec& chip, const ModelSpec& model)
{
    const int ranks = pool.devices * chip.ranks;
    const bool spread = model.moeLayers > 0 && pool.expertDevices > 1;
    return {.tensor = pool.dataParallel ? 1 : ranks,
            .data = pool.dataParallel ? ranks : 1,
            .expert = spread ? std::min(ranks, pool.expertDevices * chip.ranks) : 1};
}

/// One rack that is as tall as the run needs, with a full set of switches.
Design designOf(const Run& run, const Catalog& catalog)
{
    Design design = emptyDesign();
    Service& service = design.services.first();
    const Id serviceId = service.id;
    service = run.service;
    service.id = serviceId;
    const AcceleratorSpec& chip = catalog.accelerator(run.acceleratorId);
    if (!profileFor(catalog, chip, service.software))
        service.software.clear();
    const TraySpec* spec = trayWith(catalog, run.acceleratorId);
    if (!spec)
        return design;

    Rack rack{.id = design.newId(), .specId = catalog.racks.firstKey()};
    const auto group =
        std::ranges::find(spec->accelerators, chip.id, &AcceleratorGroup::acceleratorId);
    for (const RunPool& pool : run.pools) {
        service.pinned.append(
            {pool.role, chip.id, layoutOf(pool, chip, catalog.model(service.modelId))});
        QList<Assignment> roles(spec->accelerators.size());
        roles[group - spec->accelerators.begin()] = {pool.role, serviceId};
        for (int placed = 0; placed < pool.workers * pool.devices; placed += group->count)
            rack.trays.append({.id = design.newId(), .specId = spec->id, .roles = roles});
    }
    for (const TraySpec& other : catalog.trays)
        if (other.switchTraysPerDomain && other.scaleUpFabric == spec->scaleUpFabric)
            for (int count = 0; count < other.switchTraysPerDomain->value; ++count)
                rack.trays.append({.id = design.newId(), .specId = other.id});

    design.network.domains.append({design.newId(), {rack.id}});
    design.site.groups.first().blocks.append({.id = design.newId(), .racks = {rack}});
    return design;
}

/// Roles go to whole trays, but a run may leave part of its last one unused.
void keepPackages(Pool& pool, int count)
{
    Island& last = pool.islands.back();
    last.packages -= static_cast<int>(pool.packages.size()) - count;
    while (pool.islands.back().packages <= 0 || pool.islands.back().firstPackage >= count)
        pool.islands.pop_back();
    pool.packages.resize(count);
}

} // namespace

RunModel::RunModel(const Run& run, const Catalog& catalog)
    : m_design(std::make_unique<Design>(designOf(run, catalog))),
      m_inventory(std::make_unique<Inventory>(*m_design, catalog))
{
    // The run had whatever power it needed.
    for (PowerNode& node : m_inventory->nodes)
        node.supplyW.reset();
    m_deployment = std::make_unique<Deployment>(*m_inventory, everythingLit(*m_inventory));
    if (m_deployment->pools.empty())
        m_obstacle = ProblemCode::NoHardware;

    for (Pool& pool : m_deployment->pools) {
        const RunPool& asked = *std::ranges::find(run.pools, pool.job.role, &RunPool::role);
        keepPackages(pool, asked.workers * asked.devices);
        m_layouts.push_back(pool.pinned);
        m_catalogTuning = pool.job.tuning;
        if (workableLayouts(pool).empty())
            m_obstacle = whyPoolCannotRun(*m_deployment, pool).code;
    }
}

RunFigures RunModel::predict(const Tuning& tuning)
{
    for (Pool& pool : m_deployment->pools)
        pool.job.tuning = tuning;
    const Plant plant(*m_deployment, m_layouts);
    const PlantService& service = plant.services().front();
    const ServiceState state = solveAtFullSpeed(plant, loadsOf(plant)).services.front();

    double watts = 0;
    for (qsizetype index = 0; index < state.classes.size(); ++index) {
        const WorkerClass& workers = service.model.classes[index];
        const AcceleratorSpec& chip = *workers.job().chip;
        watts += wattsAt(chip, state.classes[index].draw.mean) * workers.count() *
                 workers.worker().layout.ranks() / chip.ranks;
    }

    const OperatingPoint& point = state.point;
    const bool atClient = service.model.service->phases == Phases::Both;
    const double throughput = point.outputTokensPerS * (atClient ? benchmarkShareOfSteadyState : 1);
    RunFigures figures{.ttftS = point.ttftS,
                       .outputTokensPerS = throughput,
                       .acceleratorW = watts / service.accelerators,
                       .joulesPerOutputToken = watts / throughput};
    if (point.tokensPerSPerUser)
        figures.tpotS = 1 / *point.tokensPerSPerUser;
    return figures;
}

} // namespace rackwright
