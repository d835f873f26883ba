#pragma once

#include "core/studies/text/sweep_text.h"
#include "views/charts/chart.h"

namespace rackwright {

/// A finished sweep, with the words that go on its axes.
struct SweepView {
    const SweepQuestion& question;
    const QList<SweepPoint>& points;
    const SweepText& words;
    Metric measure;
    QString xCaption;
    QString yCaption;
};

/// For a sweep of one input: the figure of each design; with several, each over the first; and the
/// break-even price where there is one. A point's number is that of its row in the table.
QList<Chart> sweepCharts(const SweepView& sweep);

} // namespace rackwright
