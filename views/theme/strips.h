#pragma once

#include "core/formats/language.h"

#include <QRectF>

// A picture is laid out by cutting strips off its room.

namespace rackwright::canvas {

inline QRectF takeTop(QRectF& room, double height)
{
    const QRectF strip(room.topLeft(), QSizeF(room.width(), height));
    room.setTop(strip.bottom());
    return strip;
}

inline QRectF takeBottom(QRectF& room, double height)
{
    room.setBottom(room.bottom() - height);
    return {room.bottomLeft(), QSizeF(room.width(), height)};
}

inline QRectF takeLeft(QRectF& room, double width)
{
    const QRectF strip(room.topLeft(), QSizeF(width, room.height()));
    room.setLeft(strip.right());
    return strip;
}

inline QRectF takeRight(QRectF& room, double width)
{
    room.setRight(room.right() - width);
    return {room.topRight(), QSizeF(width, room.height())};
}

/// Of a label in type of that size, with a line for each language that is shown.
inline double labelHeight(int pixels)
{
    return labelsArePaired() ? 2 * pixels + 5 : pixels + 5;
}

} // namespace rackwright::canvas
