#include "core/calibration/run_model.h"

#include "core/engine/confidence.h"
#include "core/engine/plant.h"
#include "core/engine/steady_state.h"
#include "core/search/layout_candidates.h"
#include "core/search/pool_problems.h"

namespace rackwright {
namespace {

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

/// One rack that is as tall as the run needs, with a full set of switches.
Design designOf(const Run& run, const Catalog& catalog)
{
    Design design = emptyDesign();
    Service& service = design.services.first();
    const Id serviceId = service.id;
    service = serviceOf(run, catalog);
    service.id = serviceId;
    const AcceleratorSpec& chip = catalog.accelerator(run.acceleratorId);
    const TraySpec* spec = trayWith(catalog, run.acceleratorId);
    if (!spec)
        return design;

    Rack rack{.id = design.newId(), .specId = catalog.racks.firstKey()};
    const auto group =
        std::ranges::find(spec->accelerators, chip.id, &AcceleratorGroup::acceleratorId);
    for (const RunPool& pool : run.pools) {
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

Layout layoutOf(const RunPool& pool, const AcceleratorSpec& chip, const ModelSpec& model)
{
    const int ranks = std::max(1, pool.devices * chip.ranks / pool.stages);
    const bool spread = model.moeLayers > 0 && pool.expertDevices > 1;
    return {.tensor = pool.dataParallel ? 1 : ranks,
            .pipeline = pool.stages,
            .data = pool.dataParallel ? ranks : 1,
            .expert = spread ? std::min(ranks, pool.expertDevices * chip.ranks) : 1};
}

/// A client's figure covers a whole benchmark of about ten requests a user, with its slow ends.
double shareOfSteadyState(const ServiceModel& model, const OperatingPoint& point)
{
    constexpr double rounds = 10;
    constexpr double drainRounds = 0.3; // alone, this gives the benchmark's usual 0.97
    // All users start together, so decode workers stand partly idle until the first prompts are
    // through, unless those would have queued anyway.
    const double decodingShare = 1 - *point.ttftMeanS * point.requestsPerS / point.concurrency;
    double prefillRate = 0;
    for (const WorkerClass& workers : model.classes)
        if (workers.job().role == Role::Prefill)
            prefillRate += workers.count() / workers.prefill({}).leastSPerPrompt();
    const double rampRounds =
        prefillRate > 0 ? decodingShare * point.requestsPerS / prefillRate : 0;
    return rounds / (rounds + drainRounds + rampRounds);
}

} // namespace

Service serviceOf(const Run& run, const Catalog& catalog)
{
    Service service = run.service;
    const AcceleratorSpec& chip = catalog.accelerator(run.acceleratorId);
    if (!profileFor(catalog, chip, service.software))
        service.software.clear();
    for (const RunPool& pool : run.pools)
        service.pinned.append({pool.role, chip.id,
                               layoutOf(pool, chip, catalog.model(service.modelId)), pool.workers});
    return service;
}

struct RunModel::Setup {
    Design design;
    std::optional<Inventory> inventory;
    std::optional<Deployment> deployment;
    std::optional<Plant> plant;
};

RunModel::RunModel(const Run& run, const Catalog& catalog)
{
    const auto setup = std::make_shared<Setup>(designOf(run, catalog));
    m_setup = setup;
    Inventory& inventory = setup->inventory.emplace(setup->design, catalog);
    // The run had whatever power it needed.
    for (PowerNode& node : inventory.nodes)
        node.limits.clear();
    const Deployment& deployment = setup->deployment.emplace(inventory, everythingLit(inventory));
    if (deployment.pools.empty())
        m_obstacle = ProblemCode::NoHardware;

    Layouts layouts;
    for (const Pool& pool : deployment.pools) {
        layouts.push_back(pool.pinned);
        m_catalogTuning = pool.job.tuning;
        if (workableLayouts(pool).empty())
            m_obstacle = whyPoolCannotRun(deployment, pool).code;
    }
    if (m_obstacle)
        return;
    setup->plant.emplace(deployment, layouts);
    m_confidence = Confidence::Calibrated;
    for (const Pool& pool : deployment.pools)
        m_confidence =
            std::max(m_confidence, speedConfidence(catalog, pool, {.layout = *pool.pinned}));
    m_bands = bandsOf(deployment.pools.front(), m_confidence, m_confidence);
}

RunFigures RunModel::predict(const Tuning& tuning) const
{
    const PlantService& placed = m_setup->plant->services().front();
    ServiceModel model{placed.model.service};
    SmallList<Job, 2> jobs(std::ssize(placed.model.classes));
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const WorkerClass& workers = placed.model.classes[index];
        jobs[index] = workers.job();
        jobs[index].tuning = tuning;
        model.classes.emplace_back(
            Worker{&jobs[index], workers.worker().layout, workers.worker().links}, workers.count(),
            0);
    }
    // Of all the parameters, only this one bears on the KV link.
    const double linkGain = tuning.networkEfficiency / m_catalogTuning.networkEfficiency;
    model.kvTransfer = {placed.model.kvTransfer.latencyS / linkGain,
                        placed.model.kvTransfer.requestsPerS * linkGain};
    const Service& service = *model.service;
    const ServiceState state = SteadyState(model).under(service.load);

    double watts = 0;
    for (qsizetype index = 0; index < state.classes.size(); ++index) {
        const WorkerClass& workers = model.classes[index];
        const AcceleratorSpec& chip = *workers.job().chip;
        watts += wattsAt(chip, state.classes[index].draw.mean) * workers.count() *
                 workers.worker().layout.ranks() / chip.ranks;
    }

    const OperatingPoint& point = state.point;
    // A run of prefill alone gives one token a request. Only a client's closed loop has slow ends.
    double throughput =
        service.phases == Phases::PrefillOnly ? point.requestsPerS : point.outputTokensPerS;
    if (service.phases == Phases::Both && service.load.kind == LoadKind::Users)
        throughput *= shareOfSteadyState(model, point);
    RunFigures figures{.ttftS = point.ttftS,
                       .outputTokensPerS = throughput,
                       .acceleratorW = watts / placed.accelerators,
                       .joulesPerOutputToken = watts / throughput};
    if (point.tokensPerSPerUser)
        figures.tpotS = 1 / *point.tokensPerSPerUser;
    return figures;
}

} // namespace rackwright
