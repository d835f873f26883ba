#pragma once

#include "core/lessons/script.h"
#include "views/charts/legend.h"
#include "views/document/document.h"
#include "views/racks/picture.h"
#include "views/report/elements.h"
#include "views/serving/film.h"

namespace rackwright {
class PlotPainter;
}

namespace rackwright::lesson {

/// What a scene points at, on its own: for the window, a slide or a handout.
struct Visual {
    QString title;
    std::optional<Chart> chart;
    QList<LegendEntry> legend;
    report::Paint paint; ///< without a chart; in the painter's font
};

/// Of the case at `shown` in the scene, whose design and result are `outcome`. A plot has the
/// scene's other cases too. For a scene that is played, it is the racks.
Visual visualOf(const Script& script, const Scene& scene, qsizetype shown, const Outcome& outcome);
/// Under its title.
void paintVisual(PlotPainter& painter, QRectF rect, Visual visual, const QFont& font);

/// Absent unless the focus is on one of the four plots.
std::optional<PlotKind> plotOf(Focus focus);
canvas::Layer layerOf(Focus focus);
serving::Shot shotOf(Focus focus);
/// The first two of a scene's designs, which stand in place of the script's.
QList<serving::Cast> castsOf(const Script& script, const Scene& scene,
                             const QList<Variant>& designs);

} // namespace rackwright::lesson
