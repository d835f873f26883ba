#include "core/calibration/results/result_fields.h"

#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/ranges.h"

#include <QJsonArray>

namespace rackwright {

QJsonValue ResultFields::value(const QString& path) const
{
    QJsonValue found = m_object;
    for (const QString& key : path.split('.'))
        found = (found.isArray() ? found[0] : found)[key];
    return found;
}

QString ResultFields::firstOf(const QStringList& paths) const
{
    const auto found =
        std::ranges::find_if(paths, [this](const QString& path) { return has(path); });
    return found == paths.end() ? paths.first() : *found;
}

QString ResultFields::text(const QString& path) const
{
    const QJsonValue json = value(path);
    const QString text = (json.isArray() ? json[0] : json).toVariant().toString().trimmed();
    return QStringList{"nan", "none", "null"}.contains(text, Qt::CaseInsensitive) ? QString()
                                                                                  : text;
}

bool ResultFields::isTrue(const QString& path) const
{
    return QStringList{"true", "1", "yes"}.contains(text(path), Qt::CaseInsensitive);
}

std::optional<double> ResultFields::number(const QString& path, Range range)
{
    const QJsonValue json = value(path);
    const QString given = text(path).toLower();
    const bool isScalar = !json.isArray() && !json.isObject();
    if (isScalar && given.isEmpty())
        return std::nullopt;
    bool ok = true;
    const double number =
        given == "infinity" ? std::numeric_limits<double>::infinity() : given.toDouble(&ok);
    if (ok && isScalar && range.contains(number))
        return number;
    fail(ok && isScalar ? RunsCause::FieldOutOfRange : RunsCause::FieldNotANumber,
         {path, given.left(40)});
    return std::nullopt;
}

double ResultFields::required(const QString& path, Range range)
{
    const std::optional<double> found = number(path, range);
    if (!found)
        fail(RunsCause::MissingField, {path});
    return found.value_or(1);
}

std::optional<double> ResultFields::measurement(const QString& path, double unit)
{
    const double found = number(path, {0, 1e15}).value_or(0) * unit;
    return found >= 1e-9 ? std::optional(found) : std::nullopt;
}

int ResultFields::meanLength(const QString& path, double requests)
{
    const Range total{ranges::tokens.min * requests, ranges::tokens.max * requests};
    return static_cast<int>(std::lround(required(path, total) / std::max(1.0, requests)));
}

void ResultFields::checkFailures(double completed, double sent)
{
    constexpr double mostFailed = 0.05;
    if (completed == 0 || sent - completed > mostFailed * sent)
        fail(RunsCause::FailedRun,
             {QString::number(completed, 'f', 0), QString::number(sent, 'f', 0)});
}

void ResultFields::fail(InputCause cause, const QStringList& arguments)
{
    if (!m_error)
        m_error = {cause, arguments};
}

void settleLoad(const OfferedLoad& offered, BenchResult& result)
{
    constexpr double infinity = std::numeric_limits<double>::infinity();
    constexpr int leastRequestsPerUser = 3;
    const double completed = offered.completed.value_or(ranges::users.max);
    const double rate = offered.requestsPerS.value_or(infinity);
    // vLLM takes a limit of zero for none.
    const double users =
        std::min(offered.mostUsers >= 1.0 ? *offered.mostUsers : infinity, completed);
    RunFigures& measured = result.measured;
    if (ranges::requestsPerS.contains(rate)) {
        // Little's law: the limit decides only if the rate would keep more requests in flight.
        const double latencyS = measured.tpotS ? measured.ttftS.value_or(0) +
                                                     *measured.tpotS * (result.outputTokens - 1)
                                               : measured.ttftS.value_or(infinity);
        if (users == completed || rate * latencyS < users) {
            result.load = {.kind = LoadKind::RequestRate, .requestsPerS = rate};
            return;
        }
    }
    result.load = {LoadKind::Users, static_cast<int>(users)};
    if (users == completed && completed > 1) {
        result.caveat = BenchResult::Caveat::Burst;
        measured.ttftS.reset();
    } else if (completed < leastRequestsPerUser * users) {
        result.caveat = BenchResult::Caveat::Short;
    }
}

} // namespace rackwright
