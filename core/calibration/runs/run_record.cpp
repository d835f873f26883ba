#include "core/calibration/runs/run_record.h"

#include "core/calibration/runs/runs_csv.h"
#include "core/formats/input_causes.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/records.h"
#include "core/formats/whole_file.h"

#include <QDir>

#include <QSet>

namespace rackwright {
namespace {

/// What describes a run comes first, and what was measured last.
QStringList columnsOf(const QList<RunRecord>& records)
{
    QSet<QString> filled{"accelerator", "model"};
    for (const RunRecord& record : records)
        filled.unite({record.keyBegin(), record.keyEnd()});
    const auto take = [&](QStringList names) {
        names.removeIf([&](const QString& name) { return !filled.remove(name); });
        return names;
    };
    const QStringList first =
        take({"id", "date", "accelerator", "model", "software", "weights", "kv", "input_tokens",
              "output_tokens", "length_spread", "concurrency", "request_rate", "mode"});
    QStringList last;
    for (const FigureColumn& column : figureColumns)
        last += take({column.name});
    QStringList between = filled.values();
    between.sort();
    return first + between + last;
}

} // namespace

QString exactCell(double value)
{
    return unambiguousNumber(QString::number(value, 'g', 10));
}

QByteArray recordsCsv(const QList<RunRecord>& records)
{
    const QStringList columns = columnsOf(records);
    QString text = columns.join(',') + '\n';
    for (const RunRecord& record : records) {
        QStringList cells;
        for (const QString& column : columns)
            cells.append(csvText(record.value(column)));
        text += cells.join(',') + '\n';
    }
    return text.toUtf8();
}

Expected<QList<RunRecord>, InputError> readKeptRuns(const QString& path)
{
    QList<RunRecord> records;
    if (!QFileInfo::exists(path))
        return records;
    const auto bytes = readUnpacked(path, maxRunsBytes);
    if (!bytes)
        return bytes.error();
    const auto table = parseCsv(*bytes, "accelerator");
    if (!table)
        return table.error();
    for (const CsvRow& row : table->rows) {
        RunRecord& record = records.emplace_back();
        for (qsizetype index = 0; index < row.cells.size(); ++index)
            if (!row.cells[index].isEmpty())
                record.insert(table->columns[index], unguarded(row.cells[index]));
    }
    return records;
}

std::optional<InputError> writeKeptRuns(const QList<RunRecord>& records, const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    const QByteArray bytes = recordsCsv(records);
    // It could not be read again.
    if (bytes.size() > maxRunsBytes)
        return InputError{FileCause::FileTooLarge,
                          {bytesText(static_cast<double>(bytes.size())), bytesText(maxRunsBytes)},
                          QString(),
                          path};
    return replaceFile(path, bytes);
}

QList<RunRecord> merged(QList<RunRecord> kept, const QList<RunRecord>& added)
{
    const auto keyOf = [](const RunRecord& record) { return record.keys() + record.values(); };
    QSet<QStringList> known;
    for (const RunRecord& record : std::as_const(kept))
        known.insert(keyOf(record));
    for (const RunRecord& record : added)
        if (const QStringList key = keyOf(record); !known.contains(key)) {
            known.insert(key);
            kept.append(record);
        }
    return kept;
}

} // namespace rackwright
