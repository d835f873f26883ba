#pragma once

#include "core/storage/user_catalog/entry.h"

// Entries as a JSON file, to pass on. docs/reference/hardware-files.md describes it.

namespace rackwright::library {

QByteArray hardwareFileBytes(const Entries& entries);

/// Whether the file says that it is one.
bool isHardwareFile(const QString& path);

/// The file's entries that `known` lacks or has otherwise. They may refer to those of `known`.
/// The error is a sentence in the current language.
Expected<Entries, QString> readHardwareFile(const QString& path, const Catalog& known);

} // namespace rackwright::library
