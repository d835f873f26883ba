#include "core/calibration/error_parts.h"

#include "core/calibration/held_out_file.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/catalog/catalog_json.h"

#include <Eigen/Dense>

#include <mutex>

namespace rackwright {
namespace {

constexpr int parts = std::tuple_size_v<ByErrorPart<int>>;
using Vector = Eigen::Vector<double, parts>;
using Matrix = Eigen::Matrix<double, parts, parts>;

/// Designs are compared on one job, so pairs of runs that differ in it count for less.
constexpr double otherJobWeight = 1.0 / 7;

/// Least squares with no negative value, by coordinate descent on the normal equations.
Vector nonNegativeSolution(const Matrix& normal, const Vector& right)
{
    constexpr int rounds = 1000;
    Vector values = Vector::Zero();
    for (int round = 0; round < rounds; ++round)
        for (int part = 0; part < parts; ++part)
            if (normal(part, part) > 0)
                values[part] =
                    std::max(0.0, values[part] + (right[part] - normal.row(part).dot(values)) /
                                                     normal(part, part));
    return values;
}

} // namespace

ByErrorPart<QString> labelsOf(const Prediction& prediction)
{
    const auto& [family, chip, software, isDisaggregated, service, own] = prediction;
    const auto octave = [](int tokens) { return QString::number(std::lround(std::log2(tokens))); };
    const QString mode = QString::number(isDisaggregated ? 1 : 0);
    return {family,
            chip,
            service.modelId,
            software,
            mode,
            QStringList{chip, service.modelId, software, mode}.join(' '),
            QStringList{service.modelId, octave(service.workload.inputTokens),
                        octave(service.workload.outputTokens)}
                .join(' '),
            own};
}

ByErrorPart<QString> labelsOf(const Run& run, const Catalog& catalog)
{
    return labelsOf({catalog.accelerator(run.acceleratorId).family, run.acceleratorId,
                     run.service.software, isDisaggregated(run), run.service, run.id});
}

ByErrorPart<double> errorPartsOf(const QList<Run>& runs, const QHash<QString, RunFigures>& heldOut,
                                 const Catalog& catalog)
{
    std::vector<std::pair<ByErrorPart<size_t>, double>> errors;
    for (const Run& run : runs) {
        const std::optional<double> predicted = heldOut.value(run.id).outputTokensPerS;
        if (!predicted || !run.measured.outputTokensPerS)
            continue;
        auto& [labels, error] = errors.emplace_back();
        error = std::log(*run.measured.outputTokensPerS / *predicted);
        std::ranges::transform(labelsOf(run, catalog), labels.begin(),
                               [](const QString& label) { return qHash(label); });
    }

    // By the set of parts in which two runs differ: their number, and their distances added up.
    std::array<std::pair<double, double>, 1 << parts> kinds{};
    for (size_t first = 0; first < errors.size(); ++first)
        for (size_t second = 0; second < first; ++second) {
            unsigned differing = 0;
            for (int part = 0; part < parts; ++part)
                differing |= (errors[first].first[part] != errors[second].first[part] ? 1U : 0U)
                             << part;
            ++kinds[differing].first;
            kinds[differing].second += std::abs(errors[first].second - errors[second].second);
        }

    Matrix normal = Matrix::Zero();
    Vector right = Vector::Zero();
    for (unsigned differing = 0; const auto& [pairs, distance] : kinds) {
        Vector has;
        for (int part = 0; part < parts; ++part)
            has[part] = differing >> part & 1U;
        ++differing;
        const double weight = pairs * (has[qToUnderlying(ErrorPart::Job)] > 0 ? otherJobWeight : 1);
        normal += weight * has * has.transpose();
        right += weight * has * std::pow(distance / std::max(1.0, pairs), 2) / 2;
    }
    ByErrorPart<double> sizes{};
    std::ranges::copy(nonNegativeSolution(normal, right).cwiseSqrt().eval(), sizes.begin());
    return sizes;
}

const ByErrorPart<double>& shippedErrorParts(HoldOut kind)
{
    static const QList<Run> runs = shippedRuns(shippedCatalog());
    static std::mutex mutex;
    static std::map<HoldOut, ByErrorPart<double>> known;
    const std::lock_guard lock(mutex);
    const auto [place, isNew] = known.try_emplace(kind);
    if (isNew)
        place->second = errorPartsOf(runs, shippedHeldOut(kind), shippedCatalog());
    return place->second;
}

} // namespace rackwright
