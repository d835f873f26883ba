#include "core/calibration/runs/run_import.h"

#include "core/calibration/runs/runs_csv.h"

#include <QFileInfo>

namespace rackwright {
namespace {

std::optional<InputError> addFile(RunImport& found, const QFileInfo& file, const Catalog& catalog)
{
    const auto bytes = readRunsBytes(file.filePath());
    if (!bytes)
        return bytes.error();
    const QString name = file.completeBaseName().simplified();
    if (looksLikeJson(*bytes)) {
        const auto read = parseVllmResults(*bytes, name);
        if (!read)
            return read.error();
        found.results += read->results;
        for (const InputError& error : read->unusable)
            found.refusals.append({file.fileName(), error});
        return std::nullopt;
    }
    auto read = parseRuns(*bytes, catalog, maxOwnRuns);
    if (!read)
        return read.error();
    for (qsizetype row = 0; row < read->records.size(); ++row)
        if (!read->records[row].contains("id"))
            read->records[row]["id"] = name + ':' + QString::number(read->table.rows[row].line);
    found.records += read->records;
    found.unreadColumns += read->unreadColumns;
    found.unreadColumns.removeDuplicates();
    return std::nullopt;
}

} // namespace

RunImport importRuns(const QStringList& paths, const Catalog& catalog)
{
    RunImport found;
    for (const QString& path : paths)
        if (const std::optional<InputError> error = addFile(found, QFileInfo(path), catalog))
            found.refusals.append({QFileInfo(path).fileName(), *error});
    return found;
}

} // namespace rackwright
