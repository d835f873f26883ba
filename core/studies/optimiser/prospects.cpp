#include "core/studies/optimiser/prospects.h"

#include "core/design/speech.h"
#include "core/studies/optimiser/pool_rating.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr int mostCounts = 72;
/// With several lots, each gets fewer counts so that their product stays near this.
constexpr double mostArrangements = 20'000;

/// One way to use a lot, with the ratings of its pools for each draft.
struct Use {
    int prefillTrays = Arrangement::spare;
    std::map<Role, std::vector<std::vector<PoolRating>>> pools;
};

/// The uses of every lot in one kind of arrangement.
struct Family {
    bool aggregated = false;
    bool spread = false;
    std::vector<std::vector<Use>> lots;
};

/// A design's pools, with everything switched on.
struct Installed {
    Installed(Design built, const Catalog& catalog)
        : design(std::move(built)), inventory(design, catalog),
          deployment(inventory, everythingPowered(inventory))
    {
    }

    Design design;
    Inventory inventory;
    Deployment deployment;
};

class Prospector {
public:
    Prospector(const RecipeSpace& space, const Recipe& base, const QList<int>& drafts,
               bool countsUsers)
        : m_space(space), m_base(base), m_countsUsers(countsUsers)
    {
        for (const int draft : drafts) {
            Service& variant = m_variants.emplace_back(space.service());
            if (const auto& encoder = space.catalog().model(variant.modelId).encoder)
                variant.workload = asPrompts(variant.workload, *encoder);
            variant.techniques = base.techniques;
            variant.techniques.draftTokens = draft;
            if (countsUsers && !isOpenLoop(variant))
                variant.targets.headroom.reset();
        }
        m_families.push_back({.aggregated = true});
        if (space.service().phases == Phases::Both) {
            m_families.emplace_back();
            if (std::ranges::any_of(space.lots(),
                                    [](const Lot& lot) { return !lot.spread.empty(); }))
                m_families.push_back({.spread = true});
        }
    }

    void rateLot(size_t lot, const std::stop_token& stop)
    {
        const auto lots = static_cast<double>(m_space.lots().size());
        const int counts =
            std::clamp(static_cast<int>(std::pow(mostArrangements, 1 / lots)) - 2, 1, mostCounts);
        const Installed whole(alone(lot, m_families.front(), 0), m_space.catalog());
        PoolRater rater(
            m_variants, whole.deployment,
            *std::ranges::find(whole.deployment.pools, m_space.serviceIndex(), &Pool::service),
            m_countsUsers);
        for (Family& family : m_families) {
            std::vector<Use>& uses = family.lots.emplace_back();
            for (const int prefill :
                 family.aggregated ? std::vector{0}
                                   : prefillCounts(m_space.lots()[lot], family.spread, counts)) {
                Use& use = uses.emplace_back(Use{prefill});
                if (stop.stop_requested())
                    continue;
                const Installed part(alone(lot, family, prefill), m_space.catalog());
                for (const Pool& pool : part.deployment.pools)
                    if (pool.service == m_space.serviceIndex())
                        use.pools[pool.job.role] = rater.rate(part.deployment, pool);
            }
            // A lot that cannot help would stop the others, or slow them.
            if (lots > 1)
                uses.emplace_back();
        }
    }

    QList<Prospect> best(qsizetype count) const
    {
        std::vector<Pick> picks;
        for (const Family& family : m_families)
            addPicks(picks, family);
        std::ranges::stable_sort(picks, std::greater{}, &Pick::most);
        QList<Prospect> prospects;
        std::array<bool, 2> seen{};
        for (const Pick& pick : picks)
            if (!std::exchange(seen[pick.family->aggregated ? 1 : 0], true) ||
                prospects.size() < count)
                prospects.append(prospectOf(pick));
        return prospects;
    }

private:
    struct Pick {
        const Family* family = nullptr;
        qint64 number = 0; ///< has a digit for the use of each lot
        qsizetype variant = 0;
        size_t slowness = 0; ///< which of the ratings of each pool, or its last
        double most = 0;

        const PoolRating& among(const std::vector<PoolRating>& ratings) const
        {
            return ratings[std::min(slowness, ratings.size() - 1)];
        }
    };

    /// Without drafting, which leaves the most layouts room for their weights.
    Design alone(size_t lot, const Family& family, int prefill) const
    {
        Recipe recipe = m_base;
        recipe.techniques.draftTokens = 0;
        recipe.arrangement = {family.aggregated,
                              std::vector(m_space.lots().size(), Arrangement::spare),
                              family.spread};
        recipe.arrangement.prefillTrays[lot] = prefill;
        return m_space.designOf(recipe);
    }

