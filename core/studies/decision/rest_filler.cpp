#include "core/studies/decision/rest_filler.h"

#include "core/base/root.h"
#include "core/catalog/ranges.h"
#include "core/design/edits/tree.h"
#include "core/engine/search/merit.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/optimiser/service_search.h"
#include "core/studies/optimiser/site_plan.h"

#include <bit>
#include <set>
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

/// The racks that compute give up `excessW`, each by the same share.
Design heldTo(Design block, double excessW, const Evaluation& evaluation)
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
    const double share = 1 - excessW / allW;
    for (const auto& [id, budgetW] : budgetsW.asKeyValueRange())
        tree::rack(block, id)->powerLimitW =
            std::max(stepW, stepW * std::floor(share * budgetW / stepW));
    return block;
}

} // namespace

Footprint Room::takenWith(const Design& more) const
{
    return footprintOf(withBlocksOf(others, more, catalog), catalog);
}

int Room::copiesOf(const Design& one) const
{
    const int most = mostCopies(one);
    const int guess =
        std::min(most, static_cast<int>(timesIn(footprintEach(one, catalog), left())));
    return leastCount(guess + 1, most + 1,
                      [&](int copies) { return !holds(timesCopies(one, copies)); }) -
           1;
}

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

Design RestFiller::filled(const Room& room)
{
    Footprint each = footprintEach(m_part, m_catalog);
    each[watts] = m_rating.peakW;
    const double parts = timesIn(each, room.left());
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
        // Budgets that make room for no further copy would only slow a burst.
        const int plain = room.copiesOf(block->design);
        const int copies = std::max(plain, room.copiesOf(block->budgeted));
        const Filling site{copies > plain ? block->budgeted : block->design, copies,
                           copies * block->requestsPerS};
        const double worth = m_wantsThroughput ? site.requestsPerS : block->requestsPerS / factor;
        if (site.copies > 0 && worth > bestWorth * (1 + Merit::noise)) {
            best = site;
            bestWorth = worth;
        }
        // A system whose workers already fit its own links gains nothing from a still larger block.
        if (!gains && isSoldWhole(m_part, m_catalog))
            break;
    }
    QList<Filling> bases;
    if (best && m_wantsThroughput && std::isfinite(room.limits[watts])) {
        bases << *best;
        // Single systems fill the watts that larger blocks leave.
        if (const std::optional<Unit>& one = m_blocks[1];
            one && isSoldWhole(m_part, m_catalog) && rackCount(best->block) > rackCount(m_part))
            bases << Filling{one->budgeted, std::max(1, room.copiesOf(one->budgeted))};
    }
    if (const std::optional<Filling> topped =
            best && !m_wantsThroughput ? std::nullopt : toppedUp(best, room);
        topped && (!best || topped->requestsPerS > best->requestsPerS))
        best = topped;
    for (const Filling& base : std::as_const(bases))
        best = withLowerBudgets(base, *best, room);
    return best ? timesCopies(best->block, best->copies) : least.value_or(m_part);
}

