#include "core/storage/guarded_save.h"

#include "core/formats/whole_file.h"
#include "core/storage/project_file.h"
#include "core/storage/rackplan.h"

#include <QDir>

namespace rackwright {
namespace {

/// "hall (2).rackplan", or the first such name that is free.
QString freeNameBeside(const QString& path)
{
    const QFileInfo file(path);
    for (int number = 2;; ++number)
        if (const QString name = file.dir().filePath(
                QString("%1 (%2).%3")
                    .arg(file.completeBaseName(), QString::number(number), file.suffix()));
            !QFileInfo::exists(name))
            return name;
}

} // namespace

QString digestOf(const QString& path)
{
    const auto bytes = readBytes(path);
    return bytes ? checksum(*bytes) : QString();
}

Saving saveOver(const Project& project, const QString& path, const Catalog& known,
                const QString& expected, OnChange onChange)
{
    Saving result;
    if (!expected.isEmpty() && QFileInfo(path).size() > 0 && digestOf(path) != expected) {
        if (onChange == OnChange::Refuse)
            return result;
        result.keptAs = freeNameBeside(path);
        const auto other = readBytes(path);
        result.error = other ? replaceFile(result.keptAs, *other) : other.error();
        if (result.error)
            result.error->file = result.keptAs;
    }
    if (!result.error)
        result.error = writeProject(project, path, known);
    if (!result.error)
        result.digest = digestOf(path);
    return result;
}

} // namespace rackwright
