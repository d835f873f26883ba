#include "core/studies/capacity/sizing.h"

#include "core/design/lookup.h"
#include "core/engine/search/merit.h"
#include "core/studies/capacity/portions.h"

#include "core/base/root.h"
#include "core/design/edits/tree.h"

#include <atomic>
#include <numeric>

namespace rackwright {
namespace {

/// So many times the copies that carry the load, and so many more, are still tried.
constexpr int mostGrowth = 2;
constexpr int mostExtraCopies = 3;
constexpr int mostTrimmed = 12;

/// What sizing makes as small as it can: racks, and then accelerators.
auto sizeOf(const Trial& trial, const Catalog& catalog)
{
    return std::pair(rackCount(trial.design), installedAccelerators(trial.design, catalog));
}

/// Sizes one kind of hardware. Up to a few racks are searched as one block. More are copies of the
/// block that serves the most, and what is needed of one more.
class Sizer {
public:
    Sizer(const Design& part, const Catalog& catalog, const SizeQuestion& question,
          std::optional<double> budgetW, const std::stop_token& stop)
        : m_part(part), m_catalog(catalog), m_question(question), m_budgetW(budgetW), m_stop(stop),
          m_goal{.countsUsers = question.demand.kind == LoadKind::Users}
    {
        if (question.redundancy != Redundancy::None)
            m_goal.ordeals = [&](const Design& design, const Evaluation& evaluation) {
                return afterFailures(design, m_catalog, evaluation, m_question.redundancy);
            };
    }

    int evaluated() const { return m_evaluated; }

    Trial fewest()
    {
        QList<int> factors = blockFactors(m_part);
        if (m_question.isQuick && factors.size() > 2)
            factors = {factors.first(), factors.last()};
        const Unit unit = strongest(factors);
        if (!unit.trial.evaluation.runs())
            return trial(m_part);
        // No number of copies makes one request faster.
        if (!unit.trial.standing.meetsTargets())
            return unit.trial;

        const double parts = m_question.demand.peak / unit.servedByPart;
        if (parts > factors.last() || !inOneBlock(parts, factors.last())) {
            inCopies(unit, parts / unit.factor);
            // A weaker block that is smaller may overshoot the demand by less.
            for (const Unit& other : std::as_const(m_units))
                if (m_question.keepsPartsWhole && other.factor != unit.factor)
                    inCopies(other, m_question.demand.peak / other.servedByPart / other.factor);
            // Many copies allow a finer split than one block, at which another MTP can be better.
            if (const int drafts = unit.trial.design.services.first().techniques.draftTokens;
                drafts > 1 && !m_question.isQuick) {
                Unit other = unit;
                other.trial.design.services.first().techniques.draftTokens = drafts - 1;
                inCopies(other, parts / unit.factor);
            }
        }
        return m_best->standing.meetsTargets() ? settled(*m_best) : *m_best;
    }

private:
    /// A block at the most load that it can take.
    struct Unit {
        Trial trial;
        int factor = 1;
        double servedByPart = 0; ///< users or requests a second
    };

    /// Limits above the racks would hold for all the copies, so they say nothing about one.
    Design atCapacity(Design design) const
    {
        design.site.powerLimitW.reset();
        for (PowerGroup& group : design.site.groups)
            group.powerLimitW.reset();
        Service& service = design.services.first();
        service.load = m_question.demand.loadAt();
        service = rackwright::atCapacity(service);
        return design;
    }

    Design underDemand(Design design) const
    {
        design.site.powerLimitW = m_budgetW;
        for (qsizetype index = 0; index < design.site.groups.size(); ++index)
            design.site.groups[index].powerLimitW = m_part.site.groups[index].powerLimitW;
        Service& service = design.services.first();
        service.workload = m_part.services.first().workload;
        service.targets = m_part.services.first().targets;
        service.load = m_question.demand.loadAt();
        return design;
    }

    Trial trial(const Design& design)
    {
        ++m_evaluated;
        return trialOf(underDemand(design), m_catalog, m_goal, m_stop);
    }

