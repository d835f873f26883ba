#include "core/calibration/fit.h"

#include <QHash>

#include <cmath>

namespace rackwright {
namespace {

/// TTFT counts for less where requests queue: it depends on server settings that runs do not
/// record.
constexpr double ttftWeight = 0.25;
/// The loss of a series is weighed against the priors as one observation with this deviation. The
/// start of a closed loop and the waves that follow blur its figures; a steady state has neither.
constexpr double closedLoopDeviation = 0.1;
constexpr double steadyDeviation = 0.05;

std::vector<OffsetGroup> groupsOf(const Sample& sample, FitStart start)
{
    const QString& release = sample.run->service.software;
    if (start == FitStart::Catalog)
        return {{sample.family + ' ' + release, 0.5}};
    // "trtllm@0.21" is a release of trtllm: it differs from the others alike on every chip.
    const QString software = release.section('@', 0, 0);
    std::vector<OffsetGroup> groups{{"all", 0.7, true},
                                    {"family " + sample.family, 0.5},
                                    {"software " + software, 0.5},
                                    {"pair " + sample.family + ' ' + software, 0.3}};
    if (release != software)
        groups.push_back({"release " + release, 0.7});
    return groups;
}

/// What a fit from the priors gives the parameters that it does not move.
ProfileParameters assumed(const Sample& sample)
{
    ProfileParameters params;

    if (const AcceleratorSpec* chip = sample.reference) {
        params.referenceRangeW = chip->tdpW.value - chip->idleW.value;
        params.referenceBf16Tflops = chip->bf16Tflops.value;
        params.referenceMemoryTBPerS = chip->memoryTBPerS.value;
    }
    return params;
}

bool isAlone(const Run& run)
{
    return run.service.load.kind == LoadKind::Users && run.service.load.users == 1;
}

/// One user alone makes no waves, and no slow ends.
bool isClosedLoop(const Run& run)
{
    return run.service.phases == Phases::Both && run.service.load.kind == LoadKind::Users &&
           !isAlone(run);
}

std::vector<RunFigure> figuresOf(const Run& run, FittedTo stage)
{
    std::vector<RunFigure> figures;
    const auto add = [&](RunFigure figure, bool applies = true) {
        if (applies && run.measured.*figure)
            figures.push_back(figure);
    };
    if (stage == FittedTo::Power) {
        add(&RunFigures::acceleratorW);
        add(&RunFigures::joulesPerOutputToken,
            !run.isOneStep || run.service.phases != Phases::Both);
        return figures;
    }
    const bool prefills = run.service.phases != Phases::DecodeOnly;
    add(&RunFigures::tpotS, run.service.phases != Phases::PrefillOnly);
    add(&RunFigures::outputTokensPerS);
    add(&RunFigures::ttftS, prefills);
    // With several users, the mean depends on how many requests each sent, which runs do not say.
    add(&RunFigures::ttftMeanS, prefills && !run.measured.ttftS && isAlone(run));
    return figures;
}

Observation observationOf(const Sample& sample, const std::vector<RunFigure>& figures,
                          double weight)
{
    const Run& run = *sample.run;
    Observation observation;
    for (const RunFigure figure : figures) {
        const bool queues =
            figure == &RunFigures::ttftS && run.service.phases == Phases::Both && !isAlone(run);
        observation.figures.push_back({weight * (queues ? ttftWeight : 1), queues});
    }
    observation.errorsWith = [&sample, figures](const ProfileParameters& params, double* errors) {
        const RunFigures predicted = sample.model->predict(params);
        for (const RunFigure figure : figures)
            *errors++ = std::log(*(predicted.*figure) / *(sample.run->measured.*figure));
    };
    return observation;
}

} // namespace

Fit::Fit(const std::vector<Sample>& samples, FitStart start, const KernelFits& kernels,
         const std::stop_token& stop)
    : m_start(start)
{
    if (start == FitStart::Priors) {
        QStringList chips;
        for (const Sample& sample : samples)
            chips.append(sample.run->acceleratorId);
        chips.removeDuplicates();
        m_ofKernels = kernels.offsetsFrom(chips);
    }
    m_ofSpeed = leastLoss(cellsOf(samples, FittedTo::Speed),
                          {FittedTo::KernelsAndSpeed, FittedTo::Speed}, stop);
    m_ofPower = leastLoss(cellsOf(samples, FittedTo::Power), {FittedTo::Power}, stop);
}

std::vector<FitCell> Fit::cellsOf(const std::vector<Sample>& samples, FittedTo stage) const
{
    QHash<QString, int> runsInSeries;
    for (const Sample& sample : samples)
        runsInSeries[sample.run->series] += figuresOf(*sample.run, stage).empty() ? 0 : 1;
    QStringList keys;
    std::vector<FitCell> cells;
    for (const Sample& sample : samples) {
        const std::vector<RunFigure> figures = figuresOf(*sample.run, stage);
        if (figures.empty())
            continue;
        const QString key = sample.family + ' ' + sample.run->service.software;
        if (!keys.contains(key)) {
            keys.append(key);
            cells.push_back({parametersFor(sample), groupsOf(sample, m_start)});
        }
        // A long series says more than a short one, but not in proportion: its errors are alike.
        const double deviation = isClosedLoop(*sample.run) ? closedLoopDeviation : steadyDeviation;
        const double weight =
            1 / (deviation * deviation * std::sqrt(runsInSeries[sample.run->series]));
        cells[keys.indexOf(key)].observations.push_back(observationOf(sample, figures, weight));
    }
    return cells;
}

ProfileParameters Fit::parametersFor(const Sample& sample) const
{
    const ProfileParameters start =
        m_start == FitStart::Catalog
            ? sample.model->params()
            : shifted(assumed(sample), KernelFits::groupsOf(sample.family), m_ofKernels);
    const std::vector<OffsetGroup> groups = groupsOf(sample, m_start);
    return shifted(shifted(start, groups, m_ofSpeed), groups, m_ofPower);
}

} // namespace rackwright
