#pragma once

#include "core/calibration/scoring.h"
#include "core/formats/input_error.h"

#include <QHash>

// Held-out predictions as CSV: a run's id, the columns of the measurements with its series held
// out, and its watts with only its row held out.

namespace rackwright {

QByteArray heldOutHeader();

std::optional<InputError> writeHeldOut(const QList<Run>& runs, const HeldOut& heldOut,
                                       const QString& path);

/// Those that the fit of the shipped profiles wrote, by run id. Only series and rows are kept.
QHash<QString, RunFigures> shippedHeldOut(HoldOut kind = HoldOut::Series);

} // namespace rackwright
