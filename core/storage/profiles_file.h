#pragma once

#include "core/base/expected.h"
#include "core/catalog/catalog.h"
#include "core/formats/input_error.h"

// Software profiles in a file of their own, in the format of resources/catalog/profiles.json.

namespace rackwright {

/// `catalog` with the file's entries laid over it.
Expected<Catalog, InputError> readProfiles(const QString& path, const Catalog& catalog);
std::optional<InputError> writeProfiles(const QList<SoftwareProfile>& profiles,
                                        const QString& path);

} // namespace rackwright