    std::optional<Trial> search(const Design& design, const Brief& brief)
    {
        const Findings found = searchService(design, m_catalog, 0, brief, {m_stop});
        m_evaluated += found.evaluated;
        return found.trials.isEmpty() ? std::nullopt : std::optional(found.trials.first());
    }

    /// Keeps the smallest that holds, or else the nearest miss. True if this one holds.
    bool consider(const Trial& tried)
    {
        const bool holds = tried.standing.meetsTargets();
        Standing unscored = tried.standing;
        unscored.score = m_best ? m_best->standing.score : 0;
        if (!m_best || unscored.beats(m_best->standing) ||
            (holds && sizeOf(tried, m_catalog) < sizeOf(*m_best, m_catalog)))
            m_best = tried;
        return holds;
    }

    /// Queues are shorter in a larger pool, so each block is searched in about as many copies as
    /// the one before it would need.
    Unit strongest(const QList<int>& factors)
    {
        Unit best;
        best.trial.standing.errors = INT_MAX;
        for (const int factor : factors) {
            const bool serves = best.trial.standing.meetsTargets();
            const double parts = serves ? m_question.demand.peak / best.servedByPart : 1;
            if (m_stop.stop_requested() || (serves && parts <= factors.last()))
                break;
            const int copies =
                static_cast<int>(std::clamp<double>(parts / factor, 1, mostCopies(m_part)));
            const std::optional<Trial> found =
                search(atCapacity(timesCopies(withLargerBlocks(m_part, factor), copies)),
                       {{.countsUsers = m_goal.countsUsers},
                        {},
                        m_question.isQuick ? Effort::Glance : Effort::Wide});
            if (!found || !found->evaluation.runs())
                continue;
            const OperatingPoint& most = *found->evaluation.total;
            Unit unit{*found, factor,
                      (m_goal.countsUsers ? most.people : most.requestsPerS) / (factor * copies)};
            for (PowerGroup& group : unit.trial.design.site.groups)
                for (Block& block : group.blocks)
                    block.copies /= copies;
            if (found->standing.meetsTargets())
                m_units.append(unit);
            if (serves ? found->standing.meetsTargets() &&
                             unit.servedByPart > best.servedByPart * (1 + Merit::noise)
                       : found->standing.meetsTargets() || !best.trial.evaluation.runs())
                best = unit;
        }
        return best;
    }

    /// False if even the largest block falls short.
    bool inOneBlock(double parts, int mostFactor)
    {
        const Design whole = withLargerBlocks(m_part, mostFactor);
        const int step = m_question.keepsPartsWhole ? trayCount(m_part) : 1;
        const int most = trayCount(whole) / step;
        const auto holds = [&](int steps) {
            const Design part = m_question.keepsPartsWhole ? withLargerBlocks(m_part, steps)
                                                           : firstTrays(whole, steps);
            const std::optional<Trial> found =
                search(underDemand(part),
                       {m_goal, {}, m_question.isQuick ? Effort::Glance : Effort::UntilItHolds});
            return m_stop.stop_requested() || (found && consider(*found));
        };
        return leastCount(static_cast<int>(std::ceil(parts * most / mostFactor)), most + 1,
                          holds) <= most &&
               m_best;
    }

    void inCopies(const Unit& unit, double needed)
    {
        Design block = withLayoutsPinned(unit.trial.design, unit.trial.evaluation);
        const double limit = mostCopies(block);
        const int guess = static_cast<int>(std::clamp(std::ceil(needed), 1.0, limit));
        const int most =
            static_cast<int>(std::min(limit, 1.0 * mostGrowth * guess + mostExtraCopies));
        const auto holds = [&](int copies) {
            return consider(trial(timesCopies(block, copies))) || m_stop.stop_requested();
        };
        const int copies = leastCount(guess, most + 1, holds);
        if (copies > most) {
            // Under a budget that binds, fewer copies leave more of it for work.
            for (int fewer = guess * 3 / 4; fewer > 0 && !holds(fewer);)
                fewer = fewer * 3 / 4;
            return;
        }
        if (m_question.keepsPartsWhole)
            return;
        const Design whole = block;
        block = withoutTrays(whole, unusedTrays(whole, unit.trial.evaluation, true));
        if (block != whole && !holds(copies))
            block = whole;
        trimLast(block, copies, 1);
        // One copy of many cannot correct the block's split for all the others.
        if (copies > 2)
            trimLast(block, copies, std::min(1 + copies / 3, mostTrimmed));
    }

