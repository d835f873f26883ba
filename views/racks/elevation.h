#pragma once

#include "views/racks/runs.h"

class QPainter;

// The front of a rack and of its trays, with as much detail as their size can carry.

namespace rackwright::canvas {

void paintCabinet(QPainter& painter, const QRectF& body, const Bay& bay);
/// The ports, power supplies, memory modules or drives on a face of colour `fill`.
void paintFittings(QPainter& painter, const QRectF& face, TrayKind kind, const QColor& fill);
/// `design` numbers the services.
void paintRun(QPainter& painter, const Bay& bay, const Run& run, const Design& design);
/// Its two halves, for what has to lie over the trays but under the labels that span several.
void paintRunFaces(QPainter& painter, const Bay& bay, const Run& run, const Design& design);
void paintRunLabels(QPainter& painter, const Bay& bay, const Run& run, const Design& design);

} // namespace rackwright::canvas
