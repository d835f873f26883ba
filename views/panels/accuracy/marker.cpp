#include "views/panels/accuracy/marker.h"

#include "views/theme/colors.h"

#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace rackwright {
namespace {

/// Okabe and Ito's, without the yellow that is lost on white, and with a grey.
constexpr std::array hues{QColor(0x00, 0x72, 0xb2), QColor(0xe6, 0x9f, 0x00),
                          QColor(0x00, 0x9e, 0x73), QColor(0xd5, 0x5e, 0x00),
                          QColor(0x56, 0xb4, 0xe9), QColor(0xcc, 0x79, 0xa7),
                          QColor(0x7a, 0x85, 0x93)};

struct Outline {
    int corners;
    double turnDegrees;
    double radius; ///< chosen so that all have about the same area
};

/// Five shapes and seven colours make 35 different pairs.
constexpr std::array<Outline, 5> outlines{
    {{12, 0, 3}, {4, 45, 3.7}, {3, -90, 4.2}, {4, 0, 3.8}, {3, 90, 4.2}}};

} // namespace

Marker Marker::of(qsizetype series, bool own)
{
    const Outline& outline = outlines[series % std::ssize(outlines)];
    QPolygonF corners;
    for (int corner = 0; corner < outline.corners; ++corner) {
        const double angle =
            (outline.turnDegrees + 360.0 * corner / outline.corners) * std::numbers::pi / 180;
        corners.append(QPointF(std::cos(angle), std::sin(angle)) * outline.radius *
                       (own ? 1.6 : 1));
    }
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    if (own)
        return {shape, QPen(colors::panel, 1), colors::text};
    const QColor hue = hues[series % std::ssize(hues)];
    return {shape, QPen(hue, 1), QColor(hue.red(), hue.green(), hue.blue(), 120)};
}

QIcon Marker::icon() const
{
    constexpr int size = 16;
    constexpr int sharpness = 2;
    QPixmap picture(size * sharpness, size * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(size, size) / 2);
    painter.scale(1.2, 1.2);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawPath(shape);
    painter.end();
    return picture;
}

} // namespace rackwright
