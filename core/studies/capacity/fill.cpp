#include "core/studies/capacity/fill.h"

#include "core/design/edits/tree.h"
#include "core/engine/placement/inventory.h"
#include "core/engine/search/merit.h"
#include "core/metrics/prices.h"

#include <atomic>
#include <set>

namespace rackwright {
namespace {

/// Up to so many copies, one more at a lower clock can gain enough to be worth a look.
constexpr int fewCopies = 20;
/// Of a rack's peak, from the highest.
constexpr std::array rackBudgetShares{0.7, 0.55, 0.45};
/// Trays that add less than this share of the throughput are not bought.
constexpr double leastWorth = 0.005;

constexpr qsizetype pairsTried = 3;
constexpr qsizetype blendsTried = 2;
/// A second kind of system is a burden, which a smaller gain does not repay.
constexpr double leastBlendGain = 1.01;

/// One copy of a system, with its roles and settings chosen.
struct Unit {
    QString systemId;
    Design design;
    double requestsPerS = 0;
    double watts = 0; ///< of the site's budget
    double positions = 0;
    bool meetsTargets = false;
    std::set<QString> software; ///< that its pools run
    qsizetype chips = 0;        ///< kinds of them
};

/// Two units side by side.
struct Mix {
    const Unit* first = nullptr;
    const Unit* second = nullptr;
    int firstCopies = 0;
    int secondCopies = 0;
    double requestsPerS = 0;
};

struct SystemUnits {
    std::optional<Unit> whole;
    std::optional<Unit> uncapped;
    std::optional<Unit> prefill;
    std::optional<Unit> decode;
    std::optional<Trial> site;
};

/// A block keeps one copy.
Design withoutOffCopies(Design design, const Evaluation& evaluation)
{
    for (const auto& [id, off] : evaluation.offCopies.asKeyValueRange()) {
        Block& block = *tree::block(design, id);
        block.copies = std::max(1, block.copies - off);
    }
    return design;
}

class Filler {
public:
    Filler(const Design& design, const Catalog& catalog, const FillQuestion& question,
           const std::stop_token& stop)
        : m_site(vacantSite(design, question.purchase.service)), m_catalog(catalog),
          m_question(question), m_stop(stop),
          m_usableW(question.budgetW * (1 - design.site.reserve)),
          m_cache(cacheHardwareOf(design, catalog, question.purchase.service))
    {
    }

    int evaluated() const { return m_evaluated; }

    SystemUnits study(const QString& systemId, bool withPhases)
    {
        SystemUnits units;
        const Design one =
            withSystem(m_site, m_catalog, systemId, m_question.purchase.rackLimitW, m_cache);
        if (floorPositions(one, m_catalog) > floorSpace())
            return units;
        units.whole = bestUnit(one, Phases::Both, true);
        if (!units.whole) {
            units.site = siteOf(one);
            return units;
        }
        units.uncapped = units.whole;
        if (capsOf(units.whole->design) != Caps{} && (m_question.positions || isFew(*units.whole)))
            units.uncapped = bestUnit(one, Phases::Both, false);
        if (units.whole->chips > 1 && m_site.site.policy == PowerPolicy::Dynamic)
            tryRackBudgets(*units.whole);
        units.site = bestSiteOf(units);
        if (withPhases && units.whole->chips == 1 &&
            m_site.services.constFirst().phases == Phases::Both) {
            units.prefill = bestUnit(one, Phases::PrefillOnly, true);
            units.decode = bestUnit(one, Phases::DecodeOnly, true);
        }
        return units;
    }

    /// Whole systems for prefill beside whole systems for decode.
    std::optional<Mix> pairOf(const Unit& prefill, const Unit& decode) const
    {
        return mixOf(prefill, decode, [](double a, double b) { return std::min(a, b); });
    }

    /// Two systems that each do both phases: one may be short of watts, and the other of floor.
    std::optional<Mix> blendOf(const Unit& first, const Unit& second) const
    {
        return mixOf(first, second, std::plus{});
    }

    Trial pairedSite(const Mix& pair)
    {
        Design design = joined(pair);
        Service& service = design.services.first();
        const Service& decoding = pair.second->design.services.first();
        service.phases = Phases::Both;
        service.techniques.draftTokens = decoding.techniques.draftTokens;
        service.pinned += decoding.pinned;
        design.site.roleLimits.decode = pair.second->design.site.roleLimits.decode;
        return bought(siteOf(design));
    }

