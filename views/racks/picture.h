#pragma once

#include "core/engine/results/evaluation.h"
#include "core/engine/results/seats.h"
#include "views/racks/colouring.h"
#include "views/racks/site_layout.h"

namespace rackwright {

namespace canvas {

/// What is drawn over the trays.
enum class Layer { None, Workers, Networks };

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
    Layer layer = Layer::None;
    Seats seats; ///< only for Layer::Workers

    /// Call it again after a change of the evaluation.
    void setLayer(Layer wanted)
    {
        layer = wanted;
        seats = layer == Layer::Workers ? seatsOf(evaluation, catalog) : Seats();
    }
};

} // namespace canvas
} // namespace rackwright
