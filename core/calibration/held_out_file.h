#pragma once

#include "core/base/bad_input.h"
#include "core/calibration/run.h"

#include <QHash>

// Held-out predictions as CSV: a run's id, and the columns of the measurements.

namespace rackwright {

std::optional<InputError> writeHeldOut(const QList<Run>& runs, const QList<RunFigures>& predicted,
                                       const QString& path);

/// Those that the fit of the shipped profiles wrote, by run id.
QHash<QString, RunFigures> shippedHeldOut();

} // namespace rackwright
