#pragma once

#include "views/racks/picture.h"

class QPainter;

namespace rackwright::canvas {

/// The container of a power group, with its name, figures and power bar.
void paintGroup(QPainter& painter, const Picture& picture, const GroupBox& box);
/// The site's figures and power bar, above all groups.
void paintSiteBar(QPainter& painter, const Picture& picture, const GroupBox& box);

} // namespace rackwright::canvas
