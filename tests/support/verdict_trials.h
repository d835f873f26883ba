#pragma once

#include "core/calibration/error_parts.h"
#include "core/calibration/held_out_file.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/design/lookup.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/odds/odds.h"
#include "tests/support/searches.h"
#include "tests/support/seeded_designs.h"

// Trials of the three verdicts. The tests run a few of each, and verdict_benchmark many.

namespace rackwright::test {

/// 0 unless the design meets its targets.
inline double heldRequestsPerS(const Design& design)
{
    const Evaluation result = evaluateWithoutCurves(design, catalog());
    return result.runs() && result.total->meetsTargets ? result.total->requestsPerS : 0;
}

/// For each change that must not lose anything, what the better design serves over the worse.
inline QMap<QString, double> gainsFromBetterTerms(int seed)
{
    // A faster or larger network draws more, which is no better term under a budget.
    const Design design = withPortWattsOf(seededDesign(seed), catalog(), 1);
    const Evaluation given = evaluateWithoutCurves(design, catalog());
    if (!given.runs() || !given.total->meetsTargets)
        return {};
    const double served = given.total->requestsPerS;
    const auto servedWith = [&](const std::function<void(Design&, Service&)>& change) {
        Design changed = design;
        change(changed, changed.services.first());
        return heldRequestsPerS(changed);
    };
    const double step = 1.05 + 0.1 * (seed % 4);
    QMap<QString, double> gains{
        {"a looser TTFT", servedWith([&](Design&, Service& own) {
                              own.targets.ttftS = step * own.targets.ttftS.value_or(1);
                          }) / served},
        {"a lower speed", servedWith([&](Design&, Service& own) {
                              own.targets.tokensPerSPerUser =
                                  own.targets.tokensPerSPerUser.value_or(1) / step;
                          }) / served},
        {"twice the copies", servedWith([](Design& all, Service&) {
                                 all = timesCopies(all, 2);
                                 if (all.site.powerLimitW)
                                     *all.site.powerLimitW *= 2;
                             }) / served /
                                 2},
        {"a faster link", served / servedWith([](Design& all, Service&) {
                              all.network.fabric.oversubscription = 4;
                              all.network.fabric.nicGbitPerS = 100;
                          })}};
    if (!design.services.first().workload.hasConversations())
        gains["a shorter prompt"] = served / servedWith([&](Design&, Service& own) {
                                        own.workload.inputTokens =
                                            qRound(step * own.workload.inputTokens);
                                    });
    if (design.site.acceleratorCapW)
        gains["a higher cap"] =
            servedWith([](Design& all, Service&) { *all.site.acceleratorCapW *= 1.04; }) / served;
    else if (seed % 3 == 0)
        for (const PowerPolicy policy : {PowerPolicy::Static, PowerPolicy::Dynamic}) {
            const bool isStatic = policy == PowerPolicy::Static;
            double& least = gains[isStatic ? "more static power" : "more dynamic power"] = 1;
            double most = 0;
            for (int tenths = 5; tenths <= 10; ++tenths) {
                const double held = servedWith([&](Design& all, Service&) {
                    all.site.policy = policy;
                    all.site.powerLimitW =
                        tenths / 10.0 *
                        (isStatic ? given.total->provisionedW : given.total->drawnW);
                });
                most = std::max(most, held);
                least = most > 0 ? std::min(least, held / most) : least;
            }
        }
    return gains;
}

inline Design sizedForUsers(const Design& job, const QString& system, int users)
{
    return sizeForDemand(job, catalog(), {{0, {}, {system}}, false, {LoadKind::Users, 1.0 * users}})
        .candidates.first()
        .design;
}

inline double acceleratorsOf(const Design& design)
{
    return evaluateWithoutCurves(design, catalog()).poweredAccelerators;
}

inline double racksOf(const Design& design)
{
    return rackCount(design);
}

/// Whether copies of `smaller` serve the load of `answer` in under `share` of its size.
inline bool isBeatenByCopies(const Design& answer, const Design& smaller,
                             double (*sizeOf)(const Design&), double share = 1)
{
    const int copies = qCeil(share * sizeOf(answer) / sizeOf(smaller)) - 1;
    if (copies < 1 || copies > mostCopies(smaller))
        return false;
    Design repeated = timesCopies(smaller, copies);
    repeated.services.first().load = answer.services.first().load;
    return holdsTargets(repeated);
}

/// The fewest trays of the system, in one block, that serve the users in any split at any MTP.
inline int fewestTraysByTrial(const Design& job, const QString& system, int users, int mostTrays)
{
    Design whole = withSystem(vacantSite(job, 0), catalog(), system, {}, {.hosts = true});
    whole =
        withUsers(withLargerBlocks(whole, qCeil(1.0 * mostTrays /
                                                static_cast<double>(computeTrays(whole).size()))),
                  users);
    for (int trays = 1; trays < mostTrays; ++trays) {
        const Design part = withoutTrays(whole, computeTrays(whole).mid(trays));
        for (int prefill = 0; prefill < trays; ++prefill)
            for (int drafts = 0; drafts <= 3; ++drafts) {
                Design each = prefill == 0 ? withRole(part, computeTrays(part), Role::Both)
                                           : withSplit(part, prefill);
                each.services.first().techniques.draftTokens = drafts;
                if (holdsTargets(each))
                    return trays;
            }
    }
    return mostTrays;
}

struct PairRecord {
    int pairs = 0;
    double meanChance = 0;
    double shareRight = 0;
};

/// Of the pairs of held-out runs on one job, from different series, whose leader in throughput per
/// accelerator is given a chance within `chances`.
inline PairRecord recordOfOdds(HoldOut kind, Range chances)
{
    struct Entry {
        QString job;
        QString series;
        Uncertain predicted;
        double measured = 0;
    };
    const QHash<QString, RunFigures> heldOut = shippedHeldOut(kind);
    QList<Entry> entries;
    for (const Run& run : shippedRuns(catalog())) {
        const std::optional<double> predicted = heldOut.value(run.id).outputTokensPerS;
        if (!predicted || !run.measured.outputTokensPerS)
            continue;
        double devices = 0;
        for (const RunPool& pool : run.pools)
            devices += pool.workers * pool.devices;
        const ByErrorPart<QString> labels = labelsOf(run, catalog());
        Entry entry{labels[qToUnderlying(ErrorPart::Job)],
                    run.series,
                    {*predicted / devices},
                    *run.measured.outputTokensPerS / devices};
        for (size_t part = 0; part < labels.size(); ++part)
            entry.predicted.errors[QString::number(part) + labels[part]] =
                shippedErrorParts(kind)[part];
        entries.append(entry);
    }
    PairRecord record;
    for (const Entry& a : std::as_const(entries))
        for (const Entry& b : std::as_const(entries)) {
            if (a.predicted.value <= b.predicted.value || a.job != b.job || a.series == b.series)
                continue;
            if (const double chance = chanceAhead(a.predicted, b.predicted, false);
                chances.contains(chance)) {
                ++record.pairs;
                record.meanChance += chance;
                record.shareRight += a.measured > b.measured ? 1 : 0;
            }
        }
    record.meanChance /= record.pairs;
    record.shareRight /= record.pairs;
    return record;
}

} // namespace rackwright::test
