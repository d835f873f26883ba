#pragma once

#include "views/lessons/player.h"

class QPaintDevice;

// One step as a picture for a projector. Lengths are in units of which a slide is slideHeight tall.

namespace rackwright::lesson {

constexpr double slideHeight = 540;
constexpr double leastSlideWidth = 960;

/// Where the request's journey goes, which the slide leaves empty.
QRectF journeyPlace(QSizeF size);

/// The step's words shrink until they fit.
int typeSizeOn(QSizeF size, const Player& player);

/// The device's own scale applies.
void paintSlide(QPaintDevice& device, QSizeF size, const Player& player);

} // namespace rackwright::lesson
