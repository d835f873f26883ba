#include "core/studies/decision/planner.h"

#include "core/design/edits/tree.h"
#include "core/design/json/brief_json.h"
#include "core/design/json/design_json.h"
#include "core/engine/evaluate.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/decision/rest_filler.h"
#include "core/studies/decision/verification.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright::decision {
namespace {

constexpr int mostRounds = 7;
/// Hardware that falls short grows by at least this much, so that it does not fail by chance again.
constexpr double leastGrowth = 1.02;
constexpr double narrowMiss = 0.95;
// Factors on the targets, which cover what a narrow miss in simulation is over them by.
constexpr double strictTtft = 0.95;
constexpr double strictSpeed = 1.01;
/// In a larger site, a system that services could have shared is a small part of the whole.
constexpr int mostSharedSystems = 6;

/// The hardware of one service that has a demand.
struct Sized {
    Design design;
    Design budgeted;
    double capacity = 0;    ///< over the demand
    double margin = 1;      ///< on the demand, that it was sized with
    bool wasStrict = false; ///< it was tuned for targets that are a little stricter
};

class Planner {
public:
    Planner(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog, Rater& rater,
            const std::stop_token& stop)
        : m_brief(brief), m_entrant(entrant), m_catalog(catalog), m_rater(rater), m_stop(stop)
    {
    }

    Verified inYear(int year)
    {
        m_now = decision::inYear(m_brief, year);
        if (m_entrant.isAsBuilt)
            return asBuilt();
        m_parts.clear();
        m_ratings.clear();
        for (int service = 0; service < m_now.needs.size(); ++service) {
            const Design part = partFor(m_now, m_entrant, service, m_catalog);
            m_parts.append(dressed(part, m_now, m_entrant, m_catalog));
            if (m_ratings.emplace_back(m_rater.ratingOf(part, m_catalog)).shortfall)
                return outOfReach(service);
        }
        const Verified apart = dedicated();
        return shared(apart).value_or(apart);
    }

private:
    Verified verify(const Design& design) const
    {
        return verified(dressed(design, m_now, m_entrant, m_catalog), m_now, m_catalog, m_stop);
    }

    Design joined(const QList<Design>& parts) const
    {
        Design site = siteFor(m_now, m_entrant);
        for (const Design& part : parts) {
            *tree::service(site, part.services.first().id) = part.services.first();
            site = withBlocksOf(site, part, m_catalog);
        }
        return site;
    }

    /// No amount of this hardware meets the service's targets.
    Verified outOfReach(int service) const
    {
        constexpr double stepW = 1000;
        Shortfall shortfall = *m_ratings[service].shortfall;
        shortfall.service = service;
        const auto holdsWith = [&](std::optional<double> rackW) {
            StudyBrief relaxed = m_now;
            relaxed.limits.rackW = rackW;
            return !m_rater.ratingOf(partFor(relaxed, m_entrant, service, m_catalog), m_catalog)
                        .shortfall;
        };
        if (m_now.limits.rackW && holdsWith({})) {
            double low = *m_now.limits.rackW;
            double high = 2 * low;
            for (; !holdsWith(high) && high < ranges::rackLimitW.max && !m_stop.stop_requested();
                 high *= 2)
                low = high;
            while (high - low > std::max(2 * stepW, high / 20)) {
                const double middle = stepW * std::round((low + high) / 2 / stepW);
                (holdsWith(middle) ? high : low) = middle;
            }
            shortfall = {Shortfall::Kind::RackPower, high, service};
        }
        QList<Design> parts{m_parts[service]};
        for (int other = 0; other < m_now.needs.size(); ++other)
            if (other != service)
                parts.append(partFor(m_now, m_entrant, other, m_catalog));
        return {joined(parts), {shortfall}};
    }

    Sized sized(int service, double margin) const
    {
        const Design& part = m_parts[service];
        const Load asked = part.services.first().load;
        const double most =
            asked.kind == LoadKind::Users ? ranges::users.max : ranges::requestsPerS.max;
        const SizeQuestion question{
            .demand = {asked.kind, std::min(most, margin * demandOf(asked))},
            .redundancy = m_now.redundancy,
            .keepsPartsWhole = m_entrant.own || isSoldWhole(part, m_catalog),
            .isQuick = isSlowToSolve(part)};
        return sizedAs(service, sizePart(part, m_catalog, question, m_stop), margin);
    }

