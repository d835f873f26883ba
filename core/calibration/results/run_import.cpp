#include "core/calibration/results/run_import.h"

#include "core/calibration/runs/runs_csv.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/text_decoding.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace rackwright {
namespace {

constexpr qint64 startBytes = 1 << 16;

std::optional<InputError> addContent(RunImport& found, const QString& file, const QByteArray& bytes,
                                     const Catalog& catalog)
{
    const QString name = QFileInfo(unpackedName(file)).completeBaseName().simplified();
    if (looksLikeJson(bytes)) {
        const auto read = parseResults(bytes, name);
        if (!read)
            return read.error();
        found.results += read->results;
        for (const InputError& error : read->unusable)
            found.refusals.append({file, error});
        return std::nullopt;
    }
    if (bytes.size() > maxRunsBytes)
        return InputError{PackedCause::TooLarge, {bytesText(maxRunsBytes)}};
    auto read = parseRuns(bytes, catalog, maxOwnRuns);
    if (!read)
        return read.error();
    for (qsizetype row = 0; row < read->records.size(); ++row)
        if (!read->records[row].contains("id"))
            read->records[row]["id"] = name + ':' + QString::number(read->table.rows[row].line);
    found.records += read->records;
    found.unreadColumns += read->unreadColumns;
    found.unreadColumns.removeDuplicates();
    if (!read->skippedLines.isEmpty())
        found.notes.append(Tr::tr("%1: %2").arg(file, skippedRowsText(read->skippedLines)));
    return std::nullopt;
}

} // namespace

bool holdsResults(const QString& path)
{
    return hasResultKeys(unpackedStart(path, startBytes));
}

bool holdsRuns(const QString& path)
{
    static const QRegularExpression column(R"re((^|[,;|\t\r])[ "]*accelerator[ "]*($|[,;|\t\r]))re",
                                           QRegularExpression::CaseInsensitiveOption |
                                               QRegularExpression::MultilineOption);
    const QByteArray start = unpackedStart(path, startBytes);
    return looksLikeJson(start) ? hasResultKeys(start) : asciiOf(start).contains(column);
}

RunImport importRuns(const QStringList& paths, const Catalog& catalog)
{
    RunImport found;
    for (const QString& path : paths) {
        const QString file = QFileInfo(path).fileName();
        const auto members = readMembers(
            path, looksLikeJson(unpackedStart(path, startBytes)) ? maxResultsBytes : maxRunsBytes);
        if (!members) {
            found.refusals.append({file, members.error()});
            continue;
        }
        for (const auto& [name, bytes] : *members) {
            const QString shown = name.isEmpty() ? file : file + '/' + name;
            if (const std::optional<InputError> error = addContent(found, shown, bytes, catalog))
                found.refusals.append({shown, *error});
        }
    }
    return found;
}

} // namespace rackwright
