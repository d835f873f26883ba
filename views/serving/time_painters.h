#pragma once

#include "core/simulation/playback.h"

class QPainter;
class QRectF;

// Pictures of a recording whose horizontal axis is time. `timeS` is the present.

namespace rackwright::serving {

/// The followed request's life as a bar of `spanS`, over the words of its answer so far.
void paintJourney(QPainter& painter, QRectF room, const Playback& playback, double timeS,
                  double spanS);
/// The last steps of a few workers.
void paintSteps(QPainter& painter, QRectF room, const Playback& playback, double timeS);
/// The site's draw and budget, over all of the recording, on an axis up to `mostW`.
void paintPower(QPainter& painter, QRectF room, const Recording& recording, double timeS,
                double mostW);

} // namespace rackwright::serving
