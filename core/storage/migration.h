#pragma once

#include "core/storage/rackplan.h"

#include <QJsonObject>

// What older files meant, written as the present format says it. Nothing else knows of versions.
namespace rackwright {

struct MigratedProject {
    StoredProject stored;
    bool profilesGaveWay = false; ///< it held copies of profiles that an earlier version shipped
};

MigratedProject migrated(StoredProject project);
/// A file of profiles is asked for by name, so all of them count as the user's.
QJsonValue migratedProfiles(const QJsonValue& file);

/// A lesson file has a version of its own, also inside a project.
QJsonObject migratedLesson(QJsonObject lesson);
/// Leaves the rest of the lesson, and its version, as its author wrote them.
QJsonObject withMigratedCatalog(QJsonObject lesson);

} // namespace rackwright
