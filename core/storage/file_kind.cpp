#include "core/storage/file_kind.h"

#include "core/formats/json_text.h"
#include "core/formats/whole_file.h"
#include "core/storage/project_file.h"
#include "core/storage/rackplan.h"

#include <QFile>
#include <QJsonObject>
#include <QStringEncoder>

namespace rackwright {
namespace {

using Type = FileKind::Type;

constexpr qsizetype kindBytes = 1 << 14;

/// In any of the encodings that parseJson() reads, the brace is among the first bytes.
bool mayBeJson(const QByteArray& start)
{
    return start.trimmed().left(8).contains('{');
}

Type typeOfJson(const QJsonObject& root)
{
    return isDesignJson(root)                        ? Type::Design
           : root["format"] == "rackwright-hardware" ? Type::Hardware
           : root["format"] == "rackwright-lesson"   ? Type::Lesson
           : root.keys() == QStringList("profiles")  ? Type::Profiles
                                                     : Type::Other;
}

} // namespace

FileKind kindOfBytes(const QByteArray& bytes)
{
    const QByteArray start = bytes.left(kindBytes);
    if (isSqlite(start))
        return {isRackplan(start) ? Type::Project : Type::Other};
    if (start.startsWith("%PDF")) {
        const QByteArray creator = QStringEncoder(QStringEncoder::Utf16BE)(u"Rackwright");
        return {start.contains("/Creator (\xFE\xFF" + creator) ? Type::OwnPdf : Type::Other};
    }
    if (start.startsWith("\x89PNG"))
        return {Type::Png};
    if (start.startsWith('<'))
        return {start.contains("<svg") ? Type::Svg : Type::Other};
    if (mayBeJson(start)) {
        const auto json = parseJson(bytes);
        return {json ? typeOfJson(json->toObject()) : Type::Other};
    }
    const QByteArray line = start.left(start.indexOf('\n')).trimmed();
    return line.contains(',') && !start.contains('\0') ? FileKind{Type::Table, line} : FileKind();
}

FileKind kindOfFile(const QString& path)
{
    QFile file(path);
    const QByteArray start = file.open(QFile::ReadOnly) ? file.read(kindBytes) : QByteArray();
    if (!mayBeJson(start))
        return kindOfBytes(start);
    const auto whole = readBytes(path);
    return whole ? kindOfBytes(*whole) : FileKind();
}

} // namespace rackwright