    /// Takes from the last copies the trays that the demand does not need, one role after another.
    void trimLast(const Design& each, int copies, int trimmed)
    {
        const Design block = withLargerBlocks(each, trimmed);
        const auto holdsWith = [&](const Design& last) {
            return m_stop.stop_requested() ||
                   consider(trial(
                       copies > trimmed
                           ? withBlocksOf(timesCopies(each, copies - trimmed), last, m_catalog)
                           : last));
        };
        const QList<QList<Id>> kinds = likeTrays(block, true);
        for (qsizetype first = 0; first < std::min<qsizetype>(kinds.size(), 2); ++first) {
            Design last = block;
            for (qsizetype turn = 0; turn < kinds.size(); ++turn) {
                const QList<Id>& trays = kinds[(first + turn) % kinds.size()];
                const int all = static_cast<int>(trays.size()) + 1;
                const auto keeping = [&](int oneMore) {
                    return withoutTrays(last, trays.mid(oneMore - 1));
                };
                last = keeping(
                    leastCount(all / 2, all, [&](int count) { return holdsWith(keeping(count)); }));
            }
            last = withFewerOfBoth(last, holdsWith);
            if (likeTrays(block, false).size() == 1 && trayCount(last) > 0)
                holdsWith(closedUp(last));
        }
    }

    /// With a given number of users, fewer decode trays can hold only if less prefill lets the
    /// requests in more slowly. Neither role can then be trimmed alone.
    static Design withFewerOfBoth(Design design, const std::function<bool(const Design&)>& holds)
    {
        constexpr std::array moves{std::pair(1, 1), std::pair(2, 1), std::pair(1, 2),
                                   std::pair(3, 1), std::pair(1, 3)};
        constexpr int leastStepsInAll = 16;
        const auto takes = [&](qsizetype first, qsizetype second) {
            const QList<QList<Id>> kinds = likeTrays(design, true);
            if (kinds.size() != 2 || kinds[0].size() < first || kinds[1].size() < second)
                return false;
            const Design fewer = withoutTrays(design, kinds[0].last(first) + kinds[1].last(second));
            const bool held = holds(fewer);
            design = held ? fewer : design;
            return held;
        };
        for (qsizetype step = std::max(1, trayCount(design) / leastStepsInAll); step > 0;)
            if (std::ranges::none_of(moves, [&](const auto& move) {
                    return takes(step * move.first, step * move.second);
                }))
                step /= 2;
        return design;
    }

    /// The same roles in as few racks as hold them. Decode, whose workers are the wider, goes
    /// first.
    Design closedUp(const Design& design) const
    {
        QList<QList<Assignment>> roles;
        forEachTray(design, [&](const Location& at) {
            if (!at.tray->roles.isEmpty())
                roles.append(at.tray->roles);
        });
        std::ranges::stable_partition(
            roles, [](const QList<Assignment>& own) { return runsDecode(own.first().role); });
        const int each = trayCount(m_part);
        const int trays = static_cast<int>(roles.size());
        Design closed = firstTrays(withLargerBlocks(m_part, (trays + each - 1) / each), trays);
        closed.services = design.services;
        closed.site.roleLimits = design.site.roleLimits;
        tree::changeTrays(closed, likeTrays(closed, false).first(),
                          [&](Tray& tray) { tray.roles = roles.takeFirst(); });
        return closed;
    }

