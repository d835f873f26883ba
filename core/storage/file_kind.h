#pragma once

#include <QByteArray>
#include <QString>

namespace rackwright {

/// What a file is, going by its content alone.
struct FileKind {
    enum class Type {
        Other,
        Project,
        Design,
        Profiles,
        Hardware,
        Lesson,
        Answers,
        OwnPdf,
        Png,
        Svg,
        Table,
        OwnOffice ///< a document or a workbook that nobody has saved since it was exported
    };

    Type type = Type::Other;
    /// Of a table: its first line, or as much of it as all tables of its kind share.
    QByteArray header;

    /// Whether `file` is one of these.
    bool covers(const FileKind& file) const
    {
        return type != Type::Other && type == file.type && file.header.startsWith(header);
    }
};

/// A zip file with a comment, which no editor keeps.
QByteArray markedAsOwn(QByteArray zip);

FileKind kindOfBytes(const QByteArray& bytes);
/// Reads all of a JSON file, and only the ends of any other.
FileKind kindOfFile(const QString& path);

} // namespace rackwright
