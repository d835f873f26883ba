#include "core/calibration/fit.h"

#include <Eigen/Cholesky>

#include <QHash>

namespace rackwright {
namespace {

/// Log errors beyond this count linearly.
constexpr double robustScale = 0.1;
/// Log errors in TTFT beyond this count less and less.
constexpr double ttftScale = 0.25;
constexpr double ttftWeight = 0.25;
/// The loss of a series is weighed against the priors as one observation with this deviation. The
/// start of a closed loop and the waves that follow blur its figures; a steady state has neither.
constexpr double closedLoopDeviation = 0.1;
constexpr double steadyDeviation = 0.05;
constexpr double leastGain = 2e-4;
constexpr double slopeStep = 1e-3;
constexpr int maxIterations = 25;
constexpr int fullSlopesEvery = 6;

struct Group {
    QString key;
    double priorDeviation;
};

std::vector<Group> groupsOf(const Sample& sample, FitStart start)
{
    const QString& release = sample.run->service.software;
    if (start == FitStart::Catalog)
        return {{sample.family + ' ' + release, 0.5}};
    // "trtllm@0.21" is a release of trtllm: it differs from the others alike on every chip.
    const QString software = release.section('@', 0, 0);
    std::vector<Group> groups{{"all", 0.7},
                              {"family " + sample.family, 0.5},
                              {"software " + software, 0.5},
                              {"pair " + sample.family + ' ' + software, 0.3}};
    if (release != software)
        groups.push_back({"release " + release, 0.7});
    return groups;
}

/// Where a value lies between a parameter's bounds: on a log scale, unless it may be zero.
double placeOf(const Parameter& parameter, double value)
{
    return parameter.min > 0
               ? std::log(value / parameter.min) / std::log(parameter.max / parameter.min)
               : value / parameter.max;
}

/// Moves `start` along a logistic curve between the bounds. An offset of zero leaves it.
double valueAt(const Parameter& parameter, double start, double offset)
{
    const double from = std::clamp(placeOf(parameter, start), 1e-6, 1 - 1e-6);
    const double odds = from / (1 - from) * std::exp(offset);
    const double place = odds / (1 + odds);
    return parameter.min > 0 ? parameter.min * std::pow(parameter.max / parameter.min, place)
                             : parameter.max * place;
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

bool isClosedLoop(const Run& run)
{
    return run.service.phases == Phases::Both && run.service.load.kind == LoadKind::Users;
}

struct Target {
    RunFigure figure;
    double weight = 1;
    bool erratic = false;

    /// Pseudo-Huber, so that a mislabelled run cannot bend the fit. TTFT is often several times
    /// off, for reasons that no run records, so it takes Cauchy's loss, which lets go of those.
    double loss(double error) const
    {
        if (erratic)
            return weight * robustScale * ttftScale *
                   std::log1p(error * error / (ttftScale * ttftScale));
        return weight * robustScale * (std::hypot(robustScale, error) - robustScale);
    }
    /// The loss's slope over the error.
    double stiffness(double error) const
    {
        if (erratic)
            return weight * robustScale * 2 * ttftScale / (ttftScale * ttftScale + error * error);
        return weight * robustScale / std::hypot(robustScale, error);
    }
};

/// TTFT counts for less: it depends on server settings that runs do not record.
std::vector<Target> targetsOf(const Run& run, FittedTo stage)
{
    const bool queues = run.service.phases == Phases::Both;
    std::vector<Target> targets{{&RunFigures::acceleratorW, 1},
                                {&RunFigures::joulesPerOutputToken, 1}};
    if (stage == FittedTo::Speed)
        targets = {{&RunFigures::tpotS, 1},
                   {&RunFigures::outputTokensPerS, 1},
                   {&RunFigures::ttftS, queues ? ttftWeight : 1, queues}};
    const bool prefills = run.service.phases != Phases::DecodeOnly;
    const bool decodes = run.service.phases != Phases::PrefillOnly;
    std::erase_if(targets, [&](const Target& target) {
        return !(run.measured.*target.figure) ||
               (target.figure == &RunFigures::ttftS && !prefills) ||
               (target.figure == &RunFigures::tpotS && !decodes);
    });
    return targets;
}

} // namespace

/// The fit of the parameters that one kind of measurement decides.
class Fit::Stage {
public:
    Stage(Fit& fit, const std::vector<Sample>& samples, FittedTo stage) : m_fit(fit)
    {
        for (size_t index = 0; index < parameterTable().size(); ++index)
            if (parameterTable()[index].fittedTo == stage)
                m_parameters.push_back(index);

        QHash<QString, int> runsInSeries;
        for (const Sample& sample : samples)
            runsInSeries[sample.run->series] += targetsOf(*sample.run, stage).empty() ? 0 : 1;
        for (const Sample& sample : samples) {
            Row row{&sample, targetsOf(*sample.run, stage)};
            if (row.targets.empty())
                continue;
            // A long series says more than a short one, but not in proportion: its errors are
            // alike.
            const double deviation =
                isClosedLoop(*sample.run) ? closedLoopDeviation : steadyDeviation;
            row.weight = 1 / (deviation * deviation * std::sqrt(runsInSeries[sample.run->series]));
            Cell& cell = m_cells[sample.family + ' ' + sample.run->service.software];
            if (!cell.sample) {
                cell.sample = &sample;
                for (const Group& group : groupsOf(sample, fit.m_start))
                    cell.blocks.push_back(blockOf(group));
            }
            cell.rows.push_back(std::move(row));
        }
    }

