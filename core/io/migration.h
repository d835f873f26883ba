#pragma once

#include "core/io/rackplan.h"

#include <QJsonObject>

// What older files meant, written as the present format says it. Nothing else knows of versions.
namespace rackwright {

StoredProject migrated(StoredProject project);

/// A lesson file has a version of its own, also inside a project.
QJsonObject migratedLesson(QJsonObject lesson);

} // namespace rackwright