/// A small site is searched anew as one block. In a larger one the further servers are a block of
/// their own, and only the roles change.
std::optional<RestFiller::Filling> RestFiller::toppedUp(const std::optional<Filling>& racks,
                                                        const Room& room) const
{
    constexpr double leastGain = 0.01;
    constexpr int mostTries = 3;
    if (isSoldWhole(m_part, m_catalog))
        return std::nullopt;
    const Design site = racks ? timesCopies(racks->block, racks->copies) : Design();
    const int inRack = trayCount(m_part);
    const int installed = racks ? qRound(inRack * installedAccelerators(site, m_catalog) /
                                         installedAccelerators(m_part, m_catalog))
                                : 0;
    Footprint each = footprintEach(m_part, m_catalog);
    each[watts] = m_rating.peakW;
    const auto serversIn = [&](const Footprint& left) {
        return static_cast<int>(std::min(timesIn(each, left), ranges::copies.max) * inRack + 1e-6);
    };
    const bool isSmall = serversIn(room.left()) <= blockFactors(m_part).last() * inRack;
    const auto addedTo = [&](int servers) {
        return isSmall ? servers
                       : std::min(servers - installed, blockFactors(m_part).last() * inRack);
    };
    const auto siteOf = [&](int servers) {
        const Design block = firstTrays(
            withLargerBlocks(m_part, (addedTo(servers) + inRack - 1) / inRack), addedTo(servers));
        return isSmall ? block : withBlocksOf(site, block, m_catalog);
    };
    int most = isSmall || !racks ? serversIn(room.left())
                                 : installed + serversIn(less(room.limits, room.takenWith(site)));
    // Their ports may draw more than those that were rated, which no search is needed to see.
    const double savedEachW = (footprintEach(m_part, m_catalog)[watts] - m_rating.peakW) / inRack;
    while (!isSmall && most > installed &&
           room.takenWith(siteOf(most))[watts] - addedTo(most) * savedEachW > room.limits[watts])
        most = installed + addedTo(most) - 1;
    for (int servers = most;
         servers > std::max<double>(most - mostTries, installed * (1 + leastGain)); --servers) {
        const QList<Trial> found =
            searchService(siteOf(servers), m_catalog, 0,
                          {.freedom = isSmall ? Freedom() : onlyRoles, .effort = Effort::Quick},
                          {m_stop})
                .trials;
        if (found.isEmpty() || !found.first().standing.meetsTargets() || m_stop.stop_requested())
            return std::nullopt;
        const Evaluation& result = found.first().evaluation;
        const Design bought = withoutTrays(withLayoutsPinned(found.first().design, result),
                                           unusedTrays(found.first().design, result, true));
        for (const Design& design : {bought, withBusyBudgets(bought, result)})
            if (room.holds(design))
                return Filling{design, 1, result.total->requestsPerS};
    }
    return std::nullopt;
}

/// Slower racks do more for a watt, but each has to be bought. More of them are taken only while
/// they serve at least half as much as racks at full speed would.
RestFiller::Filling RestFiller::withLowerBudgets(const Filling& atFullSpeed, Filling best,
                                                 const Room& room) const
{
    constexpr double leastReturn = 0.5;
    // In a small site one more system is a large step, which is worth this gain in all.
    constexpr double leastGain = 0.05;
    Room unpowered = room;
    unpowered.limits[watts] = INFINITY;
    const int most = unpowered.copiesOf(atFullSpeed.block);
    const int fed = atFullSpeed.copies;
    const Trial start = trialOf(timesCopies(atFullSpeed.block, fed), m_catalog, {}, m_stop);
    if (!start.standing.meetsTargets())
        return best;
    const auto partsIn = [this](const Design& block, int copies) {
        return copies * installedAccelerators(block, m_catalog) /
               installedAccelerators(m_part, m_catalog);
    };
    const double fedParts = partsIn(atFullSpeed.block, fed);
    const double eachPerS = start.evaluation.total->requestsPerS / fedParts;
    if (best.block == atFullSpeed.block)
        best.requestsPerS = start.evaluation.total->requestsPerS;
    for (const int wanted : std::set{fed + 1, qCeil(1.1 * fed), qCeil(1.2 * fed), qCeil(1.35 * fed),
                                     qCeil(1.5 * fed)}) {
        const int copies = std::min(wanted, most);
        const double parts = partsIn(atFullSpeed.block, copies);
        const double more = parts - partsIn(best.block, best.copies);
        if (more <= 0)
            continue;
        const double excessW =
            room.takenWith(timesCopies(atFullSpeed.block, copies))[watts] - room.limits[watts];
        const Design block = heldTo(atFullSpeed.block, excessW / copies, start.evaluation);
        const Trial slowed = trialOf(timesCopies(block, copies), m_catalog, {}, m_stop);
        const bool isOneMore = isSoldWhole(m_part, m_catalog) && parts < fedParts + 1.5;
        if (!slowed.standing.meetsTargets() || !slowed.evaluation.offTrays.isEmpty() ||
            slowed.evaluation.total->requestsPerS - best.requestsPerS <
                std::min(leastReturn * eachPerS * more,
                         isOneMore ? leastGain * best.requestsPerS : INFINITY))
            break;
        best = {block, copies, slowed.evaluation.total->requestsPerS};
    }
    return best;
}

} // namespace rackwright::decision
