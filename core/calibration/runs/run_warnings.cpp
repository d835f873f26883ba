#include "core/calibration/runs/run_warnings.h"

#include "core/catalog/ranges.h"
#include "core/design/speculation.h"
#include "core/formats/quantities.h"

namespace rackwright {
namespace {

/// A request's time by its latencies, over its time by Little's law. The ramp, the drain and a long
/// tail all lower it. In the 1,064 shipped runs that have all three figures it is 0.54 to 1.05.
constexpr Range soundTimeRatio{0.5, 1.1};

/// The served rate over the offered one. A benchmark's drain costs a few percent, and the random
/// arrivals of a short one can add a fifth.
constexpr Range soundServedShare{0.9, 1.5};

/// No server that is worth measuring is this slow, and few give a token in as many milliseconds.
constexpr double longestTpotS = 2;

double timeByLatenciesS(const Run& run)
{
    return run.measured.ttftS.value_or(0) +
           *run.measured.tpotS * (run.service.workload.outputTokens - 1);
}

double servedPerS(const Run& run)
{
    // The throughput of a run of prefill alone is its requests a second.
    const int tokens =
        run.service.phases == Phases::PrefillOnly ? 1 : run.service.workload.outputTokens;
    return *run.measured.outputTokensPerS / tokens;
}

double timeByThroughputS(const Run& run)
{
    return run.service.load.users / servedPerS(run);
}

std::optional<RunWarning> measurementWarning(const Run& run)
{
    const Load& load = run.service.load;
    if (run.measured.tpotS > longestTpotS)
        return RunWarning::WrongUnit;
    if (!run.measured.outputTokensPerS)
        return std::nullopt;
    if (load.kind == LoadKind::RequestRate) {
        const double share = servedPerS(run) / load.requestsPerS;
        if (!soundServedShare.contains(share))
            return share < 1 ? RunWarning::Overloaded : RunWarning::Contradictory;
    }
    if (load.kind == LoadKind::Users && run.measured.tpotS &&
        run.service.phases != Phases::PrefillOnly) {
        const double ratio = timeByLatenciesS(run) / timeByThroughputS(run);
        // Without a TTFT, any time that is unaccounted for may have been spent waiting.
        if (ratio > soundTimeRatio.max || (ratio < soundTimeRatio.min && run.measured.ttftS))
            return RunWarning::Contradictory;
    }
    return std::nullopt;
}

QString contradictionText(const Run& run)
{
    const Load& load = run.service.load;
    if (load.kind == LoadKind::RequestRate)
        return Tr::tr("The run is inconsistent: its throughput implies %1 requests/s, but "
                      "only %2 were sent. Check that it counts only output tokens. Its "
                      "TTFT, TPOT and throughput are excluded from fitting.")
            .arg(numberText(servedPerS(run)), numberText(load.requestsPerS));
    return (timeByLatenciesS(run) > timeByThroughputS(run)
                ? Tr::tr(
                      "The run is inconsistent: TTFT + TPOT × output length is %1, but its "
                      "throughput and concurrency imply only %2 per request. Check that TPOT does "
                      "not include TTFT, and that the throughput counts only output tokens. These "
                      "three figures are excluded from fitting.")
                : Tr::tr(
                      "The run is inconsistent: TTFT + TPOT × output length is %1, but its "
                      "throughput and concurrency imply %2 per request. Check that the throughput "
                      "is that of the whole deployment, and that the clients did not pause. These "
                      "three figures are excluded from fitting."))
        .arg(secondsText(timeByLatenciesS(run)), secondsText(timeByThroughputS(run)));
}

} // namespace

QList<RunWarning> warningsOf(const Run& run, const Catalog& catalog)
{
    QList<RunWarning> warnings;
    if (run.lengths == Run::Lengths::Medians)
        warnings.append(RunWarning::MedianLengths);
    if (const std::optional<RunWarning> warning = measurementWarning(run);
        warning && run.lengths == Run::Lengths::Means && !run.hasOtherSetup)
        warnings.append(*warning);
    if (run.service.techniques.draftTokens > 0 && run.service.phases != Phases::PrefillOnly &&
        !canDraft(run.service.techniques, catalog.model(run.service.modelId)))
        warnings.append(RunWarning::CannotDraft);
    if (run.hasOtherSetup)
        warnings.append(RunWarning::OtherSetup);
    if (run.hasUnusedDrafts)
        warnings.append(RunWarning::UnusedDrafts);
    if (run.hasUnusedWorkers)
        warnings.append(RunWarning::UnusedWorkers);
    if (run.hasUnusedConcurrency)
        warnings.append(RunWarning::UnusedConcurrency);
    return warnings;
}

QList<Run> withSoundFigures(QList<Run> runs, const Catalog& catalog)
{
    for (Run& run : runs) {
        const QList<RunWarning> warnings = warningsOf(run, catalog);
        RunFigures& measured = run.measured;
        for (const RunWarning doubt :
             {RunWarning::Overloaded, RunWarning::Contradictory, RunWarning::WrongUnit})
            if (warnings.contains(doubt))
                measured.ttftS = measured.ttftMeanS = std::nullopt;
        if (warnings.contains(RunWarning::Contradictory))
            measured.tpotS = measured.outputTokensPerS = std::nullopt;
        if (warnings.contains(RunWarning::WrongUnit))
            measured.tpotS.reset();
        if (warnings.contains(RunWarning::CannotDraft) || run.hasOtherSetup ||
            warnings.contains(RunWarning::MedianLengths))
            measured = {};
    }
    return runs;
}

QString storedName(RunWarning warning)
{
    switch (warning) {
    case RunWarning::Contradictory: return "contradictory";
    case RunWarning::Overloaded: return "overloaded";
    case RunWarning::CannotDraft: return "cannot_draft";
    case RunWarning::UnusedDrafts: return "draft_tokens_unused";
    case RunWarning::UnusedWorkers: return "workers_unused";
    case RunWarning::UnusedConcurrency: return "concurrency_unused";
    case RunWarning::OtherSetup: return "other_setup";
    case RunWarning::WrongUnit: return "wrong_unit";
    case RunWarning::MedianLengths: return "median_lengths";
    }
    Q_UNREACHABLE();
}

QString warningText(RunWarning warning, const Run& run)
{
    switch (warning) {
    case RunWarning::Contradictory: return contradictionText(run);
    case RunWarning::Overloaded:
        return Tr::tr("The server was overloaded, or the run was very short: it served %1 "
                      "of the %2 requests/s that were sent. Its TTFT may be mostly "
                      "queueing time, and is excluded from fitting.")
            .arg(numberText(servedPerS(run)), numberText(run.service.load.requestsPerS));
    case RunWarning::CannotDraft:
        return Tr::tr(
            "The run used speculative decoding, but this model has no multi-token prediction "
            "module. It is predicted without speculation, and is excluded from fitting.");
    case RunWarning::WrongUnit:
        return Tr::tr("A TPOT of %1 is not plausible. Give the times in seconds, not in "
                      "milliseconds. The run's TTFT and TPOT are excluded from fitting.")
            .arg(secondsText(*run.measured.tpotS));
    case RunWarning::OtherSetup:
        return Tr::tr(
            "The run replayed conversations, or had a power cap or a layout that a table of runs "
            "cannot describe. It is predicted without those, and is excluded from fitting.");
    case RunWarning::UnusedConcurrency:
        return Tr::tr("The concurrency has no effect, because the row also gives a "
                      "request rate. Clear whichever of the two did not set the load.");
    case RunWarning::MedianLengths:
        return Tr::tr("The run gives only median lengths. It is predicted with those as its means, "
                      "and is excluded from fitting.");
    case RunWarning::UnusedDrafts:
        return Tr::tr("The draft tokens have no effect, because the speculation is none. "
                      "Set speculation to mtp if the run used it.");
    case RunWarning::UnusedWorkers:
        return Tr::tr(
            "The row gives workers for a pool that its mode does not have, and they have no "
            "effect. Set mode to disaggregated if the run had both pools.");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
