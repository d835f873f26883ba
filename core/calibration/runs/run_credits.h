#pragma once

#include "core/calibration/runs/run.h"

#include <QHash>

namespace rackwright {

/// Who measured each of these shipped runs, by its id, from resources/measurements/credits.json.
QHash<QString, QString> creditsOf(const QList<Run>& runs);

} // namespace rackwright
