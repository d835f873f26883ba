#include "core/engine/pool_problems.h"

#include "core/base/root.h"
#include "core/catalog/ranges.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/step/layout_rules.h"
#include "core/engine/step/memory.h"

namespace rackwright {
namespace {

double packagesFor(const Pool& pool, int ranks)
{
    return std::ceil(static_cast<double>(ranks) / pool.job.chip->ranks);
}

/// The fewest accelerators that hold the model and the longest request; 0 if no number does.
double leastAccelerators(const Pool& pool)
{
    int least = 0;
    for (const Layout& layout : candidateLayouts(pool, static_cast<int>(ranges::workerRanks.max)))
        if ((least == 0 || layout.ranks() < least) && memoryFit(pool.job, layout).fits())
            least = layout.ranks();
    return packagesFor(pool, least);
}

/// The longest request that any of the layouts holds; absent if none even holds the weights.
std::optional<double> longestThatFits(const Pool& pool, const std::vector<Layout>& layouts)
{
    std::optional<double> longest;
    for (const Layout& layout : layouts) {
        const MemoryFit fit = memoryFit(pool.job, layout);
        if (!fit.holdsWeights())
            continue;
        const double tokens = largestWithin(0, 4 * ranges::tokens.max, 0.01, [&](double length) {
            return fit.kvRoomBytes - kvBytesPerRank(pool.job, layout, length);
        });
        longest = std::max(longest.value_or(0), std::floor(tokens));
    }
    return longest;
}

/// Gives the pool `missing` more accelerators: spare ones, those of a much larger pool, or new.
Fix growthFix(const Deployment& installed, const Pool& pool, double missing)
{
    const Inventory& inventory = installed.inventory;
    const TrayEntry& example = inventory.trays[pool.packages.front()];
    const auto group = std::ranges::find(example.chips, pool.job.chip) - example.chips.begin();
    const auto trays =
        static_cast<qsizetype>(std::ceil(missing / example.spec->accelerators[group].count));

    QList<Id> spare;
    QList<Id> others;
    for (const TrayEntry& entry : inventory.trays) {
        if (entry.spec != example.spec || entry.block != example.block)
            continue;
        const Assignment& assignment = entry.tray->roles[group];
        if (assignment != example.tray->roles[group])
            (assignment.role == Role::Spare ? spare : others).append(entry.tray->id);
    }
    const QList<Id> donors = spare + others.mid(0, others.size() / 2);
    const Id service = pool.job.service->id;
    if (donors.size() >= trays)
        return {Fix::Kind::SetRole, donors.first(trays), service, pool.job.role, pool.job.chip->id};
    return {Fix::Kind::AddTrays,
            inventory.design.network.domains[example.domain].racks,
            service,
            pool.job.role,
            example.spec->id,
            static_cast<double>(trays)};
}

std::optional<Fix> nearestLayoutFix(const Pool& pool, const Layout& layout,
                                    int mostTensor = INT_MAX)
{
    const std::optional<Layout> nearest = nearestWorkable(pool, layout, mostTensor);
    if (!nearest)
        return std::nullopt;
    return Fix{.kind = Fix::Kind::PinLayout,
               .service = pool.job.service->id,
               .role = pool.job.role,
               .specId = pool.job.chip->id,
               .value = 1.0 * pool.mostWorkers.value_or(0),
               .layout = *nearest};
}

Problem ruleProblem(const Deployment& deployment, const Pool& pool, LayoutRule rule,
                    const Layout& layout, int mostTensor = INT_MAX)
{
    const Job& job = pool.job;
    Problem problem{.code = ProblemCode::LayoutRefused,
                    .values = {raggedFp8Slice(job, layout), 1.0 * job.server.fp8Slice},
                    .specId = job.chip->id,
                    .service = job.service->id,
                    .role = job.role,
                    .culprits = trayIds(deployment.inventory, pool),
                    .rule = rule};
    problem.fix = nearestLayoutFix(pool, layout, mostTensor);
    if (!problem.fix && rule == LayoutRule::PipelineWithDrafts)
        problem.fix = {.kind = Fix::Kind::SwitchOffDrafts, .service = job.service->id};
    return problem;
}

} // namespace

QList<Problem> pairingProblems(const Deployment& deployment, const Layouts& layouts)
{
    QList<Problem> problems;
    for (size_t pool = 0; pool < layouts.size(); ++pool)
        if (const int most = mostTensorOf(deployment, layouts, pool);
            layouts[pool] && layouts[pool]->tensor > most)
            problems.append(ruleProblem(deployment, deployment.pools[pool],
                                        LayoutRule::WiderDecodeTensor, *layouts[pool], most));
    return problems;
}

std::optional<Fix> narrowingFix(const Deployment& installed, const Pool& pool)
{
    const Job& job = pool.job;
    if (!job.model->checkpointWeights)
        return std::nullopt;
    // The formats are the service's, so all its pools have to run in them.
    const auto runsIn = [&](const Formats& formats) {
        return std::ranges::all_of(installed.pools, [&](Pool trial) {
            if (trial.service != pool.service)
                return true;
            const auto own = formatsOn(*trial.job.chip, *job.model,
                                       {.weights = formats.weights, .kv = formats.kv});
            trial.job.formats = own.value_or(Formats());
            return own && !workableLayouts(trial).empty();
        });
    };
    std::vector<Formats> candidates = narrowerFormats(*job.chip, *job.model, job.formats);
    // For a model that runs, narrowing only its KV cache gains too little to propose.
    if (!workableLayouts(pool).empty())
        std::erase_if(candidates,
                      [&](const Formats& each) { return each.weights == job.formats.weights; });
    const auto found = std::ranges::find_if(candidates, runsIn);
    if (found == candidates.end())
        return std::nullopt;
    return Fix{.kind = Fix::Kind::SetFormats,
               .service = job.service->id,
               .weights = found->weights,
               .kv = found->kv};
}

std::optional<double> shareThatFits(const Pool& pool)
{
    // Assumed to be about the most that still leaves a server room to run.
    constexpr double highShare = 0.95;
    Service service = *pool.job.service;
    service.memoryShare = highShare;
    Pool trial = pool;
    trial.job.service = &service;
    return workableLayouts(pool).empty() && !workableLayouts(trial).empty() ? service.memoryShare
                                                                            : std::nullopt;
}

Problem whyPoolCannotRun(const Deployment& installed, const Pool& pool)
{
    const Job& job = pool.job;
    Problem problem{.specId = job.chip->id,
                    .service = job.service->id,
                    .role = job.role,
                    .culprits = trayIds(installed.inventory, pool)};
    Fix fix{Fix::Kind::UnpinLayout, {}, job.service->id, job.role, job.chip->id};
    const auto found = [&](ProblemCode code, const QList<double>& values) {
        problem.code = code;
        problem.values = values;
        problem.fix = fix;
        return problem;
    };

    if (pool.obstacle) {
        fix.kind = pool.obstacle == ProblemCode::FormatUnsupported ? Fix::Kind::AutomaticFormats
                                                                   : Fix::Kind::PreferredSoftware;
        return found(*pool.obstacle, {});
    }

    const double have = packagesFor(pool, pool.reachableRanks());
    if (pool.pinned && !isValidLayout(*job.model, *pool.pinned)) {
        double undividedHeads = 0;
        for (const AttentionSpec& layers : job.model->attention)
            undividedHeads =
                layers.heads % pool.pinned->tensor != 0 ? layers.heads : undividedHeads;
        fix = nearestLayoutFix(pool, *pool.pinned).value_or(fix);
        return found(ProblemCode::LayoutInvalid, {undividedHeads});
    }
    if (pool.pinned && pool.pinned->ranks() > pool.reachableRanks())
        return found(ProblemCode::LayoutTooLarge, {packagesFor(pool, pool.pinned->ranks()), have});

    if (const auto rule = pool.pinned ? brokenRule(job, *pool.pinned) : std::nullopt)
        return ruleProblem(installed, pool, *rule, *pool.pinned);
    // Where only a pipeline holds the model, drafting is what stands in its way.
    Pool lenient = pool;
    lenient.job.server.pipelineWithDrafts = true;
    if (!workableLayouts(lenient).empty())
        return ruleProblem(installed, pool, LayoutRule::PipelineWithDrafts, {});

    const double least = leastAccelerators(pool);
    if (least > have)
        fix = growthFix(installed, pool, least - have);
    const std::vector<Layout> layouts =
        pool.pinned ? std::vector{*pool.pinned} : candidateLayouts(pool, pool.reachableRanks());
    const std::optional<double> longest = longestThatFits(pool, layouts);
    if (longest)
        found(ProblemCode::RequestDoesNotFit,
              {longestRequestTokens(job.service->workload, *job.model, job.role), *longest, least});
    else
        found(ProblemCode::WeightsDoNotFit,
              {memoryFit(job, {}).weightBytes,
               pool.pinned ? packagesFor(pool, pool.pinned->ranks()) : have, least});
    const std::optional<double> share = shareThatFits(pool);
    if (!layouts.empty()) {
        const MemoryFit roomiest =
            memoryFit(job, std::ranges::max(layouts, {}, [&](const Layout& layout) {
                          return memoryFit(job, layout).spareBytes();
                      }));
        problem.values << roomiest.weightBytes << roomiest.kvRoomBytes << share.value_or(0);
    }
    if (least == 0)
        problem.fix.reset();
    if (const std::optional<Fix> narrower = narrowingFix(installed, pool))
        problem.fix = narrower;
    if (share)
        problem.fix = {
            .kind = Fix::Kind::SetMemoryShare, .service = job.service->id, .value = *share};
    return problem;
}

} // namespace rackwright
