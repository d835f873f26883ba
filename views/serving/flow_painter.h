#pragma once

#include "core/simulation/playback.h"

#include <QColor>

class QPainter;
class QRectF;

namespace rackwright::serving {

/// The requests as dots on their way through the cache, the queue and the workers, at that time of
/// the recording.
void paintFlow(QPainter& painter, const QRectF& rect, const Playback& playback, double timeS);

QColor colorOf(Leg leg);
QString legName(Leg leg);

} // namespace rackwright::serving
