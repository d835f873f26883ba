#pragma once

#include "views/racks/picture.h"

class QPainter;

namespace rackwright::canvas {

/// Paints the part of the site that lies in `visible`.
void paintSite(QPainter& painter, const Picture& picture, const QRectF& visible);

/// Lays all of the site out for `room`, and paints it there, smaller if it must be.
void paintFitted(QPainter& painter, Picture picture, const QRectF& room);

/// The same on the canvas's colour, beside the key of its layer.
void paintWithKey(QPainter& painter, const Picture& picture, QRectF room);
/// What a domain's label says when it has all the room it wants; empty if it joins nothing.
QString domainText(const Picture& picture, const DomainBox& domain);

} // namespace rackwright::canvas
