#include "core/engine/search/layout_candidates.h"

#include "core/engine/step/layout_rules.h"
#include "core/engine/step/memory.h"

#include <set>

namespace rackwright {
namespace {

constexpr int tensorDegrees[] = {1, 2, 4, 8, 16};
constexpr int pipelineDegrees[] = {1, 2, 3, 4, 6, 8, 12, 16};
constexpr int sequenceDegrees[] = {2, 4, 8};

/// Sizes of an expert-parallel stage: powers of two, and those that strand nothing.
std::set<int> expertStages(const Pool& pool, int maxRanks)
{
    const int most = std::min(maxRanks, 2 * pool.job.model->experts);
    std::set<int> wholes{pool.reachableRanks()};
    for (const Island& island : pool.islands)
        wholes.insert(island.packages * pool.job.chip->ranks);

    std::set<int> sizes;
    for (int size = 2; size <= most; size += 2)
        if ((size & (size - 1)) == 0 ||
            std::ranges::any_of(wholes, [&](int whole) { return whole % size == 0; }))
            sizes.insert(size);
    return sizes;
}

} // namespace

std::vector<Layout> candidateLayouts(const Pool& pool, int maxRanks)
{
    const ModelSpec& model = *pool.job.model;
    const bool moe = model.moeLayers > 0;
    std::vector<Layout> layouts;
    const auto add = [&](const Layout& layout) {
        if (layout.ranks() <= maxRanks && isValidLayout(model, layout) &&
            !brokenRule(pool.job, layout))
            layouts.push_back(layout);
    };

    const std::set<int> stages = moe ? expertStages(pool, maxRanks) : std::set<int>{};
    for (const int pipeline : pipelineDegrees) {
        for (const int tensor : tensorDegrees) {
            add({.tensor = tensor, .pipeline = pipeline});
            if (moe && tensor > 1)
                add({.tensor = tensor, .pipeline = pipeline, .expert = tensor});
        }
        // Deep pipelines are for fitting small memories, where wide stages have nothing to add.
        for (const int stage : stages)
            if (pipeline <= 2 || (pipeline <= 4 && stage <= 8))
                add({.pipeline = pipeline, .data = stage, .expert = stage});
    }
    for (const int stage : stages)
        for (const int tensor : {2, 4})
            if (stage > tensor && stage % tensor == 0)
                add({.tensor = tensor, .data = stage / tensor, .expert = stage});

    if (pool.job.role == Role::Prefill)
        for (const int sequence : sequenceDegrees)
            for (const int other : {1, 2, 4, 8}) {
                add({.pipeline = other, .sequence = sequence, .expert = moe ? sequence : 1});
                if (other > 1 && moe)
                    add({.sequence = sequence, .data = other, .expert = sequence * other});
                else if (other > 1)
                    add({.tensor = other, .sequence = sequence});
            }
    return layouts;
}

std::vector<Layout> workableLayouts(const Pool& pool)
{
    if (pool.obstacle)
        return {};
    const int maxRanks = pool.reachableRanks();
    std::vector<Layout> layouts =
        pool.pinned ? std::vector{*pool.pinned} : candidateLayouts(pool, maxRanks);
    std::vector<Layout> safe;
    std::erase_if(layouts, [&](const Layout& layout) {
        if (layout.ranks() > maxRanks || !isValidLayout(*pool.job.model, layout) ||
            (pool.pinned && brokenRule(pool.job, layout)))
            return true;
        const MemoryFit fit = memoryFit(pool.job, layout);
        if (!fit.isMarginal())
            safe.push_back(layout);
        return !fit.fits();
    });
    return safe.empty() ? layouts : safe;
}

std::optional<Layout> nearestWorkable(Pool pool, const Layout& wanted, int mostTensor)
{
    pool.pinned.reset();
    std::vector<Layout> layouts = workableLayouts(pool);
    std::erase_if(layouts, [&](const Layout& layout) { return layout.tensor > mostTensor; });
    const auto distanceOf = [&](const Layout& layout) {
        const auto apart = [](int a, int b) { return std::abs(std::log(1.0 * a / b)); };
        double degrees = 0;
        for (int Layout::* degree :
             {&Layout::tensor, &Layout::pipeline, &Layout::sequence, &Layout::data})
            degrees += apart(layout.*degree, wanted.*degree);
        return std::tuple(apart(layout.ranks(), wanted.ranks()), degrees,
                          apart(layout.expert, wanted.expert));
    };
    return layouts.empty() ? std::nullopt
                           : std::optional(std::ranges::min(layouts, {}, distanceOf));
}

} // namespace rackwright
