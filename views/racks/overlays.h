#pragma once

#include <QRectF>
#include <QString>

class QPainter;

// What the canvas draws besides the site.

namespace rackwright::canvas {

/// The empty state. It lights up while something is dragged over it.
void paintInvitation(QPainter& painter, const QRectF& view, bool powered);
/// A bubble beside `at`, kept inside `view`.
void paintHint(QPainter& painter, const QRectF& view, QPointF at, const QString& text,
               bool refusal);
void paintFocus(QPainter& painter, const QRectF& rect);

} // namespace rackwright::canvas
