#pragma once

#include "views/racks/picture.h"

#include <QPaintDevice>
#include <functional>

// The whole canvas as a file, under the design's name, whatever is zoomed to or selected.

namespace rackwright::canvas {

QByteArray sitePng(const Picture& picture);
QByteArray siteSvg(const Picture& picture);

/// What `paint` draws, in the colours for paper.
QByteArray svgOf(QSize size, const std::function<void(QPaintDevice&)>& paint);

} // namespace rackwright::canvas
