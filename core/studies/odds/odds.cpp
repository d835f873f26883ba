#include "core/studies/odds/odds.h"

#include "core/formats/quantities.h"
#include "core/simulation/workers/random.h"

#include <Eigen/Dense>
#include <numeric>

// The held-out errors have long tails, like Student's t with 4 degrees of freedom. The mean
// absolute value of that distribution is 1, so the sizes of errors are its scales.

namespace rackwright {
namespace {

constexpr double tAtP90 = 1.5332;
/// The error of a chance is then under 1%.
constexpr int draws = 4000;

double tShareBelow(double t)
{
    const double ratio = t * t / (4 + t * t);
    return 0.5 + std::copysign(std::sqrt(ratio), t) * (3 - ratio) / 4;
}

/// The size of the error in a / b.
double distanceOf(const Uncertain& a, const Uncertain& b)
{
    ErrorSizes apart = a.errors;
    for (const auto& [label, size] : b.errors.asKeyValueRange())
        apart[label] -= size;
    return std::sqrt(std::inner_product(apart.cbegin(), apart.cend(), apart.cbegin(), 0.0));
}

} // namespace

ErrorSizes priceErrors(const QMap<QString, double>& doubts)
{
    ErrorSizes errors;
    for (const auto& [item, size] : doubts.asKeyValueRange())
        errors["price " + item] = size / tAtP90;
    return errors;
}

std::optional<Uncertain> uncertainOf(const Estimate& estimate, const Doubt& doubt, Metric like)
{
    if (estimate.isExact())
        return Uncertain{estimate.value, {}};
    if (!estimate.range || !doubt.bands || estimate.value <= 0)
        return std::nullopt;
    const Band& throughput = doubt.bands->throughput;
    const double width = std::log(throughput.high / throughput.low);
    Uncertain figure{estimate.value,
                     like == Metric::TokensPerWatt ? doubt.ofTokensPerWatt : doubt.ofThroughput};
    if (like == Metric::Cost) {
        figure.errors.insert(priceErrors(doubt.ofPrices));
        return figure;
    }
    for (double& size : figure.errors)
        size *= width > 0 ? std::log(estimate.range->max / estimate.range->min) / width : 1;
    return figure;
}

double chanceAhead(const Uncertain& a, const Uncertain& b, bool isLessBetter)
{
    const double lead = (isLessBetter ? -1 : 1) * std::log(a.value / b.value);
    return tShareBelow(lead / std::max(distanceOf(a, b), Estimate::sameWithin));
}

Range ratioRange(const Uncertain& a, const Uncertain& b)
{
    const double factor = std::exp(tAtP90 * distanceOf(a, b));
    return {a.value / b.value / factor, a.value / b.value * factor};
}

QList<double> chancesOfBest(const QList<Uncertain>& figures, bool isLessBetter)
{
    if (figures.size() == 2) {
        const double first = chanceAhead(figures.first(), figures.last(), isLessBetter);
        return {first, 1 - first};
    }
    // A row for each figure, and a column for each error.
    QStringList labels;
    for (const Uncertain& figure : figures)
        labels += figure.errors.keys();
    labels.removeDuplicates();
    Eigen::MatrixXd sizes(figures.size(), labels.size());
    Eigen::VectorXd logs(figures.size());
    for (qsizetype row = 0; row < figures.size(); ++row) {
        logs[row] = (isLessBetter ? -1 : 1) * std::log(figures[row].value);
        for (qsizetype column = 0; column < labels.size(); ++column)
            sizes(row, column) = figures[row].errors.value(labels[column]);
    }
    // As many independent errors as there are figures give the same covariance.
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> axes(sizes * sizes.transpose());
    const Eigen::MatrixXd mixing =
        axes.eigenvectors() * axes.eigenvalues().cwiseMax(0).cwiseSqrt().asDiagonal();

    Random random(0, 0);
    Eigen::ArrayXd wins = Eigen::ArrayXd::Zero(figures.size());
    Eigen::VectorXd errors(figures.size());
    for (int draw = 0; draw < draws; ++draw) {
        const double scale = 1 / std::sqrt((random.exponential(1) + random.exponential(1)) / 2);
        std::ranges::generate(errors, [&] { return scale * random.normal(); });
        const Eigen::ArrayXd drawn = logs + mixing * errors;
        const Eigen::ArrayXd isBest =
            (drawn >= drawn.maxCoeff() - Estimate::sameWithin).cast<double>();
        wins += isBest / isBest.sum() / draws;
    }
    return {wins.begin(), wins.end()};
}

QString chanceText(double chance)
{
    constexpr double least = 0.01;
    return chance < least       ? "<" + percentText(least)
           : chance > 1 - least ? ">" + percentText(1 - least)
                                : percentText(std::round(100 * chance) / 100);
}

} // namespace rackwright