    void run(const std::stop_token& stop)
    {
        const auto size = static_cast<Eigen::Index>(m_groups.size()) * width();
        Eigen::VectorXd stiffness(size);
        for (Eigen::Index index = 0; index < size; ++index) {
            const Group& group = m_groups[index / width()];
            const double spread =
                group.key == "all" ? 1 : parameterTable()[m_parameters[index % width()]].spread;
            stiffness[index] = std::pow(group.priorDeviation * spread, -2);
        }

        Eigen::VectorXd offsets = Eigen::VectorXd::Zero(size);
        double loss = lossAt(offsets, stiffness);
        double damping = 1;
        for (int iteration = 0; iteration < maxIterations && size > 0 && !stop.stop_requested();
             ++iteration) {
            Eigen::MatrixXd normal = stiffness.asDiagonal();
            Eigen::VectorXd gradient = stiffness.cwiseProduct(offsets);
            for (auto& [key, cell] : m_cells) {
                // A parameter can come into play as others move.
                if (iteration % fullSlopesEvery == 0)
                    for (Row& row : cell.rows)
                        row.unmoved.clear();
                linearise(cell, normal, gradient);
            }

            const double before = loss;
            for (; damping < 1e8 && loss == before; damping *= 4) {
                Eigen::MatrixXd damped = normal;
                damped.diagonal().array() += damping;
                const Eigen::VectorXd tried = offsets - damped.llt().solve(gradient);
                if (const double triedLoss = lossAt(tried, stiffness); triedLoss < loss) {
                    offsets = tried;
                    loss = triedLoss;
                    damping /= 12;
                }
            }
            if (before - loss < leastGain * before)
                break;
        }
        store(offsets);
    }

private:
    struct Row {
        const Sample* sample;
        std::vector<Target> targets;
        double weight = 1;
        /// Parameters that it was found not to depend on.
        std::vector<bool> unmoved;
    };
    /// The rows of one family and software, which have the same set of parameters.
    struct Cell {
        const Sample* sample = nullptr;
        std::vector<Eigen::Index> blocks;
        std::vector<Row> rows;
    };

    Eigen::Index width() const { return static_cast<Eigen::Index>(m_parameters.size()); }

    Eigen::Index blockOf(const Group& group)
    {
        auto found = std::ranges::find(m_groups, group.key, &Group::key);
        if (found == m_groups.end())
            found = m_groups.insert(found, group);
        return (found - m_groups.begin()) * width();
    }

    void store(const Eigen::VectorXd& offsets)
    {

        for (Eigen::Index index = 0; index < offsets.size(); ++index) {
            Offsets& group = m_fit.m_groups[m_groups[index / width()].key];
            group.resize(parameterTable().size());
            group[m_parameters[index % width()]] = offsets[index];
        }
    }

