#pragma once

#include "core/base/expected.h"
#include "core/design/project.h"
#include "core/formats/input_error.h"

class QJsonValue;

// The part of the catalog that travels in a file, so that the file opens the same elsewhere.

namespace rackwright {

/// The profiles that the program does not supply. Its own belong to its engine, and never travel.
QMap<QString, SoftwareProfile> ownProfiles(const Catalog& catalog);

/// The entries that the designs and lessons use or that are not as in `shipped`, with all that
/// those refer to. Of the profiles, only the project's own.
Catalog carriedCatalog(const Project& project, const Catalog& shipped);

/// The project's catalog with every entry that its designs and lessons do not use either gone or as
/// in `known`.
Catalog withOnlyUsed(const Project& project, const Catalog& known);

/// `shipped` with a file's entries laid over it, checked. Where the two disagree the file wins:
/// its preferred profiles stay preferred, and a shipped system that its trays break is left out.
Expected<Catalog, InputError> catalogWith(const QJsonValue& carried, const Catalog& shipped);

} // namespace rackwright