    Trial blendedSite(const Mix& blend)
    {
        Design design = joined(blend);
        design.services.first().pinned.clear();
        design.site.roleLimits = {};
        return bought(siteOf(design));
    }

private:
    double floorSpace() const { return m_question.positions.value_or(INFINITY); }
    double wattsOf(const Yield& yield) const
    {
        return m_site.site.policy == PowerPolicy::Static ? yield.reservedW
                                                         : std::max(yield.drawnW, yield.claimedW);
    }
    int copiesIn(const Unit& unit, double watts, double positions) const
    {
        return static_cast<int>(std::clamp(std::min(watts / unit.watts, positions / unit.positions),
                                           0.0, ranges::copies.max));
    }
    bool isFew(const Unit& unit) const
    {
        return copiesIn(unit, m_usableW, floorSpace()) <= fewCopies;
    }

    std::optional<Trial> search(const Design& design, const Brief& brief)
    {
        const Findings found = searchService(design, m_catalog, 0, brief, {m_stop});
        m_evaluated += found.evaluated;
        if (found.trials.isEmpty() || !found.trials.first().evaluation.runs())
            return std::nullopt;
        return found.trials.first();
    }

    /// Queues are shorter in a larger pool, so it is searched in about as many copies as will fit.
    std::optional<Unit> bestUnit(Design one, Phases phases, bool mayCap)
    {
        Service& service = one.services.first();
        if (phases != Phases::Both)
            service.phases = phases;
        const double positions = floorPositions(one, m_catalog);
        const double room = std::min(std::floor(floorSpace() / positions), ranges::copies.max);
        const double peakW = Inventory(one, m_catalog).provisionedW;
        const int copies = static_cast<int>(std::clamp(m_usableW / peakW, 1.0, room));

        Brief brief{.freedom = {.caps = mayCap}, .effort = Effort::Quick};
        if (mayCap && room * peakW > m_usableW)
            brief.goal.worth = [&](const Yield& yield) {
                return yield.tokensPerS * std::min(room / copies, m_usableW / wattsOf(yield));
            };
        const std::optional<Trial> best = search(timesCopies(one, copies), brief);
        return best ? std::optional(unitOf(bought(*best))) : std::nullopt;
    }

    /// Of a design of one block, which runs.
    Unit unitOf(const Trial& trial) const
    {
        const auto& [design, evaluation, standing] = trial;
        const Block& block = design.site.groups.first().blocks.first();
        Unit unit{block.systemId,
                  withoutTrays(design, unusedTrays(design, evaluation, false)),
                  evaluation.total->requestsPerS / block.copies,
                  wattsOf(yieldOf(design, evaluation)) / block.copies,
                  floorPositions(design, m_catalog) / block.copies,
                  standing.meetsTargets(),
                  {},
                  pricedItems(design, m_catalog).size()};
        unit.design.site.groups.first().blocks.first().copies = 1;
        for (const PoolResult& pool : evaluation.services.first().pools)
            unit.software.insert(m_catalog.profiles.value(pool.profileId).software);
        return unit;
    }

    /// One cap cannot suit two kinds of chip in a role, but a rack's budget slows both.
    void tryRackBudgets(Unit& best)
    {
        const auto rateOf = [this](const Unit& unit) {
            return unit.meetsTargets ? unit.requestsPerS * copiesIn(unit, m_usableW, floorSpace())
                                     : 0;
        };
        const int copies = std::max(1, copiesIn(best, m_usableW, floorSpace()));
        Trial roles = trialOf(timesCopies(best.design, copies), m_catalog, {}, m_stop);
        if (!roles.evaluation.runs())
            return;
        roles.design = withLayoutsPinned(roles.design, roles.evaluation);
        roles.design.site.roleLimits = {};
        for (const double share : rackBudgetShares) {
            Design slowed = roles.design;
            for (Rack& rack : slowed.site.groups.first().blocks.first().racks) {
                const double peakKw = roles.evaluation.power.value(rack.id).peakW / 1000;
                const double watts = std::ceil(share * peakKw) * 1000;
                rack.powerLimitW = std::min(watts, rack.powerLimitW.value_or(watts));
            }
            if (slowed == roles.design)
                continue;
            ++m_evaluated;
            const Trial trial = trialOf(slowed, m_catalog, {}, m_stop);
            if (!trial.evaluation.runs() || rateOf(unitOf(trial)) <= rateOf(best))
                return;
            best = unitOf(trial);
        }
    }