    Sized sizedAs(int service, const Trial& found, double margin) const
    {
        const Service& asked = m_parts[service].services.first();
        Design design = found.design;
        design.services.first().load = asked.load;
        design.services.first().targets = asked.targets;
        if (!found.evaluation.runs() || m_stop.stop_requested())
            return {design, design, 0, margin};
        design = withoutTrays(withLayoutsPinned(design, found.evaluation),
                              unusedTrays(design, found.evaluation, false));
        Design full = design;
        full.services.first() = atCapacity(design.services.first());
        const Evaluation atMost = evaluateWithoutCurves(full, m_catalog);
        if (!atMost.runs())
            return {design, design, 0, margin};
        return {design, withBusyBudgets(design, atMost),
                servedBy(*atMost.total, asked.load) / demandOf(asked.load), margin};
    }

    /// The same hardware, in roles and settings that meet stricter targets. Absent if none do.
    std::optional<Sized> retuned(int service, const Sized& before) const
    {
        Design design = before.design;
        design.services.first().pinned.clear();
        Targets& targets = design.services.first().targets;
        targets.ttftS = targets.ttftS ? std::optional(*targets.ttftS * strictTtft) : std::nullopt;
        targets.tokensPerSPerUser = targets.tokensPerSPerUser
                                        ? std::optional(*targets.tokensPerSPerUser * strictSpeed)
                                        : std::nullopt;
        const Brief brief{{.countsUsers = design.services.first().load.kind == LoadKind::Users},
                          {},
                          isSlowToSolve(design) ? Effort::Quick : Effort::UntilItHolds};
        const QList<Trial> found = searchService(design, m_catalog, 0, brief, {m_stop}).trials;
        if (found.isEmpty() || !found.first().standing.meetsTargets())
            return std::nullopt;
        Sized strict = sizedAs(service, found.first(), before.margin);
        strict.wasStrict = true;
        return strict.design == before.design ? std::nullopt : std::optional(strict);
    }

    Sized grown(int service, const Sized& before, double carried, int round) const
    {
        // Before a whole system is added for a narrow miss, other roles and settings get a chance.
        if (carried >= narrowMiss && !before.wasStrict && isSoldWhole(before.design, m_catalog))
            if (const std::optional<Sized> strict = retuned(service, before))
                return *strict;
        // Hardware comes in steps, so a little more demand may give the same again.
        const double start = m_now.redundancy == Redundancy::None
                                 ? std::max(before.margin, before.capacity)
                                 : before.margin;
        // A setting that is just short of a target stays so down to a far lower load, while a
        // little more hardware cures it. So the steps start small, and double.
        const double most = std::min(2.0, std::pow(leastGrowth, std::exp2(round)));
        Sized larger = sized(service, start * std::clamp(1 / carried, leastGrowth, most));
        for (int step = 1; step < mostRounds && larger.design == before.design; ++step)
            larger = sized(service, larger.margin * std::pow(leastGrowth, 2 * step));
        return larger;
    }

    /// Each service has systems of its own.
    Verified dedicated()
    {
        const std::optional<qsizetype> rest = m_now.rest();
        const Footprint room = roomIn(m_now);
        QMap<int, Sized> demands;
        for (int service = 0; service < m_parts.size(); ++service)
            if (service != rest)
                demands.insert(service, sized(service, 1));
        if (rest && !m_filler)
            m_filler.emplace(m_parts[*rest], m_ratings[*rest],
                             criterionOf(m_now) == Criterion::Throughput, m_catalog, m_stop);

        for (int round = 1;; ++round) {
            QList<Design> parts = mapped(demands, &Sized::design);
            const Hall& hall = m_now.limits.hall;
            if ((m_now.limits.powerW || hall.powerW || hall.liquidW || hall.airW) &&
                (rest || !excessesOf(footprintOf(joined(parts), m_catalog), room).isEmpty()))
                parts = mapped(demands, &Sized::budgeted);
            if (rest) {
                const Design others = dressed(joined(parts), m_now, m_entrant, m_catalog);
                parts.insert(*rest, m_filler->filled({others, room, m_catalog}));
            }
            const Verified result = verify(joined(parts));
            const bool mayGrow = std::ranges::all_of(result.shortfalls, [&](const Shortfall& each) {
                return each.kind == Shortfall::Kind::Load && each.service != rest;
            });
            if (result.shortfalls.isEmpty() || !mayGrow || round == mostRounds ||
                m_stop.stop_requested())
                return result;
            for (const Shortfall& each : result.shortfalls)
                demands[each.service] =
                    grown(each.service, demands[each.service], each.needed, round);
        }
    }

