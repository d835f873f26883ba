#include "core/studies/capacity/portions.h"

#include "core/design/lookup.h"
#include "core/studies/optimiser/site_plan.h"

#include <numeric>

namespace rackwright {

Design smallestPart(Design design)
{
    int common = 0;
    forEachRack(design, [&](const Location& at) { common = std::gcd(common, at.block->copies); });
    for (PowerGroup& group : design.site.groups)
        for (Block& block : group.blocks)
            block.copies /= common;
    return design;
}

QList<QList<Id>> likeTrays(const Design& design, bool byRoles)
{
    QList<Location> firsts;
    QList<QList<Id>> kinds;
    forEachTray(design, [&](const Location& at) {
        if (at.tray->roles.isEmpty())
            return;
        const qsizetype kind =
            std::ranges::find_if(std::as_const(firsts),
                                 [&](const Location& first) {
                                     return first.block == at.block &&
                                            first.tray->specId == at.tray->specId &&
                                            (!byRoles || first.tray->roles == at.tray->roles);
                                 }) -
            firsts.cbegin();
        if (kind == firsts.size()) {
            firsts.append(at);
            kinds.emplace_back();
        }
        kinds[kind].append(at.tray->id);
    });
    return kinds;
}

int trayCount(const Design& design)
{
    qsizetype most = 0;
    for (const QList<Id>& kind : likeTrays(design, false))
        most = std::max(most, kind.size());
    return static_cast<int>(most);
}

Design firstTrays(const Design& design, int trays)
{
    const int all = trayCount(design);
    QList<Id> gone;
    for (const QList<Id>& kind : likeTrays(design, false))
        gone += kind.mid((kind.size() * trays + all - 1) / all);
    return withoutTrays(design, gone);
}

QList<int> blockFactors(const Design& design)
{
    // The optimiser tries every split of up to so many trays.
    constexpr qsizetype mostTrays = 72;
    // Each kind of chip in a tray has its own split, and they are tried in combination.
    qsizetype trays = 0;
    forEachTray(design, [&](const Location& at) {
        trays += at.tray->roles.size() * at.tray->roles.size();
    });
    QList<int> factors{1, 2, 3, 4, 6, 8};
    factors.removeIf([&](int factor) { return factor > 1 && factor * trays > mostTrays; });
    return factors;
}

} // namespace rackwright
