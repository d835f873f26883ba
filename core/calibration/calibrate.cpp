#include "core/calibration/calibrate.h"

#include "core/calibration/fit.h"
#include "core/calibration/runs/run_warnings.h"
#include "core/engine/placement/pool.h"

#include <QHash>
#include <QSet>
#include <QThreadPool>

#include <mutex>

namespace rackwright {
namespace {

/// With more chips or models than this, several are held out together.
constexpr int maxFolds = 10;
constexpr int keptDigits = 4;

double toKeptDigits(double value)
{
    return QString::number(value, 'g', keptDigits).toDouble();
}

void addOnce(QStringList& ids, const QString& id)
{
    if (!ids.contains(id)) {
        ids.append(id);
        ids.sort();
    }
}

/// The mean lengths of one sweep differ a little from run to run. As series of their own, such
/// runs would be held out while their twins were fitted to, which flatters the error.
QList<Run> withSweepsJoined(QList<Run> runs)
{
    constexpr double mostApart = 1.25;
    const auto near = [](int a, int b) { return std::max(a, b) <= mostApart * std::min(a, b); };
    // The lengths end the name of a series, unless its table named it.
    const auto sweepOf = [](const Run& run) { return run.series.section(' ', 0, -3); };
    QHash<QString, QList<Run>> firsts;
    for (Run& run : runs) {
        if (sweepOf(run).isEmpty())
            continue;
        QList<Run>& known = firsts[sweepOf(run)];
        const auto same = std::ranges::find_if(known, [&](const Run& first) {
            const Workload& lengths = first.service.workload;
            return near(lengths.inputTokens, run.service.workload.inputTokens) &&
                   near(lengths.outputTokens, run.service.workload.outputTokens);
        });
        if (same == known.end())
            known.append(run);
        else
            run.series = same->series;
    }
    return runs;
}

/// A family's reference is its chip with the most runs that measure power.
void chooseReferences(std::vector<Sample>& samples, const Catalog& catalog)
{
    QMap<QString, QMap<QString, int>> counts;
    for (const Sample& sample : samples)
        if (sample.run->measured.acceleratorW || sample.run->measured.joulesPerOutputToken)
            ++counts[sample.family][sample.run->acceleratorId];
    for (Sample& sample : samples)
        if (const QMap<QString, int> chips = counts.value(sample.family); !chips.isEmpty())
            sample.reference =
                &catalog.accelerator(std::max_element(chips.begin(), chips.end()).key());
}

/// One fit, and the samples that it leaves out and predicts.
struct Trial {
    std::vector<HoldOut> kinds;
    std::vector<bool> leftOut;
};

/// The name of the group that a sample is held out with.
QString groupOf(const Sample& sample, HoldOut kind)
{
    switch (kind) {
    case HoldOut::Series: return sample.run->series;
    case HoldOut::Setup: return setupOf(*sample.run);
    case HoldOut::Chip: return sample.run->acceleratorId;
    case HoldOut::Model: return sample.run->service.modelId;
    case HoldOut::Family: return sample.family;
    case HoldOut::Row: break;
    }
    Q_UNREACHABLE();
}

/// The fold of each sample, or -1 for one that is never held out.
QList<int> foldsOf(const std::vector<Sample>& samples, HoldOut kind)
{
    if (kind == HoldOut::Row) {
        QList<int> folds;
        for (int dealt = 0; const Sample& sample : samples)
            folds.append(sample.run->measured.acceleratorW ? dealt++ % seriesFolds : -1);
        return folds;
    }
    // Groups with nothing but watts are dealt last, so that they move no other group's fold.
    QSet<QString> beyondWatts;
    for (const Sample& sample : samples)
        if (const RunFigures& has = sample.run->measured; has.ttftS || has.ttftMeanS || has.tpotS ||
                                                          has.outputTokensPerS ||
                                                          has.joulesPerOutputToken)
            beyondWatts.insert(groupOf(sample, kind));
    QList<QString> groups;
    for (const Sample& sample : samples) {
        const QString group = groupOf(sample, kind);
        groups.append((beyondWatts.contains(group) ? '0' : '1') + group);
    }
    return rackwright::foldsOf(
        groups, kind == HoldOut::Series || kind == HoldOut::Setup ? seriesFolds : maxFolds);
}

void addTrials(std::vector<Trial>& trials, const std::vector<Sample>& samples, HoldOut kind)
{
    const QList<int> folds = foldsOf(samples, kind);
    const int count = std::ranges::max(folds) + 1;
    for (int fold = 0; count > 1 && fold < count; ++fold) {
        std::vector<bool> leftOut;
        for (const int each : folds)
            leftOut.push_back(each == fold);
        // A chip that is alone in its family needs one fit for both.
        auto same = std::ranges::find(trials, leftOut, &Trial::leftOut);
        if (same == trials.end())
            same = trials.insert(same, {{}, leftOut});
        same->kinds.push_back(kind);
    }
}

/// Takes from `known` the ranges for which the runs were too few, or too alike, to show the error.
/// A few sweeps can also agree by luck, so an adjusted profile's are never narrower than those.
QList<ErrorRange> completed(QList<ErrorRange> ranges, const QList<ErrorRange>& known,
                            FitStart start)
{
    for (const ErrorRange& range : known) {
        const auto own = std::ranges::find_if(ranges, [&](const ErrorRange& other) {
            return other.confidence == range.confidence &&
                   other.disaggregated == range.disaggregated;
        });
        if (own == ranges.end())
            ranges.append(range);
        else if (start == FitStart::Catalog)
            own->widenTo(range);
    }
    // The runs' own errors may be larger than those known for weaker evidence.
    for (ErrorRange& range : ranges)
        for (const ErrorRange& surer : std::as_const(ranges))
            if (surer.disaggregated == range.disaggregated && surer.confidence < range.confidence)
                range.widenTo(surer);
    return ranges;
}

SoftwareProfile emptyProfile(const Catalog& catalog, const QString& family, const QString& software)
{
    SoftwareProfile profile{family + '-' + software, software, {software, software}, {family}};
    if (const auto known = catalog.profiles.constFind(profile.id);
        known != catalog.profiles.cend()) {
        profile.name = known->name;
        profile.families = known->families;
        profile.preferred = known->preferred;
    }
    return profile;
}

void record(SoftwareProfile& profile, const Run& run)
{
    const RunFigures& measured = run.measured;
    const bool timesPrefill = run.service.load.users == 1 && (measured.ttftS || measured.ttftMeanS);
    if (measured.tpotS || measured.outputTokensPerS || timesPrefill) {
        addOnce(profile.speedFittedOn, run.acceleratorId);
        addOnce(profile.modelsFittedOn, run.service.modelId);
        profile.longestFittedPromptTokens =
            std::max(profile.longestFittedPromptTokens, run.service.workload.inputTokens);
    }
    if (measured.acceleratorW || measured.joulesPerOutputToken)
        addOnce(profile.powerFittedOn, run.acceleratorId);
    profile.date = std::max(profile.date, run.date);
}

} // namespace

std::optional<Calibration> calibrate(const QList<Run>& given, const Catalog& catalog,
                                     const CalibrationOptions& options)
{
    const QList<Run> runs = withSweepsJoined(withSoundFigures(given, catalog));
    std::vector<RunModel> models;
    models.reserve(runs.size());
    std::vector<Sample> samples;
    for (const Run& run : runs) {
        const RunModel& model = models.emplace_back(run, catalog);
        if (!model.obstacle() && run.measured != RunFigures())
            samples.push_back({&run, &model, catalog.accelerator(run.acceleratorId).family});
    }
    if (samples.empty())
        return std::nullopt;
    chooseReferences(samples, catalog);

    Calibration calibration{.answered = static_cast<int>(samples.size())};
    std::vector<Trial> trials{{{}, std::vector<bool>(samples.size())}};
    for (const HoldOut kind : {HoldOut::Series, HoldOut::Setup, HoldOut::Chip, HoldOut::Model,
                               HoldOut::Family, HoldOut::Row}) {
        calibration.heldOut[kind].resize(runs.size());
        // The catalog's profiles may have seen any chip or model, so those cannot be held out.
        if (kind == HoldOut::Series || options.start == FitStart::Priors)
            addTrials(trials, samples, kind);
    }

    const KernelFits kernelFits(catalog);
    std::optional<Fit> whole;
    std::mutex mutex;
    int done = 0;
    QThreadPool threads;
    for (const Trial& trial : trials)
        threads.start([&] {
            std::vector<Sample> training;
            for (size_t index = 0; index < samples.size(); ++index)
                if (!trial.leftOut[index])
                    training.push_back(samples[index]);
            const Fit fit(training, options.start, kernelFits, options.stop);

            const std::lock_guard lock(mutex);
            if (trial.kinds.empty())
                whole = fit;
            for (size_t index = 0; index < samples.size(); ++index)
                if (const Sample& sample = samples[index]; trial.leftOut[index])
                    for (const HoldOut kind : trial.kinds)
                        calibration.heldOut[kind][sample.run - runs.constData()] =
                            sample.model->predict(fit.parametersFor(sample));
            if (options.progress)
                options.progress(++done, static_cast<int>(trials.size()));
        });
    threads.waitForDone();
    if (options.stop.stop_requested())
        return std::nullopt;

    const QList<ErrorRange> ranges = rangesOf(runs, calibration.heldOut);
    std::map<std::pair<QString, QString>, SoftwareProfile> profiles;
    for (const Sample& sample : samples) {
        const QString& software = sample.run->service.software;
        const auto [entry, isNew] = profiles.try_emplace({sample.family, software});
        SoftwareProfile& profile = entry->second;
        if (isNew) {
            profile = emptyProfile(catalog, sample.family, software);
            const AcceleratorSpec& chip = catalog.accelerator(sample.run->acceleratorId);
            const SoftwareProfile* known =
                profileFor(catalog, chip, serviceOf(*sample.run, catalog).software);
            profile.ranges =
                completed(ranges, known ? known->ranges : QList<ErrorRange>(), options.start);
            ProfileParameters params = whole->parametersFor(sample);
            for (const Parameter& parameter : parameterTable())
                profile.parameters.insert(parameter.name, toKeptDigits(params.*parameter.member));
        }
        record(profile, *sample.run);
    }
    for (const auto& [key, profile] : profiles)
        calibration.profiles.append(profile);
    return calibration;
}

} // namespace rackwright
