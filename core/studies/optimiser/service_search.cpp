#include "core/studies/optimiser/service_search.h"

#include "core/base/mapped.h"
#include "core/design/edits/tree.h"
#include "core/design/speculation.h"
#include "core/engine/evaluate.h"
#include "core/engine/search/merit.h"
#include "core/studies/optimiser/proposals.h"
#include "core/studies/optimiser/prospects.h"
#include "core/studies/power/cap_study.h"

#include <deque>
#include <set>

namespace rackwright {
namespace {

/// No measured run drafts more.
constexpr int mostDraftTokens = 3;
constexpr int leastChunkTokens = 2048;
constexpr int scannedCounts = 24;
constexpr int mostRounds = 3;

/// How much of the search is done at one effort.
struct Depth {
    qsizetype prospects = 0;
    qsizetype atOnce = 0;    ///< fixed, so that the result does not depend on the cores
    qsizetype capStarts = 0; ///< recipes that get caps proposed
    qsizetype capFinalists = 0;
};
constexpr Depth thorough{32, 4, 12, 3};
constexpr Depth quick{4, 2, 2, 1};
constexpr Depth wide{16, 2, 2, 1};
constexpr Depth glance{2, 1, 1, 1};

Depth depthOf(Effort effort)
{
    switch (effort) {
    case Effort::Thorough:
    case Effort::UntilItHolds: return thorough;
    case Effort::Quick: return quick;
    case Effort::Wide: return wide;
    case Effort::Glance: return glance;
    }
    Q_UNREACHABLE();
}

struct Entry {
    Recipe recipe;
    Trial trial;
};

class Search {
public:
    Search(const RecipeSpace& space, const Brief& brief, const JobControl& control)
        : m_space(space), m_brief(brief), m_control(control), m_plain(space.plain(brief.freedom)),
          m_depth(depthOf(brief.effort)), m_drafts{m_plain.techniques.draftTokens}
    {
        // A length that a server reported holds only for its own number of drafts.
        if (const Service& service = space.service();
            brief.freedom.mtp && service.phases != Phases::PrefillOnly &&
            !service.techniques.acceptLength &&
            canDraft(service.techniques, space.catalog().model(service.modelId)))
            for (int draft = 0; draft <= mostDraftTokens; ++draft)
                if (!m_drafts.contains(draft))
                    m_drafts.append(draft);
    }

    /// A glance at conversations, which starts from a few splits. Absent if none meets the targets.
    std::optional<Recipe> glanceWithoutBounds()
    {
        tryAll({m_plain});
        polish();
        if (!best().trial.standing.meetsTargets())
            return std::nullopt;
        Recipe found = best().recipe;
        found.pinned = layoutsOf(resultOf(best()));
        return found;
    }

    /// From a recipe that was found without the racks' limits, under which every evaluation takes
    /// many times as long. Absent if they keep trays off, or it then misses the targets.
    std::optional<Findings> adapt(const Recipe& found)
    {
        tryAll({found});
        const Evaluation& first = best().trial.evaluation;
        if (first.runs() && first.offTrays.isEmpty() && !first.bindingLimits.isEmpty())
            moveOneTray(found.pinned);
        const Trial& trial = best().trial;
        return trial.standing.meetsTargets() && trial.evaluation.offTrays.isEmpty()
                   ? std::optional(findings(best()))
                   : std::nullopt;
    }

