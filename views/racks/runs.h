#pragma once

#include "views/racks/picture.h"

#include <QColor>

namespace rackwright::canvas {

/// The accelerators of one kind and role in a tray.
struct Share {
    Assignment assignment; ///< never a split one
    QString acceleratorId;
    int count = 0;
};

QList<Share> sharesOf(const Tray& tray, const TraySpec& spec);

/// Neighbouring trays that look alike, and so can share one label.
struct Run {
    const TraySpec* spec = nullptr; ///< in the catalog that it was made with
    Tray first;                     ///< the lowest
    QList<Id> trays;
    bool off = false;
    bool stranded = false;
    /// Role for trays without accelerators, whose draw hardly varies: a power shelf at 100% of its
    /// own few watts would look fully loaded.
    Colouring colouring = Colouring::Role;
    std::optional<double> level; ///< on that colouring's scale; the same to a percent for all

    QList<Share> shares = sharesOf(first, *spec);

    int count() const { return static_cast<int>(trays.size()); }
    QRectF rect(const Bay& bay) const { return bay.span(first.position, count() * spec->units()); }
};

/// From the bottom up.
QList<Run> runsOf(const QList<Tray>& trays, const Catalog& catalog, const Evaluation& evaluation,
                  Colouring colouring = Colouring::Role);
/// As the picture shows them.
QList<Run> runsOf(const Picture& picture, const RackBox& box);
/// "74%", "?" for an unknown, and nothing for a run that is off or coloured by role.
QString levelText(const Run& run);

/// Of a tray without accelerators, or of one of a compute tray's shares.
QColor colorOf(const Run& run, qsizetype group);
/// The role's letter, with the service's number if the design has several.
QString letterOf(const Assignment& assignment, const Design& design);

/// The label beside a run. A compute run has a line for each share.
struct Callout {
    static constexpr double lineHeight = 17;

    Run run;
    QRectF rect;
    bool detailed = false; ///< it has one more line, about the trays
};

/// As near to their runs as they can be without overlapping. Where room is short they lose their
/// detail, and then the least telling ones are left out.
QList<Callout> calloutsOf(const RackBox& box, const QList<Run>& runs);

} // namespace rackwright::canvas
