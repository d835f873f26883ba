#pragma once

#include "core/storage/rackplan.h"

#include <QJsonObject>

// What older files meant, written as the present format says it. Nothing else knows of versions.
namespace rackwright {

StoredProject migrated(StoredProject project);
/// Also of a file of profiles, which has no version.
QJsonValue migratedCatalog(const QJsonValue& catalog);

/// A lesson file has a version of its own, also inside a project.
QJsonObject migratedLesson(QJsonObject lesson);

} // namespace rackwright
