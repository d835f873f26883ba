#pragma once

#include "views/racks/picture.h"

namespace rackwright::canvas {

/// What lies under a point of the scene.
struct Hit {
    enum class Part {
        Nothing,
        Group,    ///< its title, or all of an empty one
        Block,    ///< its title
        Rack,     ///< its title
        FreeUnit, ///< of a rack
        Tray,
        Callout,
        PowerBar, ///< of a rack, a group or the site
        Domain,   ///< its label
        KvPath    ///< its label
    };

    Part part = Part::Nothing;
    QList<Id> ids; ///< what a click selects
    const RackBox* box = nullptr;
    int unit = 0;
    QString acceleratorId; ///< of the line hit in a mixed tray's callout
    const DomainBox* domain = nullptr;
};

/// Its pointers are valid until the picture changes.
Hit hitAt(const Picture& picture, QPointF point);
/// The racks that `band` encloses, and the other trays that it touches.
QList<Id> itemsIn(const Picture& picture, const QRectF& band);
/// Of a group, block, rack or tray; empty for any other id.
QRectF rectOf(const Picture& picture, Id id);
/// Rich text, with all names escaped; empty if there is nothing to say.
QString toolTipFor(const Picture& picture, const Hit& hit);

} // namespace rackwright::canvas