    Findings run() &&
    {
        bool isProven = seed(m_plain);
        m_control.report(0.25);
        if (m_entries.empty() || m_control.isStopped())
            return {};
        if (m_brief.freedom.batch && !isGlance() && !(isProven && isForGivenLoad()) &&
            gains([&] { tryChunks(); })) {
            Recipe base = m_plain;
            base.techniques.chunkTokens = best().recipe.techniques.chunkTokens;
            isProven = seed(base);
        }
        if (m_space.service().workload.hasConversations() && m_brief.freedom.parallelism &&
            !isProven)
            polish();
        for (int round = 0; round < mostRounds && isThorough() && !isProven; ++round) {
            m_control.report(0.3 + 0.1 * round);
            if (!gains([&] { climb(); }))
                break;
        }
        m_control.report(0.6);
        // Caps can move the bottleneck, and with it the best chunk.
        if (m_brief.freedom.caps && gains([&] { tryCaps(); }) && m_brief.freedom.batch &&
            isThorough())
            tryChunks();
        tryRivals();
        m_control.report(1);
        return findings(best());
    }

private:
    bool isThorough() const { return m_brief.effort <= Effort::UntilItHolds; }
    bool isGlance() const { return m_brief.effort == Effort::Glance; }
    bool isForGivenLoad() const { return m_brief.effort == Effort::UntilItHolds; }

    bool isDone() const
    {
        return !m_entries.empty() &&
               (m_control.isStopped() ||
                (m_brief.effort == Effort::UntilItHolds && best().trial.standing.meetsTargets()));
    }
    const Entry& best() const { return m_entries[m_best]; }
    const ServiceResult& resultOf(const Entry& entry) const
    {
        return entry.trial.evaluation.services[m_space.serviceIndex()];
    }

    template <typename Step>
    bool gains(Step&& step)
    {
        const size_t before = m_best;
        step();
        return m_best != before;
    }

    /// Every departure from the plain recipe must earn its keep. A pin or a cap, which would stay
    /// in force through later edits, must gain more than the solvers' noise.
    double handicapOf(const Recipe& recipe) const
    {
        return (recipe.pinned == m_plain.pinned ? 0 : Merit::noise) +
               (recipe.caps == m_plain.caps ? 0 : Merit::noise) +
               (recipe.techniques == m_plain.techniques ? 0 : Merit::noise / 2);
    }

    const Entry* find(const Recipe& recipe) const
    {
        const auto found = std::ranges::find(m_entries, recipe, &Entry::recipe);
        return found == m_entries.end() ? nullptr : &*found;
    }

    void tryAll(const QList<Recipe>& recipes)
    {
        const size_t first = m_entries.size();
        if (isDone())
            return;
        for (const Recipe& recipe : recipes)
            if (!find(recipe))
                m_entries.push_back({recipe, {.standing = {.errors = INT_MAX}}});
        JobControl{m_control.stop}.forEach(
            static_cast<qsizetype>(m_entries.size() - first), [&](qsizetype index) {
                auto& [recipe, trial] = m_entries[first + index];
                trial = trialOf(m_space.designOf(recipe), m_space.catalog(), m_brief.goal,
                                m_control.stop);
                trial.standing.score -= handicapOf(recipe);
            });
        for (size_t index = first; index < m_entries.size(); ++index)
            if (m_entries[index].trial.standing.beats(best().trial.standing))
                m_best = index;
    }

    /// Tries the best recipe with `change(recipe, value)` for each of `values`.
    template <typename Values, typename Change>
    void vary(const Values& values, Change&& change)
    {
        QList<Recipe> recipes;
        for (const auto& value : values)
            change(recipes.emplace_back(best().recipe), value);
        tryAll(recipes);
    }

    /// True if nothing that promises no more than `most` can beat the best, or carry the load.
    bool rulesOut(double most) const
    {
        const Goal& goal = m_brief.goal;
        if (const Load& load = m_space.service().load; isForGivenLoad())
            return most < (goal.countsUsers ? load.users : load.requestsPerS);
        if ((goal.worth && isThorough()) || goal.ordeals || !runsAtCapacity(m_space.service()) ||
            !best().trial.standing.meetsTargets())
            return false;
        const OperatingPoint& point = *resultOf(best()).point;
        return most <= (goal.countsUsers ? point.people : point.requestsPerS) * (1 + Merit::noise);
    }