    /// The design's services keep their trays, in the roles and settings that serve the most.
    Verified balanced(Design design) const
    {
        const QList<Service> asked = design.services;
        std::ranges::transform(asked, design.services.begin(), atCapacity);
        const Trial best =
            balancedApart(trialOf(design, m_catalog, {}, m_stop), m_catalog,
                          {.effort = isSlowToSolve(design) ? Effort::Quick : Effort::Wide},
                          {m_stop})
                .trials.first();
        design = best.design;
        if (best.evaluation.runs() && !m_stop.stop_requested()) {
            design = withLayoutsPinned(design, best.evaluation);
            if (peakOf(design, m_catalog) > m_now.limits.powerW.value_or(INFINITY))
                design = withBusyBudgets(design, best.evaluation);
        }
        for (qsizetype index = 0; index < asked.size(); ++index) {
            Service& service = design.services[index];
            service.workload = asked[index].workload;
            service.targets = asked[index].targets;
            service.load = asked[index].load;
        }
        return verify(design);
    }

    Verified asBuilt() const
    {
        const Design& own = *m_entrant.own;
        Design site = withRackLimit(withBlocksOf(siteFor(m_now, m_entrant), own, m_catalog),
                                    m_now.limits.rackW);
        const QList<Id> ids = mapped(own.services, &Service::id);
        const QList<Id> brief = mapped(site.services, &Service::id);
        tree::changeTrays(site, rackIds(site), [&](Tray& tray) {
            for (Assignment& role : tray.roles)
                role.service = role.role == Role::Spare
                                   ? Id::None
                                   : brief.value(ids.indexOf(role.service), brief.first());
        });
        return ids.size() == brief.size() ? balanced(site)
                                          : Verified{site, {{Shortfall::Kind::OtherServices}}};
    }

    /// So many systems as one block, whose trays go to the services by their needs.
    std::optional<Design> dealtOut(int systems, const QList<double>& needs) const
    {
        const auto reusing = std::ranges::find_if(m_parts, [](const Design& part) {
            return reuseOf(part.services.first().workload) > 0;
        });
        Design site = siteFor(m_now, m_entrant);
        site = withBlocksOf(
            site, withLargerBlocks(reusing == m_parts.end() ? m_parts.first() : *reusing, systems),
            m_catalog);
        QList<Id> trays = likeTrays(site, false).first();
        const auto all = static_cast<double>(trays.size());
        const double needed = std::reduce(needs.begin(), needs.end());
        const qsizetype last =
            m_now.rest().value_or(std::ranges::max_element(needs) - needs.begin());
        // Beside the rest, a demand gets room for what rounding to workers and a small pool cost.
        const double traysEach = m_now.rest() ? 1.2 * all / systems : all / needed;
        const auto give = [&](const QList<Id>& ids, qsizetype service) {
            tree::changeTrays(site, ids, [id = site.services[service].id](Tray& tray) {
                tray.roles.fill({Role::Both, id});
            });
        };
        for (qsizetype service = 0; service < needs.size(); ++service) {
            const int count = service == last ? 0 : qCeil(needs[service] * traysEach);
            if (count >= trays.size())
                return std::nullopt;
            give(trays.first(count), service);
            trays.remove(0, count);
        }
        give(trays, last);
        return site;
    }

