#pragma once

#include "core/storage/user_catalog/entry.h"

// The user's own hardware and models, in a SQLite file that several windows may share. Errors are
// sentences in the current language.

namespace rackwright::library {

constexpr int mostEntries = 1000;

struct Library {
    Entries entries;
    Catalog catalog;    ///< the shipped one, with every entry that is sound
    QStringList faults; ///< one for each entry that is not; it stays in the file
};

/// Empty if there is no such file.
Expected<Library, QString> readLibrary(const QString& path, const Catalog& shipped);

/// Stores `put` and deletes `drop`, all or nothing, in the file as it is now. It refuses what would
/// replace a shipped entry, or break another of the library.
Expected<Library, QString> changeLibrary(const QString& path, const Catalog& shipped,
                                         const Entries& put, const QList<Key>& drop = {});

} // namespace rackwright::library
