#pragma once

#include "core/base/expected.h"
#include "core/catalog/catalog.h"
#include "core/catalog/catalog_json.h"
#include "core/design/project.h"
#include "core/formats/input_error.h"

#include <QJsonObject>

namespace rackwright {

struct ProjectFile {
    Project project;
    int version = 0;
    QString outputStamp;
    QString contentDigest;
    bool profilesGaveWay = false; ///< it held copies of profiles that an earlier version shipped

    /// Whether a command wrote it from `source`, and nobody has changed it since.
    bool isOutputOf(const QString& source) const;
    /// What to tell whoever opens it, after a sentence that names it. Mostly empty.
    QString notice() const;
};

/// Whether the JSON is meant as a design, be it right or wrong.
bool isDesignJson(const QJsonObject& root);

/// Opens a .rackplan project, or a .json design or brief, told apart by content. All of it is
/// checked, and the file is never changed. The project's catalog is `shipped` with the file's
/// entries over it.
Expected<ProjectFile, InputError> readProjectFile(const QString& path, const Catalog& shipped);
Expected<Project, InputError> readProject(const QString& path, const Catalog& shipped);

/// Saves in the format that the suffix names: .rackplan, or .json for a project of one design,
/// which takes along only the trace that it names.
/// The file is replaced in one step, so a failure leaves what was there. A project that could not
/// be opened again is refused. Of the entries that are as in `known`, which may hold the user's
/// library, only those in use are written, and no shipped profile is. A command names its `source`,
/// of which the file keeps only a hash.
std::optional<InputError> writeProject(const Project& project, const QString& path,
                                       const Catalog& known = shippedCatalog(),
                                       const QString& source = {});

// Software profiles in a file of their own, in the format of resources/catalog/profiles.json.

/// `catalog` with the file's entries laid over it.
Expected<Catalog, InputError> readProfiles(const QString& path, const Catalog& catalog);
std::optional<InputError> writeProfiles(const QList<SoftwareProfile>& profiles,
                                        const QString& path);

} // namespace rackwright