    template <typename Visitor>
    static void forEachUse(const Pick& pick, Visitor&& visit)
    {
        qint64 digits = pick.number;
        for (size_t lot = 0; lot < pick.family->lots.size(); ++lot) {
            const std::vector<Use>& uses = pick.family->lots[lot];
            visit(lot, uses[digits % std::ssize(uses)]);
            digits /= std::ssize(uses);
        }
    }

    /// 0 if a pool has no layout, or none is that slow.
    double boundOf(const Pick& pick) const
    {
        std::array<PoolRating, 4> byRole{};
        bool fits = true;
        bool isNew = false;
        forEachUse(pick, [&](size_t, const Use& use) {
            for (const auto& [role, byVariant] : use.pools) {
                const std::vector<PoolRating>& ratings = byVariant[pick.variant];
                fits = fits && !ratings.empty();
                isNew = isNew || pick.slowness < ratings.size();
                if (!fits)
                    return;
                byRole[qToUnderlying(role)].requestsPerS += pick.among(ratings).requestsPerS;
                byRole[qToUnderlying(role)].users += pick.among(ratings).users;
            }
        });
        if (!fits || !isNew)
            return 0;
        if (pick.family->aggregated) {
            const PoolRating only = std::ranges::max(byRole, {}, &PoolRating::requestsPerS);
            return m_countsUsers ? only.users : only.requestsPerS;
        }
        const PoolRating& decode = byRole[qToUnderlying(Role::Decode)];
        const double rate =
            std::min(byRole[qToUnderlying(Role::Prefill)].requestsPerS, decode.requestsPerS);
        if (!m_countsUsers || rate < PoolRating::missing)
            return rate;
        // Those who do not decode wait for their first token, or pause.
        const Service& service = m_space.service();
        return rate * (decode.users / decode.requestsPerS + meanPauseS(service.workload) +
                       service.targets.ttftS.value_or(ranges::ttftTargetS.max));
    }

    void addPicks(std::vector<Pick>& picks, const Family& family) const
    {
        double arrangements = 1;
        for (const std::vector<Use>& uses : family.lots)
            arrangements *= static_cast<double>(uses.size());
        const auto end = static_cast<qint64>(std::min(arrangements, 4 * mostArrangements));
        for (qsizetype variant = 0; variant < m_variants.size(); ++variant)
            for (qint64 number = 0; number < end; ++number)
                for (Pick pick{&family, number, variant}; (pick.most = boundOf(pick)) > 0;
                     ++pick.slowness)
                    picks.push_back(pick);
    }

    Prospect prospectOf(const Pick& pick) const
    {
        Prospect prospect{m_base, pick.most};
        prospect.recipe.techniques = m_variants[pick.variant].techniques;
        Arrangement& arrangement = prospect.recipe.arrangement;
        arrangement = {pick.family->aggregated, {}, pick.family->spread};
        std::map<std::pair<Role, QString>, PoolRating> largest; // lots of one chip share a pool
        forEachUse(pick, [&](size_t lot, const Use& use) {
            arrangement.prefillTrays.push_back(use.prefillTrays);
            for (const auto& [role, ratings] : use.pools)
                if (PoolRating& known = largest[{role, m_space.lots()[lot].acceleratorId}];
                    pick.among(ratings[pick.variant]).requestsPerS > known.requestsPerS)
                    known = pick.among(ratings[pick.variant]);
        });
        for (const auto& [pool, rating] : largest)
            prospect.layouts.append({pool.first, pool.second, rating.layout});
        return prospect;
    }

    const RecipeSpace& m_space;
    const Recipe& m_base;
    bool m_countsUsers;
    QList<Service> m_variants;
    std::vector<Family> m_families;
};

} // namespace

QList<Prospect> prospectsOf(const RecipeSpace& space, const Recipe& base, const QList<int>& drafts,
                            qsizetype count, bool countsUsers, const std::stop_token& stop)
{
    Prospector prospector(space, base, drafts, countsUsers);
    for (size_t lot = 0; lot < space.lots().size(); ++lot)
        prospector.rateLot(lot, stop);
    return prospector.best(count);
}

std::vector<int> prefillCounts(const Lot& lot, bool spread, int most)
{
    // Steps keep to whole domains, or to one tray in each, where there are enough of those.
    int step = (lot.trays() + most - 1) / most;
    const int whole = spread ? lot.domains : lot.trays() / lot.domains;
    if (step > 1 && lot.trays() / whole >= (spread ? 2 : most / 2))
        step = (step + whole - 1) / whole * whole;
    std::vector<int> counts;
    for (int count = 0; count < lot.trays(); count += step)
        counts.push_back(count);
    counts.push_back(lot.trays());
    return counts;
}

} // namespace rackwright
