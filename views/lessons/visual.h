#pragma once

#include "core/lessons/shown.h"
#include "views/document/document.h"
#include "views/report/elements.h"

namespace rackwright::lesson {

/// What a scene points at, on its own: for a slide or a handout.
struct Visual {
    QString title;
    std::optional<Chart> chart;
    report::Paint paint; ///< without a chart; in the painter's font
};

/// Of the case at `shown` in the scene, whose design and result are `outcome`. A plot has the
/// scene's other cases too.
Visual visualOf(const Script& script, const Scene& scene, qsizetype shown, const Outcome& outcome);

/// Absent unless the focus is on one of the four plots.
std::optional<PlotKind> plotOf(Focus focus);

/// In the painter's font, which also sets their size.
void paintBars(QPainter& painter, const QRectF& rect, const Bars& bars);
double barsHeight(const Bars& bars, int fontPixels);

} // namespace rackwright::lesson