    /// Branch and bound: evaluates the prospects in order, with the layouts that the engine chooses
    /// and with those that they promise. True if that shows that no recipe can do better.
    bool seed(const Recipe& base)
    {
        const QList<Prospect>& prospects = m_prospects = prospectsOf(
            m_space, base, m_drafts, m_depth.prospects, m_brief.goal.countsUsers, m_control.stop);
        std::array<bool, 2> hasKind{};
        QList<Prospect> next;
        for (const Prospect& prospect : prospects) {
            const bool isFirstOfKind =
                !std::exchange(hasKind[prospect.recipe.arrangement.aggregated ? 1 : 0], true);
            if ((isFirstOfKind && !isGlance()) || m_entries.empty() || !rulesOut(prospect.most))
                next.append(prospect);
            if (next.size() == m_depth.atOnce)
                tryProspects(std::exchange(next, {}));
        }
        tryProspects(next);
        return !prospects.isEmpty() && !m_control.isStopped() && rulesOut(prospects.first().most);
    }

    void tryProspects(const QList<Prospect>& prospects)
    {
        QList<Recipe> recipes = mapped(prospects, &Prospect::recipe);
        tryAll(recipes);
        if (!m_brief.freedom.parallelism || isDone())
            return;
        recipes.clear();
        for (const Prospect& prospect : prospects)
            if (!rulesOut(prospect.most) &&
                layoutsOf(resultOf(*find(prospect.recipe))) != prospect.layouts)
                recipes.emplace_back(prospect.recipe).pinned = prospect.layouts;
        tryAll(recipes);
    }

    void tryRivals()
    {
        QList<Arrangement> seen;
        QList<Recipe> recipes;
        for (const Prospect& prospect : std::as_const(m_prospects))
            if (seen.size() < m_brief.rivals && !seen.contains(prospect.recipe.arrangement)) {
                seen.append(prospect.recipe.arrangement);
                recipes.append(prospect.recipe);
            }
        tryAll(recipes);
    }

    /// No higher than the default, which is the most that servers choose themselves.
    static QList<int> chunkSizes()
    {
        QList<int> chunks;
        for (int tokens = Techniques().chunkTokens; tokens >= leastChunkTokens; tokens /= 2)
            chunks.append(tokens);
        return chunks;
    }

    void tryChunks()
    {
        vary(chunkSizes(),
             [](Recipe& recipe, int tokens) { recipe.techniques.chunkTokens = tokens; });
    }

    /// The bounds say little about conversations, whose tails keep pools far from full. Choosing
    /// layouts takes most of the time of an evaluation, so this mostly keeps them pinned.
    void polish()
    {
        Recipe even = best().recipe;
        even.pinned = m_plain.pinned;
        even.arrangement.aggregated = m_space.service().phases != Phases::Both;
        if (m_brief.freedom.batch)
            even.techniques.chunkTokens = 2 * leastChunkTokens;
        if (m_drafts.size() > 1)
            even.techniques.draftTokens = mostDraftTokens - 1;
        QList<Recipe> starts;
        for (const double share :
             even.arrangement.aggregated ? QList<double>() : QList{0.5, 0.65, 0.78}) {
            Recipe& start = starts.emplace_back(even);
            for (size_t lot = 0; lot < m_space.lots().size(); ++lot)
                start.arrangement.prefillTrays[lot] = qRound(share * m_space.lots()[lot].trays());
        }
        tryAll(starts);

        const auto pinned = [this](auto change) {
            return [=, pins = layoutsOf(resultOf(best()))](Recipe& recipe, int value) {
                recipe.pinned = pins;
                change(recipe, value);
            };
        };
        const auto step = [&] {
            vary(m_drafts,
                 pinned([](Recipe& recipe, int draft) { recipe.techniques.draftTokens = draft; }));
            if (m_brief.freedom.batch)
                vary(chunkSizes(), pinned([](Recipe& recipe, int tokens) {
                         recipe.techniques.chunkTokens = tokens;
                     }));
            for (size_t lot = 0;
                 lot < m_space.lots().size() && !best().recipe.arrangement.aggregated; ++lot) {
                const int trays = m_space.lots()[lot].trays();
                vary(std::array{-4, -2, -1, 1, 2, 4}, pinned([=](Recipe& recipe, int steps) {
                         int& count = recipe.arrangement.prefillTrays[lot];
                         count = std::clamp(count + steps * std::max(1, trays / scannedCounts), 0,
                                            trays);
                     }));
            }
            tryLayouts();
        };
        for (int round = 0; round < (isGlance() ? 2 : mostRounds) && !isDone() &&
                            best().trial.evaluation.runs() && gains(step);
             ++round) {
        }
    }

