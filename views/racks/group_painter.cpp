#include "views/racks/group_painter.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "views/racks/power_bar.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright::canvas {

void paintGroup(QPainter& painter, const Picture& picture, const GroupBox& box)
{
    const bool selected = picture.selected.contains(box.id);
    const QColor edge = mixed(colors::border, colors::mutedText, 0.35);
    painter.setBrush(mixed(colors::canvas, colors::panel, 0.5));
    painter.setPen(selected ? QPen(colors::accent, 2) : QPen(edge));
    painter.drawRoundedRect(box.frame.adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);

    const PowerBar bar(picture, box);
    const PowerGroup& group = *locate(picture.design, box.id).group;
    const double taken =
        group.blocks.isEmpty() && !group.powerLimitW ? 0 : bar.paintFigures(painter, box.title) + 6;
    write(painter, box.title.adjusted(0, 0, -taken, 0),
          itemName(picture.design, picture.catalog, box.id),
          {12, selected ? colors::accent : colors::text, QFont::Bold});
    if (!group.blocks.isEmpty())
        return bar.paintTrack(painter, true);

    const QRectF well(QPointF(box.frame.left() + 8.5, box.title.bottom() + 4.5),
                      box.frame.bottomRight() - QPointF(8.5, 8.5));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(edge, 1, Qt::DashLine));
    painter.drawRoundedRect(well, 7, 7);
    write(painter, well, Tr::tr("Drag a rack here by its name"),
          {12, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
}

void paintSiteBar(QPainter& painter, const Picture& picture, const GroupBox& box)
{
    const PowerBar bar(picture, box);
    const double taken = bar.paintFigures(painter, box.title) + 6;
    write(painter, box.title.adjusted(0, 0, -taken, 0),
          picture.design.site.policy == PowerPolicy::Static ? Tr::tr("Site, static")
                                                            : Tr::tr("Site, dynamic"),
          {12, colors::text, QFont::Bold});
    bar.paintTrack(painter, true);
}

} // namespace rackwright::canvas
