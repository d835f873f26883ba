#include "core/studies/capacity/confirmation.h"

#include "core/engine/search/merit.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/capacity/tail_check.h"

namespace rackwright {
namespace {

constexpr int mostChecks = 5;
constexpr qsizetype mostServicesTogether = 4;
/// Hardware that falls short grows by at least this much, so that it does not fail by chance again.
constexpr double leastGrowth = 1.01;

} // namespace

Shortlist confirmed(Shortlist list, const Catalog& catalog, const JobControl& control)
{
    double growth = 1;
    for (int round = 0; round < mostChecks && !list.candidates.isEmpty() && !control.isStopped();
         ++round) {
        Candidate& best = list.candidates.first();
        if (best.heldShare || !best.standing.meetsTargets())
            break;
        const double done = 1 - std::exp2(-round);
        const JobControl part = control.part(done, (1 + done) / 2);
        best.heldShare =
            best.design.services.size() > mostServicesTogether
                ? heldShareApart(best.design, catalog, part)
                : checkTail(best.design, catalog, {}, Redundancy::None, part).heldShare();
        const double share = best.heldShare.value_or(1);
        if (share == 1)
            break;
        const bool isLast = round == mostChecks - 1;
        if (best.origin && share > 0 && !isLast) {
            growth *= leastGrowth / share;
            best = sizedFor(best, growth, catalog, list.redundancy, control.stop);
        } else if (share > 0 && std::ranges::all_of(best.design.services, runsAtCapacity)) {
            best.standing.score += std::log(share);
        } else {
            best.standing.addMiss(best.design.services.first().priority, 1 - share, false);
        }
        const Design was = best.design;
        if (best.origin)
            std::ranges::stable_sort(list.candidates, isSmaller);
        else
            std::ranges::stable_sort(list.candidates, [](const Candidate& a, const Candidate& b) {
                return a.isFaster != b.isFaster ? b.isFaster : a.standing.beats(b.standing);
            });
        growth = list.candidates.first().design == was ? growth : 1;
    }
    list.annotate(catalog);
    list.addOdds(catalog);
    return list;
}

} // namespace rackwright
