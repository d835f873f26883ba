#include "core/deploy/files/saving.h"

#include "core/formats/json_text.h"
#include "core/storage/output_guard.h"

#include <QDir>
#include <QJsonDocument>

namespace rackwright::deploy {
namespace {

constexpr auto listName = ".launch-files.json";
constexpr InputCause noFolder{QT_TRANSLATE_NOOP(
    "Tr",
    "This folder cannot be made. Check that no file has its name, and that you may write there.")};

/// Of the files in the folder itself that are still as they were written.
QStringList untouchedFiles(const QDir& folder)
{
    const auto list = readJsonFile(folder.filePath(listName));
    QStringList names = folder.entryList(QDir::Files | QDir::NoSymLinks);
    names.removeIf([&](const QString& name) {
        return !list || !(*list)[name].isString() ||
               (*list)[name].toString() != digestOf(folder.filePath(name));
    });
    return names;
}

} // namespace

QStringList editedFiles(const QList<File>& files, const QString& path)
{
    const QDir folder(path);
    const QStringList untouched = untouchedFiles(folder);
    QStringList edited;
    for (const File& file : files)
        if (const QFileInfo there(folder, file.name);
            (there.exists() || there.isSymLink()) && !untouched.contains(file.name))
            edited.append(file.name);
    return edited;
}

std::optional<InputError> saveFiles(const QList<File>& files, const QString& path)
{
    const QDir folder(path);
    if (!folder.mkpath("."))
        return InputError{noFolder, {}, QString(), path};
    QStringList stale = untouchedFiles(folder);
    QJsonObject digests;
    for (const File& file : files) {
        const QString own = folder.filePath(file.name);
        if (auto error = replaceFile(own, file.text.toUtf8()))
            return error;
        if (file.name.endsWith(".sh"))
            QFile::setPermissions(own, QFile::permissions(own) | QFile::ExeOwner | QFile::ExeGroup |
                                           QFile::ExeOther);
        digests[file.name] = digestOf(own);
        stale.removeOne(file.name);
    }
    for (const QString& name : std::as_const(stale))
        QFile::remove(folder.filePath(name));
    return replaceFile(folder.filePath(listName), QJsonDocument(digests).toJson());
}

} // namespace rackwright::deploy
