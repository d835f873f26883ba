#include "core/calibration/plan_check.h"

#include "core/calibration/run_model.h"
#include "core/formats/quantities.h"

namespace rackwright {
namespace {

/// The run whose figure lies farthest outside its range; null if all lie within.
const Run* farthestOut(const PlanCheck& check, const RangeColumn& column)
{
    const Run* farthest = nullptr;
    double most = 1;
    for (const Run& run : check.runs)
        if (const auto range = check.rangeOf(run, column); range && run.measured.*column.figure) {
            const double measured = *(run.measured.*column.figure);
            if (const double beyond = std::max(measured / range->max, range->min / measured);
                beyond > most)
                std::tie(farthest, most) = std::pair(&run, beyond);
        }
    return farthest;
}

QString differenceText(const Run& run, RunFigure figure)
{
    const bool isRate = figure == &RunFigures::outputTokensPerS;
    const auto text = isRate ? numberText : secondsText;
    return Tr::tr("%1 is outside its range: %2 at %3 users, against the planned %4.")
        .arg(isRate                         ? Tr::tr("Throughput")
             : figure == &RunFigures::tpotS ? Tr::tr("TPOT", "in a narrow column")
                                            : Tr::tr("TTFT", "in a narrow column"),
             text(*(run.measured.*figure)), countText(run.service.load.users),
             text(*(run.planned.*figure)));
}

} // namespace

std::optional<Range> PlanCheck::rangeOf(const Run& run, const RangeColumn& column) const
{
    const std::optional<double>& planned = run.planned.*column.figure;
    if (!planned || !bands)
        return std::nullopt;
    const Band band = (*bands).*column.band;
    return Range{*planned * band.low, *planned * band.high};
}

QList<PlanCheck> planChecksOf(const QList<Run>& runs, const Catalog& catalog)
{
    // A design keeps its name while its layout is changed.
    const auto isSamePlan = [](const Run& a, const Run& b) {
        return a.plan == b.plan && a.acceleratorId == b.acceleratorId && a.pools == b.pools &&
               a.service.modelId == b.service.modelId && a.service.software == b.service.software;
    };
    QList<PlanCheck> checks;
    for (const Run& run : runs) {
        if (run.plan.isEmpty() || run.service.load.kind != LoadKind::Users)
            continue;
        const auto known = std::ranges::find_if(
            checks, [&](const PlanCheck& check) { return isSamePlan(check.runs.first(), run); });
        (known != checks.end()
             ? *known
             : checks.emplace_back(PlanCheck{run.plan, {}, RunModel(run, catalog).bands()}))
            .runs.append(run);
    }
    for (PlanCheck& check : checks)
        std::ranges::stable_sort(check.runs, {},
                                 [](const Run& run) { return run.service.load.users; });
    return checks;
}

QStringList planCheckText(const PlanCheck& check)
{
    if (!check.bands)
        return {Tr::tr("These predictions have no known range.")};
    const auto unplanned =
        std::ranges::count_if(check.runs, [](const Run& run) { return !run.planned.tpotS; });
    QStringList sentences;
    if (unplanned > 0)
        sentences.append(Tr::tr("Runs whose server, load or lengths are not those of the launch "
                                "files: %1. The planned figures do not hold for them.")
                             .arg(countText(static_cast<double>(unplanned))));
    if (unplanned == check.runs.size())
        return sentences;
    QList<RunFigure> slower;
    for (const RangeColumn& column : rangeColumns)
        if (const Run* run = farthestOut(check, column)) {
            sentences.append(differenceText(*run, column.figure));
            if (run->measured.*column.figure > run->planned.*column.figure)
                slower.append(column.figure);
        }
    if (sentences.size() == (unplanned > 0 ? 1 : 0))
        return sentences << Tr::tr(
                   "Every measured figure lies within the 80% range of its prediction.");
    if (slower.contains(&RunFigures::tpotS))
        sentences.append(Tr::tr("Decode is slower than planned: check the checkpoint's format, the "
                                "accepted length and the links between ranks."));
    else if (slower.contains(&RunFigures::ttftS))
        sentences.append(
            Tr::tr("Decode keeps up, so look at prefill, the KV transfer and the router."));
    if (!check.runs.first().hasOtherSetup)
        sentences.append(Tr::tr("If the launch was as planned, fit a profile to these runs and "
                                "check the design's targets with it."));
    return sentences;
}

} // namespace rackwright
