#include "core/formats/whole_file.h"

#include "core/formats/input_causes.h"
#include "core/formats/quantities.h"

#include <QSaveFile>

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace rackwright {

std::optional<InputError> checkSize(qint64 bytes, qint64 mostBytes)
{
    if (bytes <= mostBytes)
        return std::nullopt;
    return InputError{
        FileCause::FileTooLarge,
        {bytesText(static_cast<double>(bytes)), bytesText(static_cast<double>(mostBytes))}};
}

Expected<QByteArray, InputError> readBytes(const QString& path, qint64 mostBytes)
{
    const QFileInfo info(path);
    if (!info.exists())
        return InputError{FileCause::NotFound};
    if (!info.isFile())
        return InputError{FileCause::NotAFile};
    if (auto error = checkSize(info.size(), mostBytes))
        return *error;
    QFile file(path);
    QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return InputError{FileCause::CannotRead, {file.errorString()}};
    if (bytes.isEmpty())
        return InputError{FileCause::EmptyFile};
    return bytes;
}

std::optional<InputError> checkWritable(const QString& path)
{
    const QFileInfo info(path);
    if (info.exists() && !info.isFile())
        return InputError{FileCause::NotAFile, {}, QString(), path};
    if (!info.dir().exists())
        return InputError{FileCause::NoFolder, {info.path()}, QString(), path};
    return std::nullopt;
}

std::optional<InputError> replaceFile(const QString& path, const QByteArray& bytes)
{
    return replaceFile(path, [&](QIODevice& file) { return file.write(bytes) == bytes.size(); });
}

/// QSaveFile writes beside the target of any link, keeps its permissions, syncs and renames.
std::optional<InputError> replaceFile(const QString& path,
                                      const std::function<bool(QIODevice&)>& write)
{
    if (auto error = checkWritable(path))
        return error;
    QSaveFile file(path);
    if (!file.open(QFile::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        // Qt records no error for a write that a full disk cuts short.
        return InputError{
            FileCause::CannotWrite,
            {file.error() == QFile::NoError ? qt_error_string(errno) : file.errorString()},
            QString(),
            path};

    // The rename outlasts a power cut only once its folder is synced. Not every file system can.
    const QByteArray folder = QFile::encodeName(QFileInfo(path).canonicalPath());
    if (const int handle = ::open(folder.constData(), O_RDONLY | O_CLOEXEC); handle >= 0) {
        ::fsync(handle);
        ::close(handle);
    }
    return std::nullopt;
}

} // namespace rackwright
