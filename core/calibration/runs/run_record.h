#pragma once

#include "core/base/expected.h"
#include "core/formats/input_error.h"

#include <QMap>

namespace rackwright {

/// One row of a table of runs: its filled cells by column, with numbers as exactCell() writes
/// them. Unlike a Run it needs no catalog, so it outlives the project that has its model.
using RunRecord = QMap<QString, QString>;

constexpr int maxOwnRuns = 5000;

/// In a form that no reader can take for grouped thousands.
QString exactCell(double value);

/// A table of runs in UTF-8, with the columns that any of the records fills.
QByteArray recordsCsv(const QList<RunRecord>& records);

/// The runs that are kept in the file at `path`; none if it does not exist.
Expected<QList<RunRecord>, InputError> readKeptRuns(const QString& path);
/// Replaces that file in one step, and makes its folder if need be.
std::optional<InputError> writeKeptRuns(const QList<RunRecord>& records, const QString& path);

/// `kept`, followed by those of `added` that it does not hold yet.
QList<RunRecord> merged(QList<RunRecord> kept, const QList<RunRecord>& added);

} // namespace rackwright
