#include "views/racks/overlays.h"

#include "views/racks/picture.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright::canvas {

void paintInvitation(QPainter& painter, const QRectF& view, bool powered)
{
    const QRectF area = view.adjusted(16.5, 16.5, -16.5, -16.5);
    painter.setPen(QPen(powered ? colors::accent : colors::spare, 1, Qt::DashLine));
    painter.setBrush(powered ? colors::accentTint : colors::window);
    painter.drawRoundedRect(area, 12, 12);
    if (powered)
        return;

    // A rack with one tray still on its way in.
    const QRectF rack(qRound(area.center().x()) - 22, qRound(area.center().y()) - 100, 64, 108);
    fillRounded(painter, rack, 6, colors::panel, colors::spare);
    const QColor trays[] = {colors::prefill, colors::prefill, colors::prefill, colors::border,
                            colors::border,  colors::decode,  colors::decode,  colors::decode};
    QRectF tray(rack.left() + 7, rack.top() + 7, 50, 10);
    for (int i = 0; const QColor& color : trays) {
        if (i++ == 1) {
            fillRounded(painter, tray, 2, colors::canvas);
            fillRounded(painter, tray.translated(-36, 0), 2, color);
        } else {
            fillRounded(painter, tray, 2, color);
        }
        tray.translate(0, 12);
    }

    const QRectF line(area.left() + 8, rack.bottom() + 18, area.width() - 16, 22);
    write(painter, line, Tr::tr("Drag a system here from the palette"),
          {16, colors::text, QFont::Bold, Qt::AlignHCenter});
    const Lettering muted{13, colors::mutedText, QFont::Normal, Qt::AlignHCenter};
    write(painter, line.translated(0, 26),
          Tr::tr("It arrives with working roles, so results appear at once."), muted);
    write(painter, line.translated(0, 46),
          Tr::tr("Or start from an empty rack and fill it tray by tray."), muted);
}

void paintHint(QPainter& painter, const QRectF& view, QPointF at, const QString& text, bool refusal)
{
    constexpr QMarginsF padding{9, 5, 9, 5};
    constexpr double offset = 22;
    painter.setFont(fontOf({12, {}, QFont::Medium}));
    const QRectF room(0, 0, std::min(320.0, view.width() - 30), view.height());
    QRectF bubble = painter.boundingRect(room, Qt::TextWordWrap, text).marginsAdded(padding);
    bubble.moveTopLeft(at + QPointF(offset, offset));
    if (bubble.right() > view.right() - 4)
        bubble.moveRight(std::min(at.x() - offset, view.right() - 4));
    if (bubble.bottom() > view.bottom() - 4)
        bubble.moveBottom(std::min(at.y() - offset, view.bottom() - 4));
    bubble.moveTopLeft(
        {std::max(bubble.left(), view.left() + 4), std::max(bubble.top(), view.top() + 4)});

    fillRounded(painter, bubble.toAlignedRect(), 6, refusal ? colors::error : colors::text,
                colors::panel);
    painter.setPen(colors::panel);
    painter.drawText(bubble.marginsRemoved(padding).adjusted(0, 0, 1, 1), Qt::TextWordWrap, text);
}

void paintFocus(QPainter& painter, const QRectF& rect)
{
    if (rect.isEmpty())
        return;
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(colors::panel, 1), QPen(colors::text, 1, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRect(rect.adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

} // namespace rackwright::canvas
