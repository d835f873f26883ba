#pragma once

#include "views/racks/picture.h"

class QPainter;

namespace rackwright::canvas {

/// What the picture's layer shows, with its figures: one worker of each pool, or the load of each
/// network. Without a layer, it names the pools.
void paintLayerKey(QPainter& painter, const QRectF& rect, const Picture& picture);
/// The same in words.
QString layerKeyText(const Picture& picture);

} // namespace rackwright::canvas
