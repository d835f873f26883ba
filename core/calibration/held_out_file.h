#pragma once

#include "core/calibration/scoring.h"
#include "core/formats/input_error.h"

#include <QHash>

// Held-out predictions as CSV: a run's id, the columns of the measurements with its set-up held
// out, its watts with only its row held out, and its throughput with each other group held out.

namespace rackwright {

/// What the first line starts with, whichever measurements follow.
inline constexpr char heldOutHeaderStart[] =
    "id,ttft_p50_s,tpot_p50_s,output_tokens_per_s,accelerator_watts,accelerator_joules_per_output_"
    "token,accelerator_watts_by_row";

std::optional<InputError> writeHeldOut(const QList<Run>& runs, const HeldOut& heldOut,
                                       const QString& path);

/// Those that the fit of the shipped profiles wrote, by run id. Only for set-ups do they have
/// every figure.
QHash<QString, RunFigures> shippedHeldOut(HoldOut kind = HoldOut::Setup);

} // namespace rackwright
