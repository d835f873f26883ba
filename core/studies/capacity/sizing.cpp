#include "core/studies/capacity/sizing.h"

#include "core/design/lookup.h"

#include <atomic>
#include <numeric>

namespace rackwright {
namespace {

/// Roles that are chosen for the very load seldom save more than one copy, and never many.
constexpr int mostRebalancings = 3;
/// A request rate cannot be met by roles that serve much less at their best.
constexpr double hopelessShare = 0.9;
/// So many times the copies that carry the load, and so many more, are still tried.
constexpr int mostGrowth = 2;
constexpr int mostExtraCopies = 3;

/// One of the parts that the design repeats.
Design smallestPart(Design design)
{
    int common = 0;
    forEachRack(design, [&](const Location& at) { common = std::gcd(common, at.block->copies); });
    for (PowerGroup& group : design.site.groups)
        for (Block& block : group.blocks)
            block.copies /= common;
    return design;
}

class Sizer {
public:
    Sizer(const Design& part, const Catalog& catalog, const SizeQuestion& question,
          std::optional<double> budgetW, const std::stop_token& stop)
        : m_part(part), m_catalog(catalog), m_question(question), m_budgetW(budgetW), m_stop(stop)
    {
        if (question.redundancy != Redundancy::None)
            m_goal.ordeals = [&](const Design& design, const Evaluation& evaluation) {
                return afterFailures(design, m_catalog, evaluation, m_question.redundancy);
            };
    }

    int evaluated() const { return m_evaluated; }

    Trial fewest()
    {
        const QList<Trial> strongest = search(atCapacity(), {.effort = Effort::Quick});
        if (strongest.isEmpty() || !strongest.first().evaluation.runs())
            return trial(m_part, 1);
        const Trial& unit = strongest.first();
        const OperatingPoint& most = *unit.evaluation.total;
        const bool isRate = m_question.demand.kind == LoadKind::RequestRate;
        const double needed = m_question.demand.peak / (isRate ? most.requestsPerS : most.people);
        // No number of copies makes one request faster.
        if (!unit.standing.meetsTargets())
            return unit;

        const double limit = mostCopies(m_part);
        m_copies = static_cast<int>(std::clamp(std::ceil(needed), 1.0, limit));
        const Design roles = withLayoutsPinned(unit.design, unit.evaluation);
        grow(roles,
             static_cast<int>(std::min(limit, 1.0 * mostGrowth * m_copies + mostExtraCopies)));
        if (!m_best.standing.meetsTargets())
            return nearest(roles);
        shrink(roles);
        for (int round = 0; round < mostRebalancings && m_copies > 1; ++round)
            if ((isRate && m_copies - 1 < hopelessShare * needed) || !holdsWithOneFewer())
                break;
        return settled();
    }

private:
    /// Limits above the racks would hold for all the copies, so they say nothing about one.
    Design atCapacity() const
    {
        Design design = m_part;
        design.site.powerLimitW.reset();
        for (PowerGroup& group : design.site.groups)
            group.powerLimitW.reset();
        design.services.first().load.kind = LoadKind::MostWithinTargets;
        return design;
    }

    /// `design` has the blocks of the part, and gets so many times its copies.
    Design underDemand(Design design, int copies) const
    {
        design.site.powerLimitW = m_budgetW;
        for (qsizetype index = 0; index < design.site.groups.size(); ++index) {
            PowerGroup& group = design.site.groups[index];
            const PowerGroup& original = m_part.site.groups[index];
            group.powerLimitW = original.powerLimitW;
            for (qsizetype block = 0; block < group.blocks.size(); ++block)
                group.blocks[block].copies = original.blocks[block].copies * copies;
        }
        design.services.first().load = m_question.demand.loadAt();
        return design;
    }

    Trial trial(const Design& roles, int copies)
    {
        ++m_evaluated;
        return trialOf(underDemand(roles, copies), m_catalog, m_goal, m_stop);
    }

    QList<Trial> search(const Design& design, const Brief& brief)
    {
        const Findings found = searchService(design, m_catalog, 0, brief, {m_stop});
        m_evaluated += found.evaluated;
        return found.trials;
    }

