#pragma once

#include "core/design/design.h"

class QPainter;
class QRectF;

namespace rackwright {

/// Paints the design's racks to scale, side by side and centred in `rect`, on no background. Of a
/// large design it shows as many as stay recognisable.
void paintThumbnail(QPainter& painter, const QRectF& rect, const Design& design,
                    const Catalog& catalog);

} // namespace rackwright