    /// Services that share a system need fewer in all, or leave more for the rest.
    std::optional<Verified> shared(const Verified& apart) const
    {
        const Design& part = m_parts.first();
        if (m_parts.size() == 1 || !isSoldWhole(part, m_catalog) ||
            likeTrays(part, false).size() > 1 || m_stop.stop_requested())
            return std::nullopt;
        const std::optional<qsizetype> rest = m_now.rest();
        QList<double> needs;
        Footprint each = footprintEach(part, m_catalog);
        each[qToUnderlying(Shortfall::Kind::Power)] =
            std::ranges::max(mapped(m_ratings, &Rating::peakW));
        for (qsizetype service = 0; service < m_parts.size(); ++service)
            needs.append(service == rest ? 0
                                         : demandOf(m_parts[service].services.first().load) /
                                               m_ratings[service].served);
        const int fewest = qCeil(std::reduce(needs.begin(), needs.end()));
        const int most = rest ? static_cast<int>(timesIn(each, roomIn(m_now)))
                              : qRound(rackCount(apart.design) / rackCount(part)) - 1;
        const auto restOf = [&](const Verified& it) {
            const Evaluation evaluation = evaluateWithoutCurves(it.design, m_catalog);
            return it.shortfalls.isEmpty() && evaluation.runs()
                       ? evaluation.services[*rest].point->requestsPerS
                       : 0;
        };
        for (int systems = rest ? std::max(most, fewest) : fewest;
             systems <= std::min(most, mostSharedSystems); ++systems) {
            const std::optional<Design> dealt = dealtOut(systems, needs);
            const std::optional<Verified> result =
                dealt ? std::optional(balanced(*dealt)) : std::nullopt;
            if (result && result->shortfalls.isEmpty() &&
                (!rest || restOf(*result) > restOf(apart)))
                return result;
        }
        return std::nullopt;
    }

    const StudyBrief& m_brief;
    const Entrant& m_entrant;
    const Catalog& m_catalog;
    Rater& m_rater;
    std::stop_token m_stop;
    StudyBrief m_now; ///< with the demand of the year that is being planned
    QList<Design> m_parts;
    QList<Rating> m_ratings;
    std::optional<RestFiller> m_filler;
};

/// Prices bear on a plan only under a limit on the purchase, and names never do.
QString stampFor(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog)
{
    StudyBrief searched{.limits = brief.limits,
                        .redundancy = brief.redundancy,
                        .years = plannedYears(brief),
                        .prefersCheapTokens = brief.prefersCheapTokens};
    for (const StudyService& need : brief.needs)
        searched.needs.append({{}, need.growth});
    const Design part = partFor(brief, entrant, 0, catalog);
    QJsonArray inputs{briefToJson(searched),
                      entrant.isAsBuilt ? stampOf({}, *entrant.own, catalog) : QString()};
    if (brief.limits.purchase)
        inputs << footprintOf(dressed(part, brief, entrant, catalog),
                              catalog)[qToUnderlying(Shortfall::Kind::Purchase)]
               << amountOf(*brief.limits.purchase, brief.economics);
    return stampOf(inputs, withBlocksOf(siteFor(brief, entrant), part, catalog), catalog);
}

} // namespace

Plan planOf(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog, Rater& rater,
            const QList<Plan>& known, const std::stop_token& stop)
{
    Plan plan{.stamp = stampFor(brief, entrant, catalog), .wasSimulated = true};
    if (const auto found = std::ranges::find(known, plan.stamp, &Plan::stamp);
        found != known.end()) {
        plan = *found;
    } else {
        Planner planner(brief, entrant, catalog, rater, stop);
        for (int year = plannedYears(brief) - 1;
             year >= 0 && plan.shortfalls.isEmpty() && !stop.stop_requested(); --year) {
            Verified site = planner.inYear(year);
            // What serves a later year's demand serves an earlier one's too.
            if (!site.shortfalls.isEmpty() && !plan.years.isEmpty()) {
                site = {plan.years.first(), {}, true};
                for (qsizetype index = 0; index < brief.needs.size(); ++index)
                    if (index != brief.rest())
                        site.design.services[index].load =
                            inYear(brief, year).needs.at(index).service.load;
            }
            plan.years.prepend(site.design);
            plan.shortfalls = site.shortfalls;
            plan.wasSimulated = plan.wasSimulated && site.wasSimulated;
        }
        if (plan.shortfalls.isEmpty() && !stop.stop_requested())
            plan.errors = doubtOf(plan.years.last(), catalog,
                                  evaluateWithoutCurves(plan.years.last(), catalog))
                              .ofThroughput;
    }
    plan.systemId = entrant.systemId;
    plan.designName = entrant.own ? entrant.own->name : QString();
    plan.isAsBuilt = entrant.isAsBuilt;
    plan.modelId.clear();
    plan.variedService = 0;
    for (Design& design : plan.years)
        design = dressed(design, brief, entrant, catalog);
    return plan;
}

} // namespace rackwright::decision
