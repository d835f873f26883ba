#pragma once

#include "views/lessons/player.h"

class QPaintDevice;

// One step as a picture for a projector. Lengths are in units of which a slide is slideHeight tall.

namespace rackwright::lesson {

constexpr double slideHeight = 540;
constexpr double leastSlideWidth = 960;

/// Where the film goes, which a slide that has one leaves empty.
QRectF filmPlace(QSizeF size);

/// The step's words shrink until they fit.
int typeSizeOn(QSizeF size, const Player& player);

/// The device's own scale applies.
void paintSlide(QPaintDevice& device, QSizeF size, const Player& player);

} // namespace rackwright::lesson