    /// In steps that double, until the targets hold. If they never do, it keeps the nearest.
    void grow(const Design& roles, int most)
    {
        m_best = trial(roles, m_copies);
        for (int step = 1, copies = m_copies;
             !m_best.standing.meetsTargets() && copies < most && !m_stop.stop_requested();
             step *= 2) {
            copies = std::min(most, copies + step);
            keepIfNearer(roles, copies);
        }
    }

    void keepIfNearer(const Design& roles, int copies)
    {
        const Trial other = trial(roles, copies);
        Standing unscored = other.standing;
        unscored.score = m_best.standing.score;
        if (unscored.beats(m_best.standing)) {
            m_best = other;
            m_copies = copies;
        }
    }

    /// Under a budget that binds, fewer copies leave more of it for work.
    Trial nearest(const Design& roles)
    {
        for (int copies = m_copies * 3 / 4; copies > 0 && !m_stop.stop_requested();
             copies = copies * 3 / 4)
            keepIfNearer(roles, copies);
        return m_best;
    }

    /// Down in steps that double, and then by halves, to the fewest copies that still hold.
    void shrink(const Design& roles)
    {
        int failing = 0;
        for (int step = 1; m_copies - failing > 1 && !m_stop.stop_requested(); step *= 2) {
            const int copies = std::max(m_copies - step, (m_copies + failing) / 2);
            step = std::min(step, m_copies);
            if (const Trial fewer = trial(roles, copies); fewer.standing.meetsTargets()) {
                m_best = fewer;
                m_copies = copies;
            } else {
                failing = copies;
            }
        }
    }

    bool holdsWithOneFewer()
    {
        const QList<Trial> found =
            search(underDemand(m_best.design, m_copies - 1), {m_goal, {}, Effort::UntilItHolds});
        if (found.isEmpty() || !found.first().standing.meetsTargets())
            return false;
        m_best = found.first();
        --m_copies;
        shrink(withLayoutsPinned(m_best.design, m_best.evaluation));
        return true;
    }

    /// What was promised after a failure holds only for these layouts. Without such a promise the
    /// engine chooses them, if it does as well.
    Trial settled()
    {
        if (m_question.redundancy != Redundancy::None)
            return trial(withLayoutsPinned(m_best.design, m_best.evaluation), m_copies);
        Design free = m_best.design;
        free.services.first().pinned.clear();
        const Trial unpinned = trial(free, m_copies);
        return unpinned.standing.meetsTargets() ? unpinned : m_best;
    }

    const Design& m_part;
    const Catalog& m_catalog;
    const SizeQuestion& m_question;
    std::optional<double> m_budgetW;
    std::stop_token m_stop;
    Goal m_goal;
    Trial m_best;
    int m_copies = 1;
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
        parts.append(
            withSystem(vacantSite(design, purchase.service), catalog, id, purchase.rackLimitW));
    return parts;
}

} // namespace

Shortlist sizeForDemand(const Design& design, const Catalog& catalog, const SizeQuestion& question,
                        const JobControl& control)
{
    const QList<Design> parts = partsOf(design, catalog, question);
    std::vector<Candidate> sized(parts.size());
    std::atomic<int> evaluated = 0;
    control.forEach(parts.size(), [&](qsizetype index) {
        Sizer sizer(parts[index], catalog, question, design.site.powerLimitW, control.stop);
        sized[index] = {sizer.fewest()};
        evaluated += sizer.evaluated();
    });
    std::ranges::stable_sort(sized, {}, [](const Candidate& each) {
        const bool holds = each.standing.meetsTargets();
        return std::tuple(each.standing.errors, each.standing.isOverloaded, !holds,
                          holds ? rackCount(each.design) : each.standing.shortfall,
                          each.evaluation.total.value_or(OperatingPoint{}).drawnW);
    });
    Shortlist list{{sized.begin(), sized.end()}, Metric::Racks, evaluated};
    list.redundancy = question.redundancy;
    list.annotate(catalog);
    return list;
}

} // namespace rackwright
