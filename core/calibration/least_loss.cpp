#include "core/calibration/least_loss.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace rackwright {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// Log errors beyond this count linearly.
constexpr double robustScale = 0.1;
/// Erratic ones beyond this count less and less.
constexpr double erraticScale = 0.25;
constexpr double leastGain = 2e-4;
constexpr double slopeStep = 1e-2;
/// Less is the solvers' noise. If that decided which slopes are skipped, the last bit of an input
/// would move the whole fit.
constexpr double leastSlope = 1e-4;
constexpr int maxIterations = 20;
/// Slopes take nearly all the time, so several steps are taken with each set of them.
constexpr int stepsPerSlopes = 3;
constexpr int fullSlopesEvery = 5;
/// Directions in which a cell's loss curves less than this are left to the priors.
constexpr double leastCurvature = 1e-4;

/// Pseudo-Huber, so that a mislabelled run cannot bend the fit. An erratic figure takes Cauchy's
/// loss, which lets go of such runs.
double lossOf(const Observed& figure, double error)
{
    return figure.weight * robustScale *
           (figure.isErratic
                ? erraticScale * std::log1p(error * error / (erraticScale * erraticScale))
                : std::hypot(robustScale, error) - robustScale);
}

/// The loss's slope over the error.
double stiffnessOf(const Observed& figure, double error)
{
    return figure.weight * robustScale *
           (figure.isErratic ? 2 * erraticScale / (erraticScale * erraticScale + error * error)
                             : 1 / std::hypot(robustScale, error));
}

/// Where a value lies between a parameter's bounds: on a log scale, unless it may be zero.
double placeOf(const Parameter& parameter, double value)
{
    return parameter.min > 0
               ? std::log(value / parameter.min) / std::log(parameter.max / parameter.min)
               : value / parameter.max;
}

/// Moves `start` along a logistic curve between the bounds.
double valueAt(const Parameter& parameter, double start, double offset)
{
    const double from = std::clamp(placeOf(parameter, start), 1e-6, 1 - 1e-6);
    const double odds = from / (1 - from) * std::exp(offset);
    const double place = odds / (1 + odds);
    return parameter.min > 0 ? parameter.min * std::pow(parameter.max / parameter.min, place)
                             : parameter.max * place;
}

/// L with L L' = `curvature`, and as few columns as its rank.
MatrixXd factorOf(const MatrixXd& curvature)
{
    MatrixXd left = curvature;
    MatrixXd factor(curvature.rows(), curvature.cols());
    Index rank = 0;
    for (Index pivot = 0; rank < factor.cols() && left.diagonal().maxCoeff(&pivot) > leastCurvature;
         ++rank) {
        factor.col(rank) = left.col(pivot) / std::sqrt(left(pivot, pivot));
        left.noalias() -= factor.col(rank) * factor.col(rank).transpose();
    }
    return factor.leftCols(rank);
}

/// The offsets are a matrix, with a row for each parameter that moves and a column for each group.
class LossSearch {
public:
    LossSearch(const std::vector<FitCell>& cells, std::initializer_list<FittedTo> kinds)
    {
        for (size_t index = 0; index < parameterTable().size(); ++index)
            if (std::ranges::count(kinds, parameterTable()[index].fittedTo) > 0)
                m_moving.push_back(index);
        for (const FitCell& cell : cells)
            add(cell);
        m_stiffness.resize(width(), std::ssize(m_groups));
        for (Index group = 0; group < m_stiffness.cols(); ++group)
            for (Index row = 0; row < width(); ++row)
                m_stiffness(row, group) =
                    std::pow(m_groups[group].priorDeviation *
                                 (m_groups[group].isGlobal ? 1 : parameter(row).spread),
                             -2);
        m_offsets = MatrixXd::Zero(width(), m_stiffness.cols());
    }

