#pragma once

#include "core/base/range.h"
#include "core/calibration/results/bench_result.h"

#include <QJsonObject>

namespace rackwright {

/// Reads the fields of one result by paths such as "input_config.loadgen.concurrency", and keeps
/// the first error.
class ResultFields {
public:
    explicit ResultFields(QJsonObject object) : m_object(std::move(object)) {}

    const std::optional<InputError>& error() const { return m_error; }
    /// A list on the way stands for its first item.
    QJsonValue value(const QString& path) const;
    bool has(const QString& path) const { return !text(path).isEmpty() || value(path).isObject(); }
    /// The first of the paths that it has, or else the first.
    QString firstOf(const QStringList& paths) const;
    /// Empty for null and NaN, in any spelling.
    QString text(const QString& path) const;
    bool isTrue(const QString& path) const;
    /// A number in quotes counts, as "inf" does.
    std::optional<double> number(const QString& path, Range range);
    double required(const QString& path, Range range);
    /// Tools write zero for what they could not measure, such as the TPOT of one-token answers.
    std::optional<double> measurement(const QString& path, double unit = 1);
    /// The field over `requests`, in tokens.
    int meanLength(const QString& path, double requests = 1);
    /// Fails if so many requests failed that the others saw another load.
    void checkFailures(double completed, double sent);
    void fail(InputCause cause, const QStringList& arguments = {});

private:
    QJsonObject m_object;
    std::optional<InputError> m_error;
};

/// What a client was told to send.
struct OfferedLoad {
    std::optional<double> mostUsers;
    std::optional<double> requestsPerS;
    std::optional<double> completed;
};

/// Sets the result's load to whichever limit decided. Its figures and lengths must be set.
void settleLoad(const OfferedLoad& offered, BenchResult& result);

} // namespace rackwright
