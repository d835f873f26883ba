#pragma once

// Writing launch files into a folder, which keeps a list of them and of their digests.

#include "core/deploy/files/file_text.h"
#include "core/formats/input_error.h"

namespace rackwright::deploy {

/// The names of the files there that would be replaced, and that are not as they were written.
QStringList editedFiles(const QList<File>& files, const QString& path);

/// Makes the folder if need be. Unchanged files of an earlier plan that this one lacks are removed.
std::optional<InputError> saveFiles(const QList<File>& files, const QString& path);

} // namespace rackwright::deploy
