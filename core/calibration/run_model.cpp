#include "core/calibration/run_model.h"

#include "core/calibration/closed_loop.h"
#include "core/engine/placement/confidence.h"
#include "core/engine/pool_problems.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/site/placed_deployment.h"

namespace rackwright {

struct RunModel::Setup {
    Design design;
    Run run;
    PoolSide readers;
    std::optional<Inventory> inventory;
    std::optional<Deployment> deployment;
    std::optional<PlacedDeployment> placement;
};

RunModel::RunModel(const Run& run, const Catalog& catalog)
{
    if (run.lengths == Run::Lengths::Unknown) {
        m_obstacle = ProblemCode::LengthsUnknown;
        return;
    }
    Expected<Design, Refusal> design = designFor(run, catalog);
    if (!design) {
        m_obstacle = ProblemCode::NoHardware;
        return;
    }
    const auto setup = std::make_shared<Setup>(*std::move(design), run);
    m_setup = setup;
    Inventory& inventory = setup->inventory.emplace(setup->design, catalog);
    // The run had whatever power it needed.
    for (PowerNode& node : inventory.nodes)
        node.limits.clear();
    const Deployment& deployment =
        setup->deployment.emplace(inventory, everythingPowered(inventory));
    if (deployment.pools.empty())
        m_obstacle = ProblemCode::NoHardware;

    Layouts layouts;
    for (const Pool& pool : deployment.pools) {
        layouts.push_back(pool.pinned);
        m_catalogParams = pool.job.params;
        if (workableLayouts(pool).empty())
            m_obstacle = whyPoolCannotRun(deployment, pool).code;
    }
    if (m_obstacle)
        return;
    setup->placement.emplace(deployment, layouts);
    setup->readers = sideOf(deployment, layouts, 0, {Role::Prefill, Role::Both});
    // The preferred software's profile stands in for one that the chip has none of.
    const bool standsIn = setup->design.services.first().software != run.service.software;
    m_confidence = standsIn ? Confidence::Extrapolated : Confidence::Calibrated;
    for (const Pool& pool : deployment.pools)
        m_confidence = std::max(
            m_confidence, confidenceOf(Aspect::Speed, catalog, pool, {.layout = *pool.pinned}));
    m_bands = bandsOf(deployment.pools.front(), m_confidence, m_confidence);
}

RunFigures RunModel::predict(const ProfileParameters& params, Seen seen) const
{
    const PlacedService& placed = m_setup->placement->services().front();
    ServiceModel model{placed.model.service};
    SmallList<Job, 2> jobs(std::ssize(placed.model.classes));
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const WorkerClass& workers = placed.model.classes[index];
        jobs[index] = workers.job();
        jobs[index].params = params;
        if (m_setup->run.sentTokenIds)
            jobs[index].params.promptTokenUs = 0;
        model.classes.emplace_back(
            Worker{&jobs[index], workers.worker().layout, workers.worker().links}, workers.count());
    }
    if (model.service->workload.cacheReuse > 0 && m_setup->readers.job) {
        PoolSide readers = m_setup->readers;
        readers.job = &jobs.front();
        // The workers' own room depends on the parameters, unless the run's hit rate has fixed it.
        std::optional<double> ownBytes;
        if (m_setup->run.hasPrefixSet && !m_setup->run.hitRate) {
            ownBytes = 0;
            for (const WorkerClass& workers : model.classes)
                *ownBytes +=
                    workers.count() * prefixRoomBytes(workers.job(), workers.worker().layout,
                                                      model.service->workload.cacheReuse);
        }
        model.cache = m_setup->placement->cache().modelOf(0, readers, ownBytes);
    }
    // Of all the parameters, only this one bears on the KV link.
    const double linkGain = params.networkEfficiency / m_catalogParams.networkEfficiency;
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
    // A run of prefill alone gives one token a request.
    RunFigures figures{.ttftS = point.ttftS,
                       .outputTokensPerS = service.phases == Phases::PrefillOnly
                                               ? point.requestsPerS
                                               : point.outputTokensPerS,
                       .acceleratorW = watts / placed.accelerators,
                       .ttftMeanS = point.ttftMeanS};
    if (point.tokensPerSPerUser)
        figures.tpotS = 1 / *point.tokensPerSPerUser;
    if (seen == Seen::ByClient && service.load.kind == LoadKind::Users && service.load.users > 1 &&
        point.ttftS)
        figures = asClientReports(figures, m_setup->run, model, state);
    figures.joulesPerOutputToken = watts / *figures.outputTokensPerS;
    if (m_setup->run.isOneStep && service.phases == Phases::Both)
        figures.outputTokensPerS = figures.joulesPerOutputToken = std::nullopt;
    return figures;
}

} // namespace rackwright