    Offsets run(const std::stop_token& stop)
    {
        m_loss = lossAt(m_offsets);
        keepErrors();
        for (int iteration = 0;
             iteration < maxIterations && !m_cells.empty() && !stop.stop_requested(); ++iteration) {
            for (Cell& cell : m_cells)
                findSlopes(cell, iteration % fullSlopesEvery == 0);
            const double before = m_loss;
            while (!tryStep() && m_damping < 1e8)
                m_damping *= 4;
            m_damping /= 3;
            for (int step = 1; step < stepsPerSlopes && tryStep();)
                ++step;
            if (before - m_loss < leastGain * before)
                break;
        }
        Offsets offsets;
        for (Index group = 0; group < m_offsets.cols(); ++group) {
            std::vector<double>& own = offsets[m_groups[group].key];
            own.resize(parameterTable().size());
            for (Index row = 0; row < width(); ++row)
                own[m_moving[row]] = m_offsets(row, group);
        }
        return offsets;
    }

private:
    struct Cell {
        const FitCell* given;
        std::vector<Index> groups;
        std::vector<Observed> figures; ///< of all its observations
        VectorXd errors;
        VectorXd triedErrors;
        MatrixXd slopes; ///< a column for each figure
    };

    Index width() const { return std::ssize(m_moving); }
    const Parameter& parameter(Index row) const { return parameterTable()[m_moving[row]]; }

    void add(const FitCell& given)
    {
        Cell& cell = m_cells.emplace_back(Cell{&given});
        for (const OffsetGroup& group : given.groups) {
            auto found = std::ranges::find(m_groups, group.key, &OffsetGroup::key);
            if (found == m_groups.end())
                found = m_groups.insert(found, group);
            cell.groups.push_back(found - m_groups.begin());
        }
        for (const Observation& each : given.observations)
            std::ranges::copy(each.figures, std::back_inserter(cell.figures));
        cell.triedErrors.resize(std::ssize(cell.figures));
        cell.slopes.resize(width(), std::ssize(cell.figures));
    }

    VectorXd sumFor(const Cell& cell, const MatrixXd& byGroup) const
    {
        VectorXd sum = VectorXd::Zero(width());
        for (const Index group : cell.groups)
            sum += byGroup.col(group);
        return sum;
    }

    ProfileParameters parametersAt(const Cell& cell, const MatrixXd& offsets) const
    {
        const VectorXd sum = sumFor(cell, offsets);
        ProfileParameters params = cell.given->start;
        for (Index row = 0; row < width(); ++row)
            params.*parameter(row).member =
                valueAt(parameter(row), params.*parameter(row).member, sum[row]);
        return params;
    }

    double lossAt(const MatrixXd& offsets)
    {
        double loss = m_stiffness.cwiseProduct(offsets.cwiseAbs2()).sum() / 2;
        for (Cell& cell : m_cells) {
            const ProfileParameters params = parametersAt(cell, offsets);
            for (double* errors = cell.triedErrors.data();
                 const Observation& each : cell.given->observations) {
                each.errorsWith(params, errors);
                errors += each.figures.size();
            }
            for (Index index = 0; index < cell.triedErrors.size(); ++index)
                loss += lossOf(cell.figures[index], cell.triedErrors[index]);
        }
        return loss;
    }

    void keepErrors()
    {
        for (Cell& cell : m_cells)
            cell.errors = cell.triedErrors;
    }

    /// A parameter depends on the sum of a cell's offsets, so one slope serves all its groups. One
    /// that moved nothing is skipped, but not for ever: it can come into play as others move.
    void findSlopes(Cell& cell, bool ofAll) const
    {
        const ProfileParameters params = parametersAt(cell, m_offsets);
        VectorXd errors(cell.errors.size());
        for (Index row = 0; row < width(); ++row) {
            ProfileParameters moved = params;
            double& value = moved.*parameter(row).member;
            value = valueAt(parameter(row), value, slopeStep);
            for (Index first = 0; const Observation& each : cell.given->observations) {
                const Index count = std::ssize(each.figures);
                if (auto slopes = cell.slopes.row(row).segment(first, count);
                    ofAll || !slopes.isZero(leastSlope)) {
                    each.errorsWith(moved, &errors[first]);
                    slopes = (errors.segment(first, count) - cell.errors.segment(first, count)) /
                             slopeStep;
                }
                first += count;
            }
        }
    }

