#pragma once

#include "views/charts/explain_content.h"

#include <QFont>
#include <QRect>

class QPainter;

// Draws the Explain page, the same way on screen and in exports. Fonts are sized in pixels.

namespace rackwright {

/// A part of the drawing that has something to say when it is pointed at.
struct Spot {
    QRect rect;
    QString text;
};

/// Of the steps, the memory, the TTFT and the roofline.
QList<QRect> explainPlaces(const ExplainContent& content, const QRect& rect, const QFont& font);
/// One of its tables, without its title, in the painter's font.
QList<Spot> paintTable(QPainter& painter, const QRect& rect, const BarTable& table);

/// The least height at which all of it fits in this width.
int explainHeight(const ExplainContent& content, int width, const QFont& font);
/// Returns the spots in reading order. Where two overlap, the later one is on top.
QList<Spot> paintExplain(QPainter& painter, const QRect& rect, const ExplainContent& content,
                         const QFont& font);

} // namespace rackwright
