#pragma once

#include <QByteArray>
#include <QString>

namespace rackwright {

/// What a file is, going by its content alone.
struct FileKind {
    enum class Type { Other, Project, Design, Profiles, Hardware, Lesson, OwnPdf, Png, Svg, Table };

    Type type = Type::Other;
    /// Of a table: its first line, or as much of it as all tables of its kind share.
    QByteArray header;

    /// Whether `file` is one of these.
    bool covers(const FileKind& file) const
    {
        return type != Type::Other && type == file.type && file.header.startsWith(header);
    }
};

FileKind kindOfBytes(const QByteArray& bytes);
/// Reads all of a JSON file, and only the start of any other.
FileKind kindOfFile(const QString& path);

} // namespace rackwright
