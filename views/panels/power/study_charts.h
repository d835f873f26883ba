#pragma once

#include "core/studies/power/study_text.h"
#include "views/charts/chart.h"

// The plots of the power studies. ChartPoint::users numbers the points, in the same way in each
// plot of a study.

namespace rackwright {

/// Throughput, TTFT and speed per user against the number of trays.
QList<Chart> fitCharts(const TrayFit& fit, const Design& design, qsizetype service);

struct CapChoice {
    qsizetype curve = 0;
    qsizetype point = 0;
};

/// Throughput and tokens per watt against the cap.
QList<Chart> capCharts(const QList<CapCurve>& curves, const Design& design, CapChoice chosen);
/// The point of those plots that has this number.
CapChoice capChoiceOf(const QList<CapCurve>& curves, double number);
QColor colorOf(const CapScope& scope);

} // namespace rackwright