    static Eigen::VectorXd errorsOf(const Row& row, const ProfileParameters& params)
    {
        const RunFigures predicted = row.sample->model->predict(params);
        Eigen::VectorXd errors(row.targets.size());
        for (Eigen::Index index = 0; index < errors.size(); ++index) {
            const auto figure = row.targets[index].figure;
            errors[index] = std::log(*(predicted.*figure) / *(row.sample->run->measured.*figure));
        }
        return errors;
    }

    /// The pseudo-Huber loss and the priors. Leaves the fit at these offsets.
    double lossAt(const Eigen::VectorXd& offsets, const Eigen::VectorXd& stiffness)
    {
        store(offsets);
        double loss = stiffness.dot(offsets.cwiseAbs2()) / 2;
        for (const auto& [key, cell] : m_cells) {
            const ProfileParameters params = m_fit.parametersFor(*cell.sample);
            for (const Row& row : cell.rows) {
                const Eigen::VectorXd errors = errorsOf(row, params);
                for (Eigen::Index index = 0; index < errors.size(); ++index)
                    loss += row.weight * row.targets[index].loss(errors[index]);
            }
        }
        return loss;
    }

    /// A parameter depends on the sum of a cell's offsets, so one slope serves all its groups.
    void linearise(Cell& cell, Eigen::MatrixXd& normal, Eigen::VectorXd& gradient) const
    {
        const ProfileParameters params = m_fit.parametersFor(*cell.sample);
        std::vector<ProfileParameters> moved(width(), params);
        for (Eigen::Index column = 0; column < width(); ++column) {
            const Parameter& parameter = parameterTable()[m_parameters[column]];
            double& value = moved[column].*parameter.member;
            value = valueAt(parameter, value, slopeStep);
        }

        Eigen::MatrixXd curvature = Eigen::MatrixXd::Zero(width(), width());
        Eigen::VectorXd pull = Eigen::VectorXd::Zero(width());
        for (Row& row : cell.rows) {
            const Eigen::VectorXd errors = errorsOf(row, params);
            Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(width(), errors.size());
            row.unmoved.resize(width());
            for (Eigen::Index column = 0; column < width(); ++column) {
                if (!row.unmoved[column])
                    slopes.row(column) = (errorsOf(row, moved[column]) - errors) / slopeStep;
                row.unmoved[column] = slopes.row(column).isZero(0);
            }
            for (Eigen::Index index = 0; index < errors.size(); ++index) {
                const double weight = row.weight * row.targets[index].stiffness(errors[index]);
                pull += weight * errors[index] * slopes.col(index);
                curvature.noalias() += weight * slopes.col(index) * slopes.col(index).transpose();
            }
        }
        for (const Eigen::Index block : cell.blocks) {
            gradient.segment(block, width()) += pull;
            for (const Eigen::Index other : cell.blocks)
                normal.block(block, other, width(), width()) += curvature;
        }
    }

    Fit& m_fit;
    std::vector<size_t> m_parameters;
    std::vector<Group> m_groups;
    std::map<QString, Cell> m_cells;
};

Fit::Fit(const std::vector<Sample>& samples, FitStart start, const std::stop_token& stop)
    : m_start(start)
{
    for (const FittedTo stage : {FittedTo::Speed, FittedTo::Power})
        Stage(*this, samples, stage).run(stop);
}

ProfileParameters Fit::parametersFor(const Sample& sample) const
{
    Offsets sum(parameterTable().size());
    for (const Group& group : groupsOf(sample, m_start))
        if (const auto found = m_groups.find(group.key); found != m_groups.end())
            std::ranges::transform(sum, found->second, sum.begin(), std::plus{});

    ProfileParameters params =
        m_start == FitStart::Catalog ? sample.model->params() : assumed(sample);
    for (size_t index = 0; index < sum.size(); ++index)
        if (const Parameter& parameter = parameterTable()[index];
            parameter.fittedTo != FittedTo::Nothing)
            params.*parameter.member = valueAt(parameter, params.*parameter.member, sum[index]);
    return params;
}

} // namespace rackwright
