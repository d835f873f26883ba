#include "core/studies/optimiser/balance.h"

#include "core/engine/search/merit.h"
#include "core/metrics/cost.h"
#include "core/studies/optimiser/roles.h"

namespace rackwright {
namespace {

constexpr qsizetype rivals = 8;
/// With more, each would be searched through an evaluation of all the others.
constexpr qsizetype mostServicesTogether = 4;

bool isAggregated(const Trial& trial)
{
    return std::ranges::any_of(trial.evaluation.rolePower,
                               [](const RolePower& each) { return each.role == Role::Both; });
}

/// A higher target that a design already meets changes none of its figures.
bool isSame(const Trial& a, const Trial& b)
{
    return a.evaluation.total == b.evaluation.total;
}

class Balancer {
public:
    Balancer(const Design& design, const Catalog& catalog, const BalanceOptions& options,
             qsizetype shownRivals)
        : m_catalog(catalog), m_brief{goalFor(options.objective, design, catalog), options.freedom,
                                      Effort::Thorough, shownRivals},
          m_start(trialOf(design, catalog, m_brief.goal)), m_best(m_start)
    {
    }

    const Trial& best() const { return m_best; }

    void search(const JobControl& control)
    {
        // Services share watts, so each is searched again once the others have changed.
        const qsizetype services = m_start.design.services.size();
        if (services > mostServicesTogether) {
            const Findings found = balancedApart(
                m_start, m_catalog, {m_brief.goal, m_brief.freedom, Effort::Quick}, control);
            m_evaluated += found.evaluated;
            adopt(found.trials.first());
            shareTrays({control.stop});
            return;
        }
        const qsizetype passes = services > 1 ? 2 * services : 1;
        qsizetype unchanged = 0;
        for (qsizetype pass = 0; pass < passes && unchanged < services; ++pass) {
            const JobControl step = control.step(pass, passes);
            const Findings found =
                searchService(m_best.design, m_catalog, pass % services, m_brief, step);
            m_evaluated += found.evaluated;
            m_rivals += found.trials;
            unchanged = !found.trials.isEmpty() && adopt(found.trials.first()) ? 1 : unchanged + 1;
            if (pass == services - 1 && services > 1 && shareTrays({control.stop}))
                unchanged = 0;
        }
    }

    Shortlist shortlist(Objective objective, const JobControl& control)
    {
        Shortlist list{{{m_best}},
                       metricOf(objective),
                       0,
                       false,
                       objective == Objective::Cost && !hardwarePerHour(m_best.design, m_catalog),
                       m_brief.goal.worth != nullptr};
        if (list.lacksPrices)
            list.measure = Metric::Throughput;
        const auto add = [&](const Candidate& candidate) {
            if (std::ranges::count(list.candidates, candidate.design, &Candidate::design) == 0)
                list.candidates.append(candidate);
        };
        // Splits that differ only in trays which stay off are one candidate.
        const auto isNew = [&](const Trial& trial) {
            return std::ranges::none_of(list.candidates,
                                        [&](const Trial& known) { return isSame(known, trial); });
        };
        rank(m_rivals);
        std::array<bool, 2> hasKind{};
        for (const Trial& trial : std::as_const(m_rivals))
            if (trial.evaluation.runs() && isNew(trial) &&
                (!std::exchange(hasKind[isAggregated(trial) ? 1 : 0], true) ||
                 list.candidates.size() < rivals))
                add({trial});
        add({m_start});
        for (const Trial& trial : faster(control))
            if (isNew(trial))
                list.candidates.append({trial, false, true});
        for (Candidate& candidate : list.candidates)
            candidate.isStart = candidate.design == m_start.design;
        std::ranges::stable_sort(list.candidates.begin() + 1, list.candidates.end(),
                                 &Standing::beats, &Candidate::standing);
        list.evaluated = m_evaluated;
        list.annotate(m_catalog);
        return list;
    }

private:
    /// Nothing is changed for a gain that is only the solvers' noise. A new pin's score has paid
    /// for that.
    bool adopt(const Trial& trial)
    {
        Standing present = m_best.standing;
        if (std::ranges::equal(trial.design.services, m_best.design.services, {}, &Service::pinned,
                               &Service::pinned))
            present.score += Merit::noise / 2;
        if (!trial.standing.beats(present))
            return false;
        m_best = trial;
        return true;
    }

