#pragma once

#include "core/studies/sweep/sweep.h"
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

/// A finished sweep, in no language.
struct SweptOutcome {
    SweepQuestion question;
    QList<SweepPoint> points;
    Metric measure = Metric::Throughput;
    QList<Variant> sources; ///< its designs before they were given one job

    /// True if it has one of these designs as it is now, and none of them as it was before an edit.
    bool bearsOn(const QList<Variant>& designs) const
    {
        bool hasOne = false;
        for (const Variant& source : sources) {
            bool isNamesake = false;
            bool isSame = false;
            for (Variant each : designs) {
                isNamesake |= each.design.name == source.design.name;
                each.design.notes = source.design.notes;
                isSame |= each == source;
            }
            if (isNamesake && !isSame)
                return false;
            hasOne |= isSame;
        }
        return hasOne;
    }
};

} // namespace rackwright
