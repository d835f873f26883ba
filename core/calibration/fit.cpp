#include "core/calibration/fit.h"

#include <Eigen/Cholesky>

#include <QHash>

namespace rackwright {
namespace {

/// Log errors beyond this count linearly: a mislabelled run must not bend the fit.
constexpr double robustScale = 0.1;
/// The loss of a series is weighed against the priors as one observation with this deviation.
constexpr double seriesDeviation = 0.1;
constexpr double slopeStep = 1e-3;
constexpr int maxIterations = 25;

struct Group {
    QString key;
    double priorDeviation;
};

std::array<Group, 4> groupsOf(const QString& family, const QString& software)
{
    return {{{"all", 1.0},
             {"family " + family, 0.5},
             {"software " + software, 0.5},
             {"pair " + family + ' ' + software, 0.3}}};
}

/// An offset of zero gives the parameter's default.
double valueAt(const Parameter& parameter, double offset)
{
    const double span = std::log(parameter.max / parameter.min);
    const double start = std::log(Tuning().*parameter.member / parameter.min) / span;
    const double odds = start / (1 - start) * std::exp(offset);
    return parameter.min * std::exp(span * odds / (1 + odds));
}

struct Target {
    std::optional<double> RunFigures::* figure;
    double weight;
};

/// TTFT counts for less: it depends on server settings that runs do not record.
std::vector<Target> targetsOf(const Run& run, FittedTo stage)
{
    std::vector<Target> targets{{&RunFigures::acceleratorW, 1},
                                {&RunFigures::joulesPerOutputToken, 1}};
    if (stage == FittedTo::Speed)
        targets = {{&RunFigures::tpotS, 1},
                   {&RunFigures::outputTokensPerS, 1},
                   {&RunFigures::ttftS, run.ttftQueued ? 0.05 : 0.25}};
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
        for (size_t index = 0; index < parameters().size(); ++index)
            if (parameters()[index].fittedTo == stage)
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
            row.weight = 1 / (seriesDeviation * seriesDeviation *
                              std::sqrt(runsInSeries[sample.run->series]));
            for (const Group& group : groupsOf(sample.family, sample.run->service.software))
                row.blocks.push_back(blockOf(group));
            m_rows.push_back(std::move(row));
        }
    }

    void run()
    {
        const auto size = static_cast<Eigen::Index>(m_groups.size()) * width();
        Eigen::VectorXd stiffness(size);
        for (Eigen::Index index = 0; index < size; ++index)
            stiffness[index] = std::pow(m_groups[index / width()].priorDeviation, -2);

        Eigen::VectorXd offsets = Eigen::VectorXd::Zero(size);
        double loss = lossAt(offsets, stiffness);
        double damping = 1;
        for (int iteration = 0; iteration < maxIterations && size > 0; ++iteration) {
            Eigen::MatrixXd normal = stiffness.asDiagonal();
            Eigen::VectorXd gradient = stiffness.cwiseProduct(offsets);
            for (const Row& row : m_rows)
                linearise(row, normal, gradient);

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
            if (before - loss < 5e-4 * before)
                break;
        }
        store(offsets);
    }

private:
    struct Row {
        const Sample* sample;
        std::vector<Target> targets;
        double weight = 1;
        std::vector<Eigen::Index> blocks;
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
        m_offsets = offsets;
        for (Eigen::Index index = 0; index < offsets.size(); ++index) {
            Offsets& group = m_fit.m_groups[m_groups[index / width()].key];
            group.resize(parameters().size());
            group[m_parameters[index % width()]] = offsets[index];
        }
    }

    Tuning tuningOf(const Row& row) const
    {
        return m_fit.tuningFor(row.sample->family, row.sample->run->service.software);
    }

    static Eigen::VectorXd errorsOf(const Row& row, const Tuning& tuning)
    {
        const RunFigures predicted = row.sample->model->predict(tuning);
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
        for (const Row& row : m_rows) {
            const Eigen::VectorXd errors = errorsOf(row, tuningOf(row));
            for (Eigen::Index index = 0; index < errors.size(); ++index)
                loss += row.weight * row.targets[index].weight * robustScale *
                        (std::hypot(robustScale, errors[index]) - robustScale);
        }
        return loss;
    }

    /// A parameter depends on the sum of a row's offsets, so one slope serves all four groups.
    void linearise(const Row& row, Eigen::MatrixXd& normal, Eigen::VectorXd& gradient) const
    {
        const Tuning tuning = tuningOf(row);
        const Eigen::VectorXd errors = errorsOf(row, tuning);
        Eigen::MatrixXd slopes(errors.size(), width());
        for (Eigen::Index column = 0; column < width(); ++column) {
            const Parameter& parameter = parameters()[m_parameters[column]];
            double offset = slopeStep;
            for (const Eigen::Index block : row.blocks)
                offset += m_offsets[block + column];
            Tuning moved = tuning;
            moved.*parameter.member = valueAt(parameter, offset);
            slopes.col(column) = (errorsOf(row, moved) - errors) / slopeStep;
        }

        for (Eigen::Index index = 0; index < errors.size(); ++index) {
            const double weight = row.weight * row.targets[index].weight * robustScale /
                                  std::hypot(robustScale, errors[index]);
            const Eigen::VectorXd slope = slopes.row(index);
            const Eigen::MatrixXd curvature = weight * slope * slope.transpose();
            for (const Eigen::Index block : row.blocks) {
                gradient.segment(block, width()) += weight * errors[index] * slope;
                for (const Eigen::Index other : row.blocks)
                    normal.block(block, other, width(), width()) += curvature;
            }
        }
    }

    Fit& m_fit;
    std::vector<size_t> m_parameters;
    std::vector<Group> m_groups;
    std::vector<Row> m_rows;
    Eigen::VectorXd m_offsets;
};

Fit::Fit(const std::vector<Sample>& samples)
{
    for (const FittedTo stage : {FittedTo::Speed, FittedTo::Power})
        Stage(*this, samples, stage).run();
}

Tuning Fit::tuningFor(const QString& family, const QString& software) const
{
    Offsets sum(parameters().size());
    for (const Group& group : groupsOf(family, software))
        if (const auto found = m_groups.find(group.key); found != m_groups.end())
            std::ranges::transform(sum, found->second, sum.begin(), std::plus{});

    Tuning tuning;
    for (size_t index = 0; index < sum.size(); ++index)
        if (const Parameter& parameter = parameters()[index];
            parameter.fittedTo != FittedTo::Nothing)
            tuning.*parameter.member = valueAt(parameter, sum[index]);
    return tuning;
}

} // namespace rackwright
