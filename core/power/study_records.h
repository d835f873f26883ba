#pragma once

#include "core/power/cap_study.h"
#include "core/power/loss_study.h"
#include "core/power/policy_study.h"

#include <QJsonArray>

// The power studies as rows of named values, for JSON and CSV. docs/power.md lists the names;
// scripts rely on them. An unknown is null.

namespace rackwright {

using Record = QList<std::pair<QString, QJsonValue>>;
/// All with the same names, in the same order.
using Records = QList<Record>;

/// Each has the latencies of the service with the index `service`.
Records policyRecords(const PolicyStudy& study, qsizetype service);
Records fitRecords(const PolicyStudy& study, qsizetype service);
Records capRecords(const QList<CapCurve>& curves, const Design& design, qsizetype service);
Records lossRecords(const LossStudy& study, const Design& design, qsizetype service);

QJsonValue orNull(std::optional<double> value);
QJsonArray recordsJson(const Records& records);
/// With a header row, quoted as in RFC 4180.
QString recordsCsv(const Records& records, QChar separator = ',');

} // namespace rackwright
