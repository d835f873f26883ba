#pragma once

#include <QFile>

namespace rackwright::test {

inline QByteArray fileBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        qFatal("Cannot read %s", qUtf8Printable(path));
    return file.readAll();
}

/// Returns `path`.
inline QString writeFile(const QString& path, const QByteArray& bytes)
{
    QFile file(path);
    if (!file.open(QFile::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qUtf8Printable(path));
    return path;
}

} // namespace rackwright::test
