#pragma once

#include "core/calibration/nearby_runs.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// The measured runs that are laid over one service's plots.
struct Overlay {
    enum class State { Off, Loading, Shown };
    enum class Kind {
        SameRecipe, ///< published, with the design's software, weight format and use of MTP
        OtherRecipe,
        UsersOwn
    };
    struct Entry {
        NearbyRun nearby;
        Kind kind = Kind::UsersOwn;
        QString credit; ///< of a published run
    };

    State state = State::Off;
    QList<Entry> entries;
    Catalog catalog; ///< for the names of software
};

/// What a run is, what it measured and how it was scaled, one fact a line.
QStringList runLines(const Overlay::Entry& entry, const Catalog& catalog);
/// Which runs count as near, and what is done to them.
QString overlayMeaning();
/// Everyone whose runs are in the overlay.
QStringList creditsIn(const Overlay& overlay);

} // namespace rackwright
