#include "core/hall/floor_grid.h"

#include <algorithm>
#include <climits>

namespace rackwright {

void removeSpan(std::vector<RowSpan>& free, RowSpan taken)
{
    std::vector<RowSpan> left;
    for (const RowSpan& each : free)
        for (const RowSpan part : {RowSpan{each.fromMm, std::min(each.toMm, taken.fromMm)},
                                   RowSpan{std::max(each.fromMm, taken.toMm), each.toMm}})
            if (part.toMm > part.fromMm)
                left.push_back(part);
    free = std::move(left);
}

int FloorGrid::topOf(int row) const
{
    return clearanceMm() + row * rowDepthMm + (row + 1) / 2 * millimetres(hall.hotAisleM) +
           row / 2 * millimetres(hall.coldAisleM);
}

int FloorGrid::rowAt(double yMm) const
{
    int row = 2 * std::max(0, static_cast<int>((yMm - topOf(0)) / (topOf(2) - topOf(0))));
    while (yMm > (topOf(row) + topOf(row + 1) + rowDepthMm) / 2.0)
        ++row;
    return row;
}

int FloorGrid::rowsInside() const
{
    if (!hall.depthM)
        return INT_MAX;
    const int lastTop = millimetres(*hall.depthM) - clearanceMm() - rowDepthMm;
    int rows = rowAt(lastTop) + 2;
    while (rows > 0 && topOf(rows - 1) > lastTop)
        --rows;
    return rows;
}

QList<QRect> FloorGrid::columnsIn(const QRect& area) const
{
    QList<QRect> columns;
    if (!hall.columnPitchM)
        return columns;
    const int pitch = millimetres(*hall.columnPitchM);
    const int side = millimetres(hall.columnM);
    const auto first = [&](int from) { return std::max(1, from / pitch) * pitch - side / 2; };
    for (int y = first(area.top()); y <= area.bottom(); y += pitch)
        for (int x = first(area.left()); x <= area.right(); x += pitch)
            if (const QRect column(x, y, side, side); column.intersects(area))
                columns.append(column);
    return columns;
}

std::vector<RowSpan> FloorGrid::spansOf(int row, int widthMm) const
{
    std::vector<RowSpan> free;
    const int end = widthMm - clearanceMm();
    for (int x = clearanceMm(); x < end; x += runMm + clearanceMm())
        free.push_back({x, std::min(x + runMm, end)});
    const QRect band(0, topOf(row), widthMm, rowDepthMm);
    QList<QRect> blocked = columnsIn(band);
    // A column may stand in an aisle. Anything larger would shut off the racks beside it, and
    // needs a walkway where the aisles end at it.
    const int above = millimetres(row % 2 == 0 ? hall.coldAisleM : hall.hotAisleM);
    const int below = millimetres(row % 2 == 0 ? hall.hotAisleM : hall.coldAisleM);
    for (const Obstacle& obstacle : hall.obstacles)
        if (areaOf(obstacle).intersects(band.adjusted(0, -above, 0, below)))
            blocked.append(areaOf(obstacle).adjusted(-clearanceMm(), 0, clearanceMm(), 0));
    for (const QRect& each : std::as_const(blocked))
        removeSpan(free, {each.x(), each.x() + each.width()});
    return free;
}

bool FloorGrid::isClear(int row, RowSpan place) const
{
    const int widthMm = hall.widthM ? millimetres(*hall.widthM) : place.toMm + clearanceMm();
    return row < rowsInside() &&
           std::ranges::any_of(
               spansOf(row, widthMm), [&](const RowSpan& free) { return free.holds(place); });
}

QRect areaOf(const Obstacle& obstacle)
{
    return {millimetres(obstacle.xM), millimetres(obstacle.yM), millimetres(obstacle.widthM),
            millimetres(obstacle.depthM)};
}

QString rowName(int row)
{
    constexpr int letters = 26;
    return (row >= letters ? rowName(row / letters - 1) : QString()) + QChar('A' + row % letters);
}

} // namespace rackwright