    /// Solves (S + U U') x = gradient, where S is the priors with the damping and U has a few
    /// columns for each cell. Woodbury's identity makes that a system as small as those columns are
    /// few.
    MatrixXd newtonStep() const
    {
        MatrixXd gradient = m_stiffness.cwiseProduct(m_offsets);
        std::vector<MatrixXd> factors;
        std::vector<Index> firsts{0};
        for (const Cell& cell : m_cells) {
            VectorXd weights(cell.errors.size());
            for (Index index = 0; index < weights.size(); ++index)
                weights[index] = stiffnessOf(cell.figures[index], cell.errors[index]);
            const MatrixXd weighted = cell.slopes * weights.asDiagonal();
            const VectorXd pull = weighted * cell.errors;
            for (const Index group : cell.groups)
                gradient.col(group) += pull;
            factors.push_back(factorOf(weighted * cell.slopes.transpose()));
            firsts.push_back(firsts.back() + factors.back().cols());
        }

        const MatrixXd give = (m_stiffness.array() * (1 + m_damping)).inverse();
        const MatrixXd plain = give.cwiseProduct(gradient);
        MatrixXd inner = MatrixXd::Identity(firsts.back(), firsts.back());
        VectorXd right(firsts.back());
        for (size_t a = 0; a < m_cells.size(); ++a) {
            right.segment(firsts[a], factors[a].cols()) =
                factors[a].transpose() * sumFor(m_cells[a], plain);
            for (size_t b = 0; b <= a; ++b) {
                VectorXd shared = VectorXd::Zero(width());
                for (const Index group : m_cells[a].groups)
                    if (std::ranges::count(m_cells[b].groups, group) > 0)
                        shared += give.col(group);
                inner.block(firsts[a], firsts[b], factors[a].cols(), factors[b].cols()) +=
                    factors[a].transpose() * shared.asDiagonal() * factors[b];
            }
        }
        const VectorXd solved = inner.llt().solve(right);
        for (size_t a = 0; a < m_cells.size(); ++a)
            for (const Index group : m_cells[a].groups)
                gradient.col(group) -= factors[a] * solved.segment(firsts[a], factors[a].cols());
        return give.cwiseProduct(gradient);
    }

    /// Takes the step if it lowers the loss.
    bool tryStep()
    {
        const MatrixXd tried = m_offsets - newtonStep();
        const double loss = lossAt(tried);
        if (!(loss < m_loss))
            return false;
        m_offsets = tried;
        m_loss = loss;
        keepErrors();
        return true;
    }

    std::vector<size_t> m_moving; ///< in parameterTable()
    std::vector<OffsetGroup> m_groups;
    std::vector<Cell> m_cells;
    MatrixXd m_stiffness;
    MatrixXd m_offsets;
    double m_loss = 0;
    double m_damping = 1;
};

} // namespace

Offsets leastLoss(const std::vector<FitCell>& cells, std::initializer_list<FittedTo> kinds,
                  const std::stop_token& stop)
{
    return LossSearch(cells, kinds).run(stop);
}

ProfileParameters shifted(ProfileParameters start, const std::vector<OffsetGroup>& groups,
                          const Offsets& offsets)
{
    std::vector<double> sum(parameterTable().size());
    for (const OffsetGroup& group : groups)
        if (const auto found = offsets.find(group.key); found != offsets.end())
            std::ranges::transform(sum, found->second, sum.begin(), std::plus{});
    for (size_t index = 0; index < sum.size(); ++index)
        if (const Parameter& parameter = parameterTable()[index]; sum[index] != 0)
            start.*parameter.member = valueAt(parameter, start.*parameter.member, sum[index]);
    return start;
}

} // namespace rackwright
