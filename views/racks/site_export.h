#pragma once

#include "views/racks/picture.h"

// The whole canvas as a file, under the design's name, whatever is zoomed to or selected.

namespace rackwright::canvas {

QByteArray sitePng(const Picture& picture);
QByteArray siteSvg(const Picture& picture);

} // namespace rackwright::canvas