    void tryLayouts()
    {
        vary(proposeLayouts(best().trial.design, m_space.catalog(), m_space.serviceIndex(),
                            m_brief.goal),
             [](Recipe& recipe, const QList<PinnedLayout>& pins) { recipe.pinned = pins; });
    }

    /// Goes along each coordinate in turn, for goals and limits that the bounds say little about.
    void climb()
    {
        for (size_t lot = 0; lot < m_space.lots().size(); ++lot)
            scanLot(lot);
        vary(m_drafts, [](Recipe& recipe, int draft) { recipe.techniques.draftTokens = draft; });
        if (!best().trial.evaluation.runs() || isDone())
            return;
        if (m_brief.freedom.parallelism) {
            tryLayouts();
            // The engine chooses layouts at full clock, which under a limit may not suit the next
            // split.
            moveOneTray(layoutsOf(resultOf(best())));
        }
        if (m_brief.freedom.batch)
            tryBatchLimits();
    }

    /// Stranding makes the result jump from one count to the next, so all counts are tried.
    void scanLot(size_t index)
    {
        const QList<const Entry*> ranked = rankedEntries();
        const auto leader = std::ranges::find(
            ranked, false, [](const Entry* entry) { return entry->recipe.arrangement.aggregated; });
        if (leader == ranked.end())
            return;
        const Lot& lot = m_space.lots()[index];
        const auto scan = [&](Recipe recipe, const std::vector<int>& counts) {
            recipe.pinned = m_plain.pinned;
            QList<Recipe> recipes;
            for (const int count : counts)
                recipes.emplace_back(recipe).arrangement.prefillTrays[index] =
                    std::clamp(count, 0, lot.trays());
            tryAll(recipes);
        };
        const Recipe& start = (*leader)->recipe;
        scan(start, prefillCounts(lot, start.arrangement.spread, scannedCounts));
        for (int step = lot.trays() / scannedCounts;
             step > 0 && !best().recipe.arrangement.aggregated; step /= 2) {
            const int count = best().recipe.arrangement.prefillTrays[index];
            scan(best().recipe, {count - step, count + step});
        }
    }

    /// A fixed number of users decode faster if some of them wait their turn.
    void tryBatchLimits()
    {
        const Service& service = m_space.service();
        const ServiceResult& result = resultOf(best());
        if (service.load.kind != LoadKind::Users || !result.point || result.point->meetsTargets)
            return;
        double batch = 0;
        for (const PoolResult& pool : result.pools)
            batch = std::max(batch, pool.batchPerWorker / pool.layout.data / pool.layout.pipeline);
        vary(std::array{0.97, 0.94, 0.9, 0.85, 0.8, 0.7, 0.6, 0.5},
             [&](Recipe& recipe, double share) {
                 recipe.techniques.maxBatchPerRank = std::max(1, static_cast<int>(batch * share));
             });
    }

