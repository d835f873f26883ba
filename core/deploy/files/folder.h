#pragma once

// All the launch files of one service.

#include "core/deploy/files/file_text.h"
#include "core/deploy/trial.h"

namespace rackwright::deploy {

struct Folder {
    Plan plan; ///< with the notes of all the files
    QList<Trial> trials;
    QList<File> files; ///< the README first
};

/// Its words are in the current language.
Expected<Folder, Refused> folderOf(const Design& design, const Catalog& catalog,
                                   const Request& request);

QJsonObject folderJson(const Folder& folder);

} // namespace rackwright::deploy