    /// Without the copies and trays that add nothing. An idle tray may still give its memory.
    Trial bought(const Trial& trial)
    {
        if (!trial.evaluation.runs() || !trial.standing.meetsTargets())
            return trial;
        for (const bool alsoIdle : {true, false}) {
            Design less = withoutOffCopies(trial.design, trial.evaluation);
            less = withoutTrays(less, unusedTrays(less, trial.evaluation, alsoIdle));
            if (less == trial.design)
                break;
            for (const Design& design : {less, withLayoutsPinned(less, trial.evaluation)}) {
                ++m_evaluated;
                const Trial fewer = trialOf(design, m_catalog, {}, m_stop);
                if (fewer.standing.meetsTargets() && fewer.evaluation.offCopies.isEmpty() &&
                    fewer.evaluation.total->requestsPerS >
                        (1 - leastWorth) * trial.evaluation.total->requestsPerS)
                    return fewer;
            }
        }
        return trial;
    }

    /// Without the copies that the budget would leave off.
    Trial siteOf(Design design)
    {
        design.site.powerLimitW = m_question.budgetW;
        for (;;) {
            ++m_evaluated;
            Trial site = trialOf(design, m_catalog, {}, m_stop);
            if (!site.evaluation.runs() || site.evaluation.offCopies.isEmpty() ||
                m_stop.stop_requested())
                return site;
            design = withoutOffCopies(design, site.evaluation);
            if (design == site.design)
                return site;
        }
    }

    Trial bestSiteOf(const SystemUnits& units)
    {
        const Unit& whole = *units.whole;
        if (!whole.meetsTargets)
            return siteOf(whole.design);
        QList<Trial> sites;
        const auto add = [&](const Unit& unit, int extra) {
            const int copies = copiesIn(unit, m_usableW, floorSpace()) + extra;
            if (copies > 0 && copies * unit.positions <= floorSpace())
                sites.append(siteOf(timesCopies(unit.design, copies)));
        };
        add(whole, 0);
        if (isFew(whole) && units.uncapped) {
            const int most = copiesIn(whole, m_usableW, floorSpace()) + 1;
            const int least = copiesIn(*units.uncapped, m_usableW, floorSpace());
            for (const int extra : std::set{0, most - least - 1, most - least})
                add(*units.uncapped, extra);
        }
        // More racks than the budget feeds at full speed, with the engine sharing out the watts.
        if (const Unit& plain = units.uncapped ? *units.uncapped : whole;
            m_question.positions && m_site.site.policy == PowerPolicy::Dynamic) {
            const int fed = copiesIn(plain, m_usableW, floorSpace());
            const int room = copiesIn(plain, INFINITY, floorSpace());
            if (room > fed && fed > rackBudgetShares.back() * room)
                add(plain, room - fed);
        }
        // A site too small for one whole system runs a part of one.
        if (copiesIn(whole, m_usableW, floorSpace()) == 0 || sites.isEmpty()) {
            const Trial plain = siteOf(whole.design);
            sites.append(search(plain.design, {.effort = Effort::Quick}).value_or(plain));
        }
        rank(sites);
        return bought(sites.first());
    }

    /// One service runs one software stack, so hardware that needs another cannot join it.
    template <typename Together>
    std::optional<Mix> mixOf(const Unit& first, const Unit& second, Together&& together) const
    {
        if (!first.meetsTargets || !second.meetsTargets || first.software != second.software)
            return std::nullopt;
        std::optional<Mix> best;
        const int most = copiesIn(first, m_usableW, floorSpace());
        for (int copies = 1; copies <= most; ++copies) {
            const int others = copiesIn(second, m_usableW - copies * first.watts,
                                        floorSpace() - copies * first.positions);
            const double rate = together(copies * first.requestsPerS, others * second.requestsPerS);
            if (others > 0 && (!best || rate > best->requestsPerS))
                best = {&first, &second, copies, others, rate};
        }
        // What the other phase cannot keep busy is not bought.
        while (best && best->secondCopies > 1 &&
               together(best->firstCopies * first.requestsPerS,
                        (best->secondCopies - 1) * second.requestsPerS) >= best->requestsPerS)
            --best->secondCopies;
        return best;
    }

    Design joined(const Mix& mix) const
    {
        return withBlocksOf(timesCopies(mix.first->design, mix.firstCopies),
                            timesCopies(mix.second->design, mix.secondCopies), m_catalog);
    }

