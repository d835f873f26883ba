#pragma once

#include "core/design/design.h"

#include <QHash>
#include <QRectF>

// Where everything goes on the canvas, in pixels. Zooming lays the site out again instead of
// scaling a picture: racks keep their true proportions while text keeps a readable size.

namespace rackwright::canvas {

enum class Style {
    Wide,   ///< name and power left of each rack, callouts right of it
    Card,   ///< both on its right
    Compact ///< name above, power below, no callouts
};

struct Arrangement {
    double pxPerMm = 0.15;
    Style style = Style::Compact;
    int racksPerRow = 1;
    bool framesLoneGroup = false; ///< several groups are always framed
    bool siteBar = false;

    bool operator==(const Arrangement&) const = default;
};

/// The units of a rack, as drawn.
struct Bay {
    QRectF rect;
    int units = 1;

    double unitPx() const { return rect.height() / units; }
    /// Snapped to whole pixels, so that neighbours share an edge.
    QRectF span(int position, int height) const;
    /// Outside 1..units for a point above or below the rack.
    int unitAt(double y) const;
};

/// The bay inside a rack's outline.
Bay bayOf(const QRectF& body, int units);

struct RackBox {
    Rack rack;
    int block = 0;  ///< index into SiteLayout::blocks
    int number = 1; ///< in drawing order
    QRectF cell;    ///< the rack with all its text
    QRectF body;
    Bay bay;
    QRectF title;
    QRectF powerBar;
    QRectF notes; ///< the column that holds title and power bar; empty in the compact style
    QRectF callouts;

    QRectF rectOf(const Tray& tray, const Catalog& catalog) const
    {
        return bay.span(tray.position, catalog.tray(tray.specId).units());
    }
};

struct BlockBox {
    Id id = Id::None;
    Id group = Id::None;
    int copies = 1;
    int firstRack = 0;
    int racks = 0;
    QRectF frame;
    QRectF title;
};

struct GroupBox {
    Id id = Id::None;
    QRectF frame;
    QRectF title;
    QRectF powerBar;
    std::optional<double> budgetW;
};

/// Neighbours in one row that share a scale-up domain.
struct DomainBox {
    Id id = Id::None;
    int racksInDomain = 1;
    QRectF outline;
    QRectF label;
};

struct Place {
    QRectF frame; ///< of a rack, its body
    QRectF title;
};

struct SiteLayout {
    Arrangement arrangement;
    QRectF bounds;
    std::optional<GroupBox> site; ///< its frame is the line of its power bar
    QList<GroupBox> groups;       ///< empty if the site has only one, with no name and no budget
    QList<BlockBox> blocks;
    QList<RackBox> racks;
    QList<DomainBox> domains;
    QHash<Id, int> rackIndex;

    const RackBox* rack(Id id) const;
    const RackBox* nearestRack(QPointF point) const;
    /// Of a rack, a block or a framed group; empty for any other id.
    Place placeOf(Id id) const;
};

SiteLayout layOut(const Design& design, const Catalog& catalog, const Arrangement& arrangement);
/// The arrangement that shows all of the design in `size` at its largest, or the smallest one
/// that can still be read.
Arrangement fitted(const Design& design, const Catalog& catalog, QSizeF size,
                   bool allowsCallouts = true);
/// `fit` at another scale, in the style that suits that scale.
Arrangement zoomed(Arrangement fit, double pxPerMm);
/// Equal for designs that fit alike, which saves searching again after most edits.
struct Outline {
    using Sizes = QList<QList<QList<QSizeF>>>;

    Sizes sizes; ///< of the racks in millimetres, by group and block
    bool framesLoneGroup = false;
    bool siteBar = false;

    bool operator==(const Outline&) const = default;
};
Outline outlineOf(const Design& design, const Catalog& catalog);

QSizeF sizeMm(const RackSpec& spec);

double distance(const QRectF& rect, QPointF point);

} // namespace rackwright::canvas
