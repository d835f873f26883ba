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

constexpr QByteArrayView ownComment = "Rackwright";

bool isZip(const QByteArray& start)
{
    return start.startsWith("PK\x03\x04");
}

Type typeOfJson(const QJsonObject& root)
{
    return isDesignJson(root)                        ? Type::Design
           : root["format"] == "rackwright-hardware" ? Type::Hardware
           : root["format"] == "rackwright-lesson"   ? Type::Lesson
           : root["format"] == "rackwright-answers"  ? Type::Answers
           : root.keys() == QStringList("profiles")  ? Type::Profiles
                                                     : Type::Other;
}

} // namespace

QByteArray markedAsOwn(QByteArray zip)
{
    // A zip file without a comment ends in the comment's length, in two bytes, the low one first.
    zip[zip.size() - 2] = static_cast<char>(ownComment.size());
    return zip.append(ownComment);
}

FileKind kindOfBytes(const QByteArray& bytes)
{
    const QByteArray start = bytes.left(kindBytes);
    if (isZip(start))
        return {bytes.endsWith(ownComment) ? Type::OwnOffice : Type::Other};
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
    if (isZip(start) && file.seek(std::max(0LL, file.size() - ownComment.size())))
        return kindOfBytes(start + file.readAll());
    if (!mayBeJson(start))
        return kindOfBytes(start);
    const auto whole = readBytes(path);
    return whole ? kindOfBytes(*whole) : FileKind();
}

} // namespace rackwright