    void tryCaps()
    {
        // Under the dynamic policy the engine already shares out the watts of a limit that binds.
        const bool lightsMore = m_space.design().site.policy == PowerPolicy::Static &&
                                !best().trial.evaluation.bindingLimits.isEmpty();
        if (!best().trial.evaluation.runs() || (!m_brief.goal.worth && !lightsMore))
            return;
        const QList<CapScope> scopes = roleScopes(m_space.catalog(), best().trial.evaluation);
        if (m_brief.goal.worth)
            tryProposedCaps();
        if (lightsMore) {
            vary(std::array{0.0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9},
                 [&](Recipe& recipe, double share) {
                     for (const CapScope& scope : scopes)
                         setCap(recipe, *scope.role, scope.capsW,
                                std::lerp(scope.capsW.min, scope.capsW.max, share));
                 });
            tryStaticCaps(wholeScope(scopes).capsW);
        }
        m_control.report(0.8);
        if (!isThorough())
            return;
        for (const double share : lightsMore ? QList{0.1, 0.05, 0.02} : QList{0.02})
            for (int round = 0; round < mostRounds && gains([&] { nudgeCaps(share); }); ++round)
                moveOneTray(m_plain.pinned);
    }

    void moveOneTray(const QList<PinnedLayout>& pins)
    {
        if (best().recipe.arrangement.aggregated)
            return;
        for (size_t lot = 0; lot < m_space.lots().size(); ++lot)
            vary(std::array{-1, 1}, [&](Recipe& recipe, int step) {
                int& count = recipe.arrangement.prefillTrays[lot];
                count = std::clamp(count + step, 0, m_space.lots()[lot].trays());
                recipe.pinned = pins;
            });
    }

    /// For each of `starts`, each cap of decode with the highest of prefill that
    /// keeps as many trays on as now, or one more, or as many as any caps can.
    void shareReservation(Range capsW, const QList<double>& decodeCapsW, QList<Recipe> starts)
    {
        const double powered = poweredTrays(m_space, best().recipe);
        QList<Recipe> recipes;
        for (Recipe& recipe : starts) {
            for (const Role role : workingRoles)
                if ((role == Role::Both) == recipe.arrangement.aggregated)
                    setCap(recipe, role, capsW, capsW.min);
            const double most = poweredTrays(m_space, recipe);
            const bool isAggregated = recipe.arrangement.aggregated;
            const Role free =
                isAggregated ? effectiveRole(Role::Both, m_space.service().phases) : Role::Prefill;
            for (const double trays :
                 std::set{std::min(powered, most), std::min(powered + 1, most), most})
                for (const double decodeW : isAggregated ? QList{0.0} : decodeCapsW) {
                    if (!isAggregated)
                        setCap(recipe, Role::Decode, capsW, decodeW);
                    if (const auto fitted = withHighestCap(m_space, recipe, free, capsW, trays))
                        recipes.append(*fitted);
                }
        }
        tryAll(recipes);
    }

    void tryStaticCaps(Range capsW)
    {
        QList<Recipe> starts{best().recipe};
        for (const Prospect& prospect : std::as_const(m_prospects))
            if (starts.size() <= m_depth.capFinalists &&
                std::ranges::count(starts, prospect.recipe.arrangement, &Recipe::arrangement) == 0)
                starts.append(prospect.recipe);
        constexpr int parts = 4;
        double stepW = (capsW.max - capsW.min) / parts;
        QList<double> decodeCapsW;
        for (int part = 0; part <= parts; ++part)
            decodeCapsW.append(capsW.min + part * stepW);
        shareReservation(capsW, decodeCapsW, starts);
        for (int round = 0; round < parts && isThorough(); ++round) {
            const double nowW = best().recipe.caps[capPlaceOf(Role::Decode)].value_or(capsW.max);
            stepW /= 2;
            shareReservation(capsW, {nowW - stepW, nowW + stepW}, {best().recipe});
        }
    }

