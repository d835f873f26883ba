#include "core/calibration/calibrate.h"

#include "core/calibration/fit.h"

#include <cmath>
#include <numeric>
#include <set>

namespace rackwright {
namespace {

constexpr int folds = 5;
constexpr int keptDigits = 4;

double rounded(double value)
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

/// Series are dealt to the folds in the order of their names, which spreads each chip over them.
QList<RunFigures> heldOutPredictions(const QList<Run>& runs, const std::vector<Sample>& samples)
{
    std::map<QString, int> foldOf;
    for (const Sample& sample : samples)
        foldOf[sample.run->series];
    int count = 0;
    for (auto& [series, fold] : foldOf)
        fold = count++ % folds;

    QList<RunFigures> predictions(runs.size());
    for (int fold = 0; count > 1 && fold < std::min(folds, count); ++fold) {
        std::vector<Sample> training = samples;
        std::erase_if(training,
                      [&](const Sample& sample) { return foldOf[sample.run->series] == fold; });
        const Fit fit(training);
        for (const Sample& sample : samples)
            if (foldOf[sample.run->series] == fold)
                predictions[sample.run - runs.constData()] = sample.model->predict(
                    fit.tuningFor(sample.family, sample.run->service.software));
    }
    return predictions;
}

/// Measured over predicted, in rising order.
std::vector<double> ratiosOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                             std::optional<double> RunFigures::* figure)
{
    std::vector<double> ratios;
    for (qsizetype index = 0; index < runs.size(); ++index)
        if (runs[index].measured.*figure && predicted[index].*figure)
            ratios.push_back(*(runs[index].measured.*figure) / *(predicted[index].*figure));
    std::ranges::sort(ratios);
    return ratios;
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
    if (measured.tpotS || measured.outputTokensPerS) {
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

std::optional<Calibration> calibrate(const QList<Run>& runs, const Catalog& catalog)
{
    std::vector<RunModel> models;
    models.reserve(runs.size());
    std::vector<Sample> samples;
    for (const Run& run : runs) {
        RunModel& model = models.emplace_back(run, catalog);
        const auto& [ttft, tpot, throughput, watts, joules] = run.measured;
        if (!model.obstacle() && (ttft || tpot || throughput || watts || joules))
            samples.push_back({&run, &model, catalog.accelerator(run.acceleratorId).family});
    }
    if (samples.empty())
        return std::nullopt;

    Calibration calibration{.heldOut = heldOutPredictions(runs, samples),
                            .answered = static_cast<int>(samples.size())};
    const std::vector<double> ratios =
        ratiosOf(runs, calibration.heldOut, &RunFigures::outputTokensPerS);

    std::map<std::pair<QString, QString>, SoftwareProfile> profiles;
    for (const Sample& sample : samples) {
        const QString& software = sample.run->service.software;
        const auto entry = profiles.try_emplace({sample.family, software},
                                                emptyProfile(catalog, sample.family, software));
        record(entry.first->second, *sample.run);
    }

    const Fit fit(samples);
    for (auto& [key, profile] : profiles) {
        Tuning tuning = fit.tuningFor(key.first, key.second);
        if (!ratios.empty()) {
            tuning.throughputLow = ratios[ratios.size() / 10];
            tuning.throughputHigh = ratios[ratios.size() * 9 / 10];
        }
        for (const Parameter& parameter : parameters())
            profile.parameters.insert(parameter.name, rounded(tuning.*parameter.member));
        calibration.profiles.append(profile);
    }
    return calibration;
}

ErrorSummary errorOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                     std::optional<double> RunFigures::* figure)
{
    std::vector<double> errors = ratiosOf(runs, predicted, figure);
    if (errors.empty())
        return {};
    for (double& error : errors)
        error = std::abs(1 / error - 1);
    std::ranges::sort(errors);
    const size_t count = errors.size();
    return {static_cast<int>(count),
            std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(count),
            (errors[count / 2] + errors[(count - 1) / 2]) / 2};
}

} // namespace rackwright
