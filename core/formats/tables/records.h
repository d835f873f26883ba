#pragma once

#include <QJsonArray>
#include <QJsonValue>

#include <optional>

namespace rackwright {

using Record = QList<std::pair<QString, QJsonValue>>;
/// All with the same names, in the same order.
using Records = QList<Record>;

/// In JSON output, what is not known is null.
QJsonValue orNull(std::optional<double> value);

QJsonArray recordsJson(const Records& records);
/// With a header row, quoted as in RFC 4180.
QString recordsCsv(const Records& records, QChar separator = ',');

/// A cell of text, quoted where it has to be, that a spreadsheet will not run as a formula.
QString csvText(QString text);

} // namespace rackwright