    void tryProposedCaps()
    {
        QList<const Entry*> starts = rankedEntries();
        starts.resize(std::min(starts.size(), m_depth.capStarts));
        std::vector<std::pair<Standing, Recipe>> proposed(starts.size(), {{INT_MAX}, {}});
        JobControl{m_control.stop}.forEach(starts.size(), [&](qsizetype index) {
            const auto& [recipe, trial] = *starts.at(index);
            if (const auto proposal = proposeCaps(withLayoutsPinned(trial.design, trial.evaluation),
                                                  m_space.catalog(), m_brief.goal)) {
                proposed[index] = {proposal->standing, recipe};
                proposed[index].second.caps = proposal->caps;
            }
        });
        std::ranges::stable_sort(proposed, &Standing::beats, &std::pair<Standing, Recipe>::first);
        QList<Recipe> recipes;
        for (const auto& [standing, recipe] : proposed)
            if (standing.errors == 0 && recipes.size() < m_depth.capFinalists)
                recipes.append(recipe);
        tryAll(recipes);
    }

    /// Moves each role's cap up and down by a share of its TDP, and all of them together.
    void nudgeCaps(double share)
    {
        const QList<CapScope> scopes = roleScopes(m_space.catalog(), best().trial.evaluation);
        QList<QList<CapScope>> moved{scopes};
        for (const CapScope& scope : scopes)
            moved.append({scope});
        QList<Recipe> recipes;
        for (const QList<CapScope>& together : std::as_const(moved))
            for (const double step : {-share, share}) {
                Recipe& recipe = recipes.emplace_back(best().recipe);
                for (const CapScope& scope : together)
                    setCap(recipe, *scope.role, scope.capsW,
                           recipe.caps[capPlaceOf(*scope.role)].value_or(scope.capsW.max) +
                               step * scope.capsW.max);
            }
        tryAll(recipes);
    }

    QList<const Entry*> rankedEntries() const
    {
        QList<const Entry*> ranked;
        for (const Entry& entry : m_entries)
            if (entry.trial.evaluation.runs() || &entry == &best())
                ranked.append(&entry);
        std::ranges::stable_sort(ranked, &Standing::beats,
                                 [](const Entry* entry) { return entry->trial.standing; });
        return ranked;
    }

    Findings findings(const Entry& winner) const
    {
        Findings found{{winner.trial}, static_cast<int>(m_entries.size())};
        QList<Arrangement> seen{winner.recipe.arrangement};
        for (const Entry* entry : rankedEntries())
            if (!seen.contains(entry->recipe.arrangement)) {
                seen.append(entry->recipe.arrangement);
                found.trials.append(entry->trial);
            }
        return found;
    }

    const RecipeSpace& m_space;
    const Brief& m_brief;
    const JobControl& m_control;
    Recipe m_plain;
    Depth m_depth;
    QList<int> m_drafts; ///< the design's own first
    QList<Prospect> m_prospects;
    std::deque<Entry> m_entries; ///< they stay put as it grows
    size_t m_best = 0;
};

} // namespace

Trial trialOf(const Design& design, const Catalog& catalog, const Goal& goal,
              const std::stop_token& stop)
{
    Trial trial{design, evaluateWithoutCurves(design, catalog, stop)};
    trial.standing = goal.standingOf(design, catalog, trial.evaluation);
    return trial;
}

void rank(QList<Trial>& trials)
{
    std::ranges::stable_sort(trials, &Standing::beats, &Trial::standing);
}

Findings searchService(const Design& design, const Catalog& catalog, qsizetype service,
                       const Brief& brief, const JobControl& control)
{
    const RecipeSpace space(design, catalog, service);
    if (space.lots().empty())
        return {};
    if (brief.effort == Effort::Glance && brief.freedom.parallelism && !brief.goal.worth &&
        space.service().workload.hasConversations()) {
        Design unlimited = design;
        for (const Id rack : rackIds(design))
            tree::rack(unlimited, rack)->powerLimitW.reset();
        const RecipeSpace free(unlimited, catalog, service);
        if (const std::optional<Recipe> found = Search(free, brief, control).glanceWithoutBounds())
            if (const std::optional<Findings> adapted = Search(space, brief, control).adapt(*found))
                return *adapted;
    }
    return Search(space, brief, control).run();
}

} // namespace rackwright
