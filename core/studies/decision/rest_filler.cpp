#include "core/studies/decision/rest_filler.h"

#include "core/design/edits/tree.h"
#include "core/engine/search/merit.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/optimiser/site_plan.h"

#include <bit>
namespace rackwright::decision {
namespace {

constexpr auto watts = qToUnderlying(Shortfall::Kind::Power);

Design oneCopyOf(Design design, int copies)
{
    for (PowerGroup& group : design.site.groups)
        for (Block& block : group.blocks)
            block.copies = std::max(1, block.copies / copies);
    return design;
}

/// The racks that compute give up what the block peaks at above `peakW`, each by the same share.
Design heldTo(Design block, double peakW, const Evaluation& evaluation, const Catalog& catalog)
{
    constexpr double stepW = 100;
    QHash<Id, double> budgetsW;
    double allW = 0;
    forEachRack(block, [&](const Location& at) {
        if (const PowerResult power = evaluation.power.value(at.rack->id); power.utilisation) {
            budgetsW[at.rack->id] = power.provisionedW;
            allW += at.block->copies * power.provisionedW;
        }
    });
    const double share = 1 - (peakOf(block, catalog) - peakW) / allW;
    for (const auto& [id, budgetW] : budgetsW.asKeyValueRange())
        tree::rack(block, id)->powerLimitW =
            std::max(stepW, stepW * std::floor(share * budgetW / stepW));
    return block;
}

} // namespace

RestFiller::RestFiller(Design part, const Rating& rating, bool wantsThroughput,
                       const Catalog& catalog, std::stop_token stop)
    : m_part(std::move(part)), m_rating(rating), m_wantsThroughput(wantsThroughput),
      m_catalog(catalog), m_stop(std::move(stop))
{
}

const std::optional<RestFiller::Unit>& RestFiller::blockOf(int factor, int copies)
{
    const auto [known, isNew] = m_blocks.try_emplace(factor);
    if (!isNew)
        return known->second;
    const Trial found =
        bestBlock(m_part, factor, copies, {.effort = Effort::Quick}, m_catalog, m_stop);
    if (!found.standing.meetsTargets() || m_stop.stop_requested())
        return known->second;
    const Design bought = withoutTrays(withLayoutsPinned(found.design, found.evaluation),
                                       unusedTrays(found.design, found.evaluation, false));
    return known->second = Unit{oneCopyOf(bought, copies),
                                oneCopyOf(withBusyBudgets(bought, found.evaluation), copies),
                                found.evaluation.total->requestsPerS / copies};
}

Design RestFiller::filled(const Footprint& room)
{
    Footprint each = footprintOf(m_part, m_catalog);
    each[watts] = m_rating.peakW;
    const double parts = timesIn(each, room);
    std::optional<Filling> best;
    std::optional<Design> least;
    double bestWorth = 0;
    double lastEach = 0;
    for (const int factor : blockFactors(m_part)) {
        if (factor > parts && least)
            break;
        // A block between two that are tried gains little but a finer split.
        if (least && !std::has_single_bit(static_cast<unsigned>(factor)) && 2 * factor < parts)
            continue;
        const std::optional<Unit>& block =
            blockOf(factor, std::max(1, static_cast<int>(parts / factor)));
        if (!block)
            continue;
        least = least.value_or(block->budgeted);
        const bool gains =
            block->requestsPerS / factor >
            std::exchange(lastEach, block->requestsPerS / factor) * (1 + Merit::noise);
        const auto copiesOf = [&](const Design& one) {
            return std::min(mostCopies(one),
                            static_cast<int>(timesIn(footprintOf(one, m_catalog), room)));
        };
        // Budgets that make room for no further copy would only slow a burst.
        const Design& one =
            copiesOf(block->budgeted) > copiesOf(block->design) ? block->budgeted : block->design;
        const Filling site{one, copiesOf(one), copiesOf(one) * block->requestsPerS};
        const double worth = m_wantsThroughput ? site.requestsPerS : block->requestsPerS / factor;
        if (site.copies > 0 && worth > bestWorth * (1 + Merit::noise)) {
            best = site;
            bestWorth = worth;
        }
        // A system whose workers already fit its own links gains nothing from a still larger block.
        if (!gains && isSoldWhole(m_part, m_catalog))
            break;
    }
    if (!best)
        return least.value_or(m_part);
    const Filling site =
        m_wantsThroughput && std::isfinite(room[watts]) ? withLowerBudgets(*best, room) : *best;
    return timesCopies(site.block, site.copies);
}

/// Slower racks do more for a watt, but each has to be bought. More of them are taken only while
/// they serve at least half as much as racks at full speed would.
RestFiller::Filling RestFiller::withLowerBudgets(const Filling& atFullSpeed,
                                                 const Footprint& room) const
{
    constexpr double leastReturn = 0.5;
    Footprint each = footprintOf(atFullSpeed.block, m_catalog);
    each[watts] = 0;
    const int most = std::min(mostCopies(atFullSpeed.block), static_cast<int>(timesIn(each, room)));
    const int fed = atFullSpeed.copies;
    const Trial start = trialOf(timesCopies(atFullSpeed.block, fed), m_catalog, {}, m_stop);
    if (!start.standing.meetsTargets())
        return atFullSpeed;
    const double eachPerS = start.evaluation.total->requestsPerS / fed;
    Filling best{atFullSpeed.block, fed, fed * eachPerS};
    for (const int wanted : std::set{fed + 1, qCeil(1.1 * fed), qCeil(1.2 * fed), qCeil(1.35 * fed),
                                     qCeil(1.5 * fed)}) {
        const int copies = std::min(wanted, most);
        if (copies == best.copies)
            break;
        const Design block =
            heldTo(atFullSpeed.block, room[watts] / copies, start.evaluation, m_catalog);
        const Trial slowed = trialOf(timesCopies(block, copies), m_catalog, {}, m_stop);
        if (!slowed.standing.meetsTargets() || !slowed.evaluation.offTrays.isEmpty() ||
            slowed.evaluation.total->requestsPerS - best.requestsPerS <
                leastReturn * eachPerS * (copies - best.copies))
            break;
        best = {block, copies, slowed.evaluation.total->requestsPerS};
    }
    return best;
}

} // namespace rackwright::decision
