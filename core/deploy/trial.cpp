#include "core/deploy/trial.h"

#include "core/calibration/results/server.h"
#include "core/calibration/run_design.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/catalog/ranges.h"
#include "core/catalog/stored_names.h"
#include "core/deploy/facts.h"
#include "core/design/lookup.h"
#include "core/design/speculation.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/quantities.h"

namespace rackwright::deploy {
namespace {

/// One pool for each role, as a table of runs has them.
QList<RunPool> runPoolsOf(const Plan& plan)
{
    QList<RunPool> pools;
    for (const Role role : workingRoles)
        if (const PlannedPool* pool = plan.poolOf(role)) {
            const Layout& layout = pool->result.layout;
            const int ranks = plan.catalog.accelerator(pool->result.acceleratorId).ranks;
            pools.append({role, pool->workers,
                          std::max(1, layout.ranks() / ranks / layout.pipeline) * layout.pipeline,
                          layout.data > 1, std::max(1, layout.expert / ranks), layout.pipeline,
                          role == Role::Prefill ? layout.sequence : 1,
                          layout.data > 1 ? layout.tensor : 1});
        }
    return pools;
}

RunRecord serverCells(const Plan& plan)
{
    const Service& service = plan.service();
    const Techniques& techniques = service.techniques;
    const PoolResult& last =
        (plan.poolOf(Role::Decode) ? plan.poolOf(Role::Decode) : &plan.pools.first())->result;
    const QList<RunPool> pools = runPoolsOf(plan);
    RunRecord cells = poolCells(pools);
    cells.insert({{"design_tested", designName(plan.design, plan.catalog)},
                  {"accelerator", last.acceleratorId},
                  {"model", service.modelId},
                  {"software", plan.catalog.profiles.value(last.profileId).software},
                  {"weights", guessedWeights(choiceName(last.weights, stored::weightFormats))},
                  {"kv", choiceName(last.kv, stored::kvFormats)},
                  {"length_spread", exactCell(benchmarkSpread(plan))},
                  {"chunk_tokens",
                   exactCell(std::min(ranges::chunkTokens.max,
                                      1.0 * techniques.chunkTokens * pools.first().contextRanks))},
                  {"redundant_experts", exactCell(techniques.redundantExperts)},
                  {"speculation", "none"}});
    if (const int drafts = draftTokensOf(techniques, plan.model()); drafts > 0)
        cells.insert({{"speculation", techniques.speculation == Speculation::Mtp ? "mtp" : "eagle"},
                      {"draft_tokens", exactCell(drafts)},
                      {"draft_acceptance", exactCell(std::min(ranges::draftAcceptance.max,
                                                              acceptanceOf(techniques)))}});
    if (techniques.maxBatchPerRank)
        cells["max_batch_per_rank"] = exactCell(*techniques.maxBatchPerRank);
    for (const auto& [column, flag] :
         {std::pair("microbatch_overlap", &Techniques::microbatchOverlap),
          {"balanced_attention", &Techniques::balancedAttention},
          {"cuda_graphs", &Techniques::cudaGraphs}})
        if (techniques.*flag != Techniques().*flag)
            cells[column] = techniques.*flag ? "yes" : "no";
    return cells;
}

bool isDescribedBy(const Plan& plan, const Run& run)
{
    const QList<PinnedLayout> pinned = serviceOf(run, plan.catalog).pinned;
    return !plan.service().memoryShare &&
           std::ranges::all_of(plan.pools, [&](const PlannedPool& pool) {
               return !pool.capW && pinned.contains({pool.result.role, pool.result.acceleratorId,
                                                     pool.result.layout, pool.workers});
           });
}

/// The design as the files launch it: with fixed caps for its budgets, and the benchmark's
/// requests.
Design asLaunched(const Plan& plan)
{
    Design design = plan.design;
    Site& site = design.site;
    site = {.id = site.id, .pue = site.pue, .groups = site.groups};
    for (PowerGroup& group : site.groups) {
        group.powerLimitW.reset();
        for (Block& block : group.blocks) {
            block.copies = std::max(1, block.copies - plan.evaluation.offCopies.value(block.id));
            for (Rack& rack : block.racks) {
                rack.powerLimitW = rack.feedW = rack.coolingW = std::nullopt;
                for (Tray& tray : rack.trays)
                    tray.powerLimitW.reset();
            }
        }
    }
    for (const PlannedPool& pool : plan.pools)
        site.roleLimits.of(pool.result.role).capW = pool.capW;
    Service& service = design.services[plan.request.service];
    service.workload = {service.workload.inputTokens, service.workload.outputTokens,
                        benchmarkSpread(plan)};
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};
    service.techniques.perfectExpertBalance = false;
    return design;
}

/// The run's own model says what the ramp and the drain of so short a test do to each figure.
RunFigures predictedFor(const OperatingPoint& steady, const Run& run, const Catalog& catalog)
{
    RunFigures figures{steady.ttftS, 1 / steady.tokensPerSPerUser.value(), steady.outputTokensPerS};
    const RunModel model(run, catalog);
    if (model.obstacle())
        return figures;
    const RunFigures reported = model.predict(model.params());
    const RunFigures settled = model.predict(model.params(), RunModel::Seen::Steady);
    for (const RangeColumn& column : rangeColumns)
        if (std::optional<double>& figure = figures.*column.figure)
            *figure *= (reported.*column.figure).value() / (settled.*column.figure).value();
    return figures;
}

} // namespace

Expected<QList<Trial>, QString> trialsOf(const Plan& plan)
{
    constexpr int mostUsers = 100'000;
    const Service& service = plan.service();
    if (service.phases != Phases::Both || plan.model().encoder)
        return Tr::tr("There is no benchmark: its tools send text, and need both phases.");
    const double planned = std::max(4.0, std::round(plan.result().point->concurrency));
    const QString tooLarge = Tr::tr("There is no benchmark: one client cannot load so large a "
                                    "service. Lower the copies, and test that part.");
    if (planned > mostUsers)
        return tooLarge;
    Design design = asLaunched(plan);
    QList<Trial> trials;
    for (const double share : {0.25, 0.5, 1.0}) {
        Trial trial{.users = qRound(share * planned), .cells = serverCells(plan)};
        trial.cells.insert({{"input_tokens", exactCell(service.workload.inputTokens)},
                            {"output_tokens", exactCell(service.workload.outputTokens)},
                            {"concurrency", exactCell(trial.users)}});
        auto run = runOf(trial.cells, plan.catalog);
        if (!run)
            return tooLarge;
        run->service.memoryShare = service.memoryShare;
        design.services[plan.request.service].load = run->service.load;
        const ServiceResult result =
            evaluateWithoutCurves(design, plan.catalog).services.value(plan.request.service);
        if (!result.point || !result.point->tokensPerSPerUser)
            return Tr::tr(
                "There is no benchmark: the service cannot run its requests under the fixed caps.");
        trial.predicted = predictedFor(*result.point, *run, plan.catalog);
        trial.bands = result.bands;
        for (const RangeColumn& column : rangeColumns)
            if (const std::optional<double> value = trial.predicted.*column.figure) {
                trial.cells[column.plannedName()] =
                    exactCell(QString::number(*value, 'g', 5).toDouble());
            }
        if (!isDescribedBy(plan, *run))
            trial.cells["flags"] = "other_setup";
        trials.append(trial);
    }
    return trials;
}

} // namespace rackwright::deploy
