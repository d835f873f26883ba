#pragma once

#include "core/engine/results/power_result.h"

#include <QColor>

class QPainter;

namespace rackwright::canvas {

/// What the colour of a tray stands for.
enum class Colouring { Role, Draw, Utilisation };

/// The tray's place on the scale, from 0 to 1. Absent if it is not known.
std::optional<double> levelOf(const PowerResult& power, Colouring colouring);
/// ColorBrewer's YlOrRd, whose lightness falls steadily, so that it needs no colour vision.
QColor scaleColor(double level);
inline constexpr QColor unknownColor{0xc3, 0xca, 0xd4};

/// The face of trays that are switched off. It is the same in every colouring.
void paintOffFace(QPainter& painter, const QRectF& rect);
inline constexpr QColor offColor{0x0c, 0x10, 0x16};

} // namespace rackwright::canvas
