#pragma once

#include <QColor>
#include <QIcon>
#include <QPainterPath>
#include <QPen>

namespace rackwright {

/// How one series of a scatter is drawn. Series differ in shape as well as in colour.
struct Marker {
    QPainterPath shape; ///< in pixels, around the origin
    QPen pen;
    QColor fill;

    /// The user's own runs keep the shape of their series, and are larger and black.
    static Marker of(qsizetype series, bool own);
    QIcon icon() const;
};

} // namespace rackwright
