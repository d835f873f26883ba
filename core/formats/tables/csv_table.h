#pragma once

#include "core/base/expected.h"
#include "core/formats/input_error.h"

namespace rackwright {

struct CsvRow {
    int line = 0;
    QStringList cells; ///< trimmed; one for each column
};

struct CsvTable {
    QStringList columns; ///< in lower case, with underscores between words
    QList<CsvRow> rows;
    QChar decimalMark; ///< null if no cell shows which it is
    int headerLine = 0;
    /// "#3" for the third column, if it has cells but no name. Such columns are not in `columns`.
    QStringList unnamed;
};

/// Reads a table as spreadsheets save it: UTF-8, UTF-16 or GBK; commas, semicolons, tabs or bars;
/// titles above the header, which is the first line with a cell `keyColumn`; empty rows and
/// columns. A header with only a misspelling of that cell is refused as NearColumn.
Expected<CsvTable, InputError> parseCsv(const QByteArray& bytes, const QString& keyColumn);

/// Without the apostrophe that keeps a spreadsheet from running a cell as a formula.
QString unguarded(const QString& cell);

/// A number with a decimal point, in a form that no reader can take for grouped thousands.
QString unambiguousNumber(const QString& number);

/// Whether the row says that it holds totals or means, or holds units and so no number.
bool isTotalsOrUnits(const CsvRow& row);

/// A cell as a number, with either decimal mark and any grouping.
Expected<double, InputCause> parseNumber(QString cell, QChar decimalMark);

} // namespace rackwright
