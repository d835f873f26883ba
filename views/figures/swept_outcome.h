#pragma once

#include "core/studies/sweep/sweep.h"

namespace rackwright {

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
