#pragma once

#include "core/lessons/journey.h"

class QPainter;
class QRectF;

namespace rackwright::lesson {

double journeyHeight();

/// The legs as one bar at their true proportions, over their names and times, with the request at
/// `progress`, a share of its whole time. There must be a leg.
void paintJourney(QPainter& painter, const QRectF& rect, const QList<Leg>& legs, double progress);

/// The index of the leg that the request is on.
qsizetype legAt(const QList<Leg>& legs, double progress);

} // namespace rackwright::lesson
