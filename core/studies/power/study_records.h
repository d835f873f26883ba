#pragma once

#include "core/formats/tables/records.h"
#include "core/studies/power/cap_study.h"
#include "core/studies/power/loss_study.h"
#include "core/studies/power/policy_study.h"

// The power studies as rows of named values, for JSON and CSV. docs/reference/power.md lists the
// names; scripts rely on them. An unknown is null.

namespace rackwright {

/// Each has the latencies of the service with the index `service`.
Records policyRecords(const PolicyStudy& study, qsizetype service);
Records fitRecords(const PolicyStudy& study, qsizetype service);
Records capRecords(const QList<CapCurve>& curves, const Design& design, qsizetype service);
Records lossRecords(const LossStudy& study, const Design& design, qsizetype service);

} // namespace rackwright