    /// Tokens of unlike services cannot be weighed against each other, so trays change hands only
    /// to bring a service within its targets, and then as few as do that.
    bool shareTrays(const JobControl& control)
    {
        const Standing before = m_best.standing;
        const qsizetype services = m_best.design.services.size();
        for (qsizetype taker = 0; taker < services; ++taker)
            for (qsizetype giver = 0; giver < services; ++giver)
                if (giver != taker && isMissing(m_best.evaluation, taker))
                    handOver(giver, taker, control);
        return m_best.standing.beats(before);
    }

    void handOver(qsizetype giver, qsizetype taker, const JobControl& control)
    {
        const Brief brief{m_brief.goal, m_brief.freedom, Effort::Quick};
        const RecipeSpace space(m_best.design, m_catalog, giver);
        for (const Lot& lot : space.lots())
            for (int trays = lot.slices; trays < lot.trays() && !control.isStopped();
                 trays += lot.slices + trays / 8) {
                Trial moved{space.design()};
                for (const Lot::Part& part : std::span(lot.packed).last(trays))
                    assignmentAt(moved.design, part) = {Role::Both,
                                                        moved.design.services[taker].id};
                for (const qsizetype service : {giver, taker, giver}) {
                    const Findings found =
                        searchService(moved.design, m_catalog, service, brief, control);
                    m_evaluated += found.evaluated;
                    moved = found.trials.value(0, moved);
                }
                const bool isFixed = moved.evaluation.runs() && !isMissing(moved.evaluation, taker);
                const bool isBetter = m_best.evaluation.runs()
                                          ? moved.standing.missed < m_best.standing.missed
                                          : moved.evaluation.runs();
                if (isBetter)
                    m_best = moved;
                if (isBetter && isFixed)
                    return;
            }
    }

    QList<Trial> faster(const JobControl& control)
    {
        const QList<double> speeds = m_best.design.services.size() > mostServicesTogether
                                         ? QList<double>()
                                         : higherSpeeds(m_best);
        const Brief brief{m_brief.goal, m_brief.freedom, Effort::Glance};
        std::vector<Findings> found(speeds.size());
        control.forEach(speeds.size(), [&](qsizetype index) {
            Design design = m_best.design;
            design.services.first().targets.tokensPerSPerUser = speeds[index];
            design.services.first().techniques = m_start.design.services.constFirst().techniques;
            found[index] = searchService(design, m_catalog, 0, brief, {control.stop});
        });
        QList<Trial> trials;
        for (const Findings& each : found) {
            m_evaluated += each.evaluated;
            if (!each.trials.isEmpty() && each.trials.first().standing.meetsTargets())
                trials.append(each.trials.first());
        }
        return trials;
    }

    const Catalog& m_catalog;
    Brief m_brief;
    Trial m_start;
    Trial m_best;
    QList<Trial> m_rivals;
    int m_evaluated = 1;
};

} // namespace

Findings balancedApart(const Trial& start, const Catalog& catalog, Brief brief,
                       const JobControl& control)
{
    const qsizetype services = start.design.services.size();
    const Goal goal = brief.goal;
    brief.freedom.caps = brief.freedom.caps && services == 1;
    std::vector<Findings> found(services);
    control.forEach(services, [&](qsizetype index) {
        found[index] =
            searchService(services > 1 ? serviceAlone(start.design, index) : start.design, catalog,
                          0, brief, {control.stop});
    });
    Design design = start.design;
    int evaluated = 1;
    for (qsizetype index = 0; index < services; ++index) {
        evaluated += found[index].evaluated;
        if (found[index].trials.isEmpty())
            continue;
        const Design& own = found[index].trials.first().design;
        design = services > 1 ? withRolesOf(design, own) : own;
        design.services[index] = own.services.first();
    }
    const Trial joined = trialOf(design, catalog, goal, control.stop);
    return {{joined.standing.beats(start.standing) ? joined : start}, evaluated};
}

Trial balanced(const Design& design, const Catalog& catalog, const BalanceOptions& options,
               const JobControl& control)
{
    Balancer balancer(design, catalog, options, 0);
    balancer.search(control);
    return balancer.best();
}

Shortlist balance(const Design& design, const Catalog& catalog, const BalanceOptions& options,
                  const JobControl& control)
{
    constexpr double searchShare = 0.7;
    Balancer balancer(design, catalog, options, rivals);
    balancer.search(control.part(0, searchShare));
    return balancer.shortlist(options.objective, control.part(searchShare, 1));
}

} // namespace rackwright
