#pragma once

#include "core/engine/results/evaluation.h"
#include "views/racks/colouring.h"
#include "views/racks/site_layout.h"

namespace rackwright {

namespace canvas {

/// All that the canvas is drawn from. The evaluation may lag behind the design by an edit, so an
/// id can be missing from it.
struct Picture {
    Design design;
    Catalog catalog;
    Evaluation evaluation;
    SiteLayout layout;
    QSet<Id> selected;
    Id service = Id::None; ///< whose KV path is drawn
    Colouring colouring = Colouring::Role;
    Id spotlight = Id::None; ///< a service whose trays stand out from all others
};

} // namespace canvas
} // namespace rackwright
