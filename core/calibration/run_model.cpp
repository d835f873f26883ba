#include "core/calibration/run_model.h"

#include "core/engine/placement/confidence.h"
#include "core/engine/pool_problems.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/site/placed_deployment.h"

namespace rackwright {
namespace {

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

struct RunModel::Setup {
    Design design;
    std::optional<Inventory> inventory;
    std::optional<Deployment> deployment;
    std::optional<PlacedDeployment> placement;
};

RunModel::RunModel(const Run& run, const Catalog& catalog)
{
    Expected<Design, Refusal> design = designFor(run, catalog);
    if (!design) {
        m_obstacle = ProblemCode::NoHardware;
        return;
    }
    const auto setup = std::make_shared<Setup>(*std::move(design));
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
    // The preferred software's profile stands in for one that the chip has none of.
    const bool standsIn = setup->design.services.first().software != run.service.software;
    m_confidence = standsIn ? Confidence::Extrapolated : Confidence::Calibrated;
    for (const Pool& pool : deployment.pools)
        m_confidence = std::max(
            m_confidence, confidenceOf(Aspect::Speed, catalog, pool, {.layout = *pool.pinned}));
    m_bands = bandsOf(deployment.pools.front(), m_confidence, m_confidence);
}

RunFigures RunModel::predict(const ProfileParameters& params) const
{
    const PlacedService& placed = m_setup->placement->services().front();
    ServiceModel model{placed.model.service};
    SmallList<Job, 2> jobs(std::ssize(placed.model.classes));
    for (qsizetype index = 0; index < jobs.size(); ++index) {
        const WorkerClass& workers = placed.model.classes[index];
        jobs[index] = workers.job();
        jobs[index].params = params;
        model.classes.emplace_back(
            Worker{&jobs[index], workers.worker().layout, workers.worker().links}, workers.count(),
            0);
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
