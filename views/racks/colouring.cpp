#include "views/racks/colouring.h"

#include "views/theme/ink.h"

#include <QPainter>

#include <array>

namespace rackwright::canvas {

std::optional<double> levelOf(const PowerResult& power, Colouring colouring)
{
    if (colouring == Colouring::Utilisation)
        return power.utilisation;
    if (colouring == Colouring::Draw && power.drawnW && power.peakW > 0)
        return *power.drawnW / power.peakW;
    return std::nullopt;
}

QColor scaleColor(double level)
{
    constexpr std::array stops{QColor(0xff, 0xff, 0xb2), QColor(0xfe, 0xcc, 0x5c),
                               QColor(0xfd, 0x8d, 0x3c), QColor(0xf0, 0x3b, 0x20),
                               QColor(0xbd, 0x00, 0x26)};
    const double place = std::clamp(level, 0.0, 1.0) * (stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
    return mixed(stops[below], stops[below + 1], place - static_cast<double>(below));
}

void paintOffFace(QPainter& painter, const QRectF& rect)
{
    constexpr QColor mesh{0x7d, 0x89, 0x9a};
    painter.fillRect(rect, offColor);
    painter.fillRect(rect, QBrush(mesh, Qt::DiagCrossPattern));
    if (rect.height() >= 4)
        fillRounded(painter, rect, 0, Qt::transparent, mesh);
}

} // namespace rackwright::canvas
