#pragma once

#include "core/design/hall.h"

#include <QRect>

#include <vector>

namespace rackwright {

inline int millimetres(double metres)
{
    return qRound(metres * 1000);
}

/// Part of a row, from its left.
struct RowSpan {
    int fromMm = 0;
    int toMm = 0;

    bool overlaps(RowSpan other) const { return fromMm < other.toMm && other.fromMm < toMm; }
    bool holds(RowSpan other) const { return fromMm <= other.fromMm && other.toMm <= toMm; }
};

/// Takes `taken` out of `free`, which is in order.
void removeSpan(std::vector<RowSpan>& free, RowSpan taken);

/// Where a hall's rows run. They go on past its far wall. Rows 0 and 1 stand back to back across a
/// hot aisle, rows 1 and 2 face each other across a cold one, and so on.
struct FloorGrid {
    Hall hall;
    int rowDepthMm = 0;
    int runMm = 0; ///< between cross aisles

    int clearanceMm() const { return millimetres(hall.clearanceM); }
    int topOf(int row) const;
    QRect rectOf(int row, RowSpan span) const
    {
        return {span.fromMm, topOf(row), span.toMm - span.fromMm, rowDepthMm};
    }
    /// The row whose middle is nearest.
    int rowAt(double yMm) const;
    /// Those that keep clear of the far wall; INT_MAX if the depth is automatic.
    int rowsInside() const;
    /// The columns that touch `area`.
    QList<QRect> columnsIn(const QRect& area) const;
    /// Where cabinets may stand in a row of a hall that is so wide.
    std::vector<RowSpan> spansOf(int row, int widthMm) const;
    /// Whether cabinets may stand there, other cabinets aside.
    bool isClear(int row, RowSpan place) const;
};

QRect areaOf(const Obstacle& obstacle);

/// A, B, ..., Z, AA, as in a spreadsheet.
QString rowName(int row);

} // namespace rackwright