    /// What was promised after a failure holds only for these layouts. Without such a promise the
    /// engine chooses them, if it does as well.
    Trial settled(const Trial& best)
    {
        if (m_question.redundancy != Redundancy::None)
            return trial(withLayoutsPinned(best.design, best.evaluation));
        Design free = best.design;
        free.services.first().pinned.clear();
        const Trial unpinned = trial(free);
        return unpinned.standing.meetsTargets() ? unpinned : best;
    }

    const Design& m_part;
    const Catalog& m_catalog;
    const SizeQuestion& m_question;
    std::optional<double> m_budgetW;
    std::stop_token m_stop;
    Goal m_goal;
    QList<Unit> m_units; ///< that meet the targets
    std::optional<Trial> m_best;
    int m_evaluated = 0;
};

QList<Design> partsOf(const Design& design, const Catalog& catalog, const SizeQuestion& question)
{
    const Purchase& purchase = question.purchase;
    QList<Design> parts;
    QStringList systems = purchase.systems;
    const Design own = withOnlyService(design, purchase.service);
    if (question.ownHardware && !RecipeSpace(own, catalog, 0).lots().empty()) {
        parts.append(withRackLimit(smallestPart(own), purchase.rackLimitW));
        if (const QList<Block>& blocks = own.site.groups.first().blocks;
            own.site.groups.size() == 1 && blocks.size() == 1 && isAsSold(blocks.first(), catalog))
            systems.removeAll(blocks.first().systemId);
    }
    for (const QString& id : std::as_const(systems))
        parts.append(withSystem(vacantSite(design, purchase.service), catalog, id,
                                purchase.rackLimitW,
                                cacheHardwareOf(design, catalog, purchase.service)));
    return parts;
}

} // namespace

Service atCapacity(Service service)
{
    service.workload.arrivals = arrivalsOf(service);
    if (service.load.kind == LoadKind::Users && !isOpenLoop(service))
        service.targets.headroom.reset();
    service.load.kind = capacityLoad(service).kind;
    return service;
}

Shortlist sizeForDemand(const Design& design, const Catalog& catalog, const SizeQuestion& question,
                        const JobControl& control)
{
    const QList<Design> parts = partsOf(design, catalog, question);
    std::vector<Candidate> sized(parts.size());
    std::atomic<int> evaluated = 0;
    control.forEach(parts.size(), [&](qsizetype index) {
        Sizer sizer(parts[index], catalog, question, design.site.powerLimitW, control.stop);
        sized[index] = {sizer.fewest()};
        sized[index].origin = parts[index];
        evaluated += sizer.evaluated();
    });
    Shortlist list{{sized.begin(), sized.end()}, Metric::Racks, evaluated};
    std::ranges::stable_sort(list.candidates, isSmaller);
    list.redundancy = question.redundancy;
    list.annotate(catalog);
    return list;
}

Trial sizePart(const Design& part, const Catalog& catalog, const SizeQuestion& question,
               const std::stop_token& stop)
{
    return Sizer(part, catalog, question, {}, stop).fewest();
}

bool isSmaller(const Candidate& a, const Candidate& b)
{
    const auto key = [](const Candidate& each) {
        const bool holds = each.standing.meetsTargets();
        return std::tuple(each.standing.errors, each.standing.isOverloaded, !holds,
                          holds ? rackCount(each.design) : each.standing.shortfall,
                          each.evaluation.total.value_or(OperatingPoint{}).drawnW);
    };
    return key(a) < key(b);
}

Candidate sizedFor(const Candidate& sized, double factor, const Catalog& catalog,
                   Redundancy redundancy, const std::stop_token& stop)
{
    const Load load = sized.design.services.first().load;
    const SizeQuestion question{
        .demand = {load.kind,
                   factor * (load.kind == LoadKind::Users ? load.users : load.requestsPerS)},
        .redundancy = redundancy};
    Design design = Sizer(*sized.origin, catalog, question, sized.design.site.powerLimitW, stop)
                        .fewest()
                        .design;
    design.services.first().load = load;
    Candidate larger{trialOf(design, catalog, {}, stop)};
    larger.origin = sized.origin;
    return larger;
}

} // namespace rackwright