    Design m_site;
    const Catalog& m_catalog;
    const FillQuestion& m_question;
    std::stop_token m_stop;
    double m_usableW;
    CacheHardware m_cache;
    std::atomic<int> m_evaluated = 0;
};

/// Its template has no decode: it is sold to stand beside another system.
bool isMadeForPrefill(const SystemSpec& system)
{
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            if (tray.roles.count(Role::Prefill) != tray.roles.size())
                return false;
    return true;
}

/// Each system with itself, so that its best does not depend on which others are offered. Of the
/// rest, the most promising of all and of those that are measured, and the best for each system
/// that is made for prefill.
QList<Mix> pairsOf(const std::vector<SystemUnits>& systems, const Filler& filler,
                   const Catalog& catalog)
{
    QList<Mix> all;
    for (const SystemUnits& a : systems)
        for (const SystemUnits& b : systems)
            if (const auto pair =
                    a.prefill && b.decode ? filler.pairOf(*a.prefill, *b.decode) : std::nullopt)
                all.append(*pair);
    std::ranges::stable_sort(all, std::greater{}, &Mix::requestsPerS);
    QList<Mix> chosen;
    std::set<QString> seen;
    qsizetype mixed = 0;
    qsizetype measured = 0;
    for (const Mix& pair : std::as_const(all)) {
        const SystemSpec& first = catalog.system(pair.first->systemId);
        const SystemSpec& second = catalog.system(pair.second->systemId);
        const bool isOwn = first.id == second.id;
        const bool isMeasured = !isProjected(first, catalog) && !isProjected(second, catalog);
        const bool isLeading = !isOwn && mixed++ < pairsTried;
        const bool leadsMeasured = !isOwn && isMeasured && measured++ < pairsTried;
        const bool isFirst = !isOwn && seen.insert(first.id).second;
        if (isOwn || isLeading || leadsMeasured || (isFirst && isMadeForPrefill(first)))
            chosen.append(pair);
    }
    return chosen;
}

QList<Mix> blendsOf(const std::vector<SystemUnits>& systems, const Filler& filler)
{
    double alone = 0;
    for (const SystemUnits& each : systems)
        if (each.site && each.site->standing.meetsTargets())
            alone = std::max(alone, each.site->evaluation.total->requestsPerS);
    QList<Mix> blends;
    for (auto a = systems.begin(); a != systems.end(); ++a)
        for (auto b = a + 1; a->uncapped && b != systems.end(); ++b)
            if (const auto blend =
                    b->uncapped ? filler.blendOf(*a->uncapped, *b->uncapped) : std::nullopt;
                blend && blend->requestsPerS > leastBlendGain * alone)
                blends.append(*blend);
    std::ranges::stable_sort(blends, std::greater{}, &Mix::requestsPerS);
    return blends.mid(0, blendsTried);
}

/// The rest of the front: sites of the best one's last system, which decodes, for higher speeds.
QList<Candidate> fasterSites(const Trial& best, const Catalog& catalog, FillQuestion question,
                             const JobControl& control)
{
    question.purchase.service = 0;
    const QList<double> speeds = higherSpeeds(best);
    std::vector<std::optional<Trial>> sites(speeds.size());
    control.forEach(speeds.size(), [&](qsizetype index) {
        Design design = best.design;
        design.services.first().targets.tokensPerSPerUser = speeds[index];
        sites[index] = Filler(design, catalog, question, control.stop)
                           .study(design.site.groups.first().blocks.last().systemId, false)
                           .site;
    });
    QList<Candidate> faster;
    for (const std::optional<Trial>& site : sites)
        if (site && site->standing.meetsTargets())
            faster.append({*site, false, true});
    return faster;
}

} // namespace

Shortlist fillSite(const Design& design, const Catalog& catalog, const FillQuestion& question,
                   const JobControl& control)
{
    constexpr double systemsShare = 0.75;
    constexpr double mixesShare = 0.85;
    Filler filler(design, catalog, question, control.stop);
    const QStringList& ids = question.purchase.systems;
    std::vector<SystemUnits> systems(ids.size());
    control.part(0, systemsShare).forEach(ids.size(), [&](qsizetype index) {
        systems[index] = filler.study(ids[index], true);
    });

    const QList<Mix> pairs = pairsOf(systems, filler, catalog);
    const QList<Mix> mixes = pairs + blendsOf(systems, filler);
    std::vector<Trial> mixed(mixes.size());
    control.part(systemsShare, mixesShare).forEach(mixes.size(), [&](qsizetype index) {
        mixed[index] = index < pairs.size() ? filler.pairedSite(mixes[index])
                                            : filler.blendedSite(mixes[index]);
    });

    Shortlist list{.evaluated = filler.evaluated(), .foldsVariants = true};
    for (const SystemUnits& system : systems)
        if (system.site)
            list.candidates.append({*system.site});
    for (const Trial& site : mixed)
        if (site.evaluation.runs())
            list.candidates.append({site});
    std::ranges::stable_sort(list.candidates, &Standing::beats, &Candidate::standing);
    if (!list.candidates.isEmpty()) {
        list.candidates +=
            fasterSites(list.candidates.first(), catalog, question, control.part(mixesShare, 1));
        std::ranges::stable_sort(list.candidates.begin() + 1, list.candidates.end(),
                                 &Standing::beats, &Candidate::standing);
    }
    list.annotate(catalog);
    return list;
}

} // namespace rackwright
