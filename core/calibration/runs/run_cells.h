#pragma once

#include "core/base/range.h"
#include "core/calibration/runs/run_record.h"
#include "core/formats/tables/csv_table.h"

namespace rackwright {

/// Reads the cells of one row, and keeps the first error.
class RunCells {
public:
    RunCells(const CsvTable& table, const CsvRow& row) : m_table(table), m_row(row) {}

    const std::optional<InputError>& error() const { return m_error; }
    /// The cells that have been read.
    const RunRecord& record() const { return m_record; }

    /// The ways of writing "no value" all give an empty text.
    QString asTyped(const QString& column);
    /// In lower case, with full-width forms folded.
    QString text(const QString& column);
    QString required(const QString& column);
    QString choice(const QString& column, const QStringList& choices, const QString& fallback = {});
    /// A share, whose range ends at 1 or below, may be written as a percentage.
    std::optional<double> number(const QString& column, Range range);
    int whole(const QString& column, Range range, std::optional<int> fallback = {});
    /// For a cell that the run has no use for, and that therefore may hold anything.
    bool isAboveZero(const QString& column);
    bool flag(const QString& column, bool fallback);
    /// A date only labels a run, so one that cannot be read is unknown, not an error.
    QString date(const QString& column);

    void fail(InputCause code, const QString& column, const QStringList& arguments = {});

private:
    const CsvTable& m_table;
    const CsvRow& m_row;
    RunRecord m_record;
    std::optional<InputError> m_error;
};

} // namespace rackwright
