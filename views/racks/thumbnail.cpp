#include "views/racks/thumbnail.h"

#include "core/design/lookup.h"
#include "views/racks/elevation.h"

#include <QPainter>

#include <cmath>

namespace rackwright {

void paintThumbnail(QPainter& painter, const QRectF& rect, const Design& design,
                    const Catalog& catalog)
{
    constexpr double gapMm = 90;
    constexpr double narrowestPx = 7;

    QList<const Rack*> racks;
    QSizeF rowMm(-gapMm, 0);
    forEachRack(design, [&](const Location& at) {
        if (static_cast<double>(racks.size() + 1) * narrowestPx >
            std::max(rect.width(), narrowestPx))
            return;
        const QSizeF mm = canvas::sizeMm(catalog.rack(at.rack->specId));
        racks.append(at.rack);
        rowMm = {rowMm.width() + gapMm + mm.width(), std::max(rowMm.height(), mm.height())};
    });
    if (racks.isEmpty())
        return;

    const double scale = std::min(rect.width() / rowMm.width(), rect.height() / rowMm.height());
    const double floor = std::round(rect.center().y() + rowMm.height() * scale / 2);
    double x = rect.center().x() - rowMm.width() * scale / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Rack* rack : std::as_const(racks)) {
        const RackSpec& spec = catalog.rack(rack->specId);
        const double height = std::round(canvas::sizeMm(spec).height() * scale);
        const QRectF body(std::round(x), floor - height, std::floor(spec.widthMm.value * scale),
                          height);
        const canvas::Bay bay = canvas::bayOf(body, spec.units());
        // An empty rack gets fewer, taller slots: its real ones are too fine to show here.
        const int coarse = std::clamp(static_cast<int>(bay.rect.height() / 4), 1, bay.units);
        canvas::paintCabinet(painter, body,
                             rack->trays.isEmpty() ? canvas::Bay{bay.rect, coarse} : bay);
        for (const canvas::Run& run : canvas::runsOf(rack->trays, catalog, {}))
            canvas::paintRun(painter, bay, run, design);
        x += (spec.widthMm.value + gapMm) * scale;
    }
    painter.restore();
}

} // namespace rackwright
