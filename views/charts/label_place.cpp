#include "views/charts/label_place.h"

#include <QLineF>

namespace rackwright {
namespace {

double shareAlong(double value, Range range, Scale scale)
{
    return lengthShare({range.min, value}, range, scale);
}

bool crosses(const QLineF& line, const QRectF& box)
{
    if (std::max(line.x1(), line.x2()) < box.left() ||
        std::min(line.x1(), line.x2()) > box.right() ||
        std::max(line.y1(), line.y2()) < box.top() || std::min(line.y1(), line.y2()) > box.bottom())
        return false;
    const auto meets = [&](QPointF from, QPointF to) {
        return line.intersects({from, to}) == QLineF::BoundedIntersection;
    };
    // A line that passes right through a box cuts one of its diagonals.
    return box.contains(line.p1()) || box.contains(line.p2()) ||
           meets(box.topLeft(), box.bottomRight()) || meets(box.topRight(), box.bottomLeft());
}

/// The likeliest first.
QList<QRectF> candidates(double at, Qt::Orientation axis, QSizeF size)
{
    QList<QRectF> boxes;
    if (axis == Qt::Horizontal) {
        for (const double along : {1.0, 0.0, 0.75, 0.25, 0.5})
            for (const double left : {at, at - size.width()})
                boxes.append({QPointF(left, along * (1 - size.height())), size});
    } else {
        for (const double along : {0.0, 1.0, 0.5})
            for (const double foot : {at, at - size.height()})
                boxes.append({QPointF(along * (1 - size.width()), foot), size});
    }
    return boxes;
}

} // namespace

QRectF targetLabelBox(const Chart& chart, const ChartView& view, Qt::Orientation axis, QSizeF size)
{
    const auto place = [&](QPointF value) {
        return QPointF(shareAlong(value.x(), view.x, chart.x.scale),
                       shareAlong(value.y(), view.y, chart.y.scale));
    };
    QList<QPointF> medians;
    QList<QPointF> tail;
    for (const ChartPoint& point : chart.curve) {
        medians.append(place(point.median));
        if (point.atPercentile)
            tail.append(place(*point.atPercentile));
    }
    for (const ChartLine& line : chart.lines)
        std::ranges::transform(line.points, std::back_inserter(medians), place);
    QList<QPointF> ghost;
    std::ranges::transform(chart.ghost, std::back_inserter(ghost), place);

    const auto cost = [&](const QRectF& box) {
        const auto struck = [&](const QList<QPointF>& line) {
            return std::ranges::adjacent_find(line, [&](QPointF from, QPointF to) {
                       return crosses({from, to}, box);
                   }) != line.end();
        };
        const bool inside = QRectF(-0.01, -0.01, 1.02, 1.02).contains(box);
        return (inside ? 0 : 8) + (struck(medians) ? 4 : 0) + (struck(tail) ? 2 : 0) +
               (struck(ghost) ? 1 : 0);
    };
    const double at = axis == Qt::Horizontal
                          ? shareAlong(chart.x.target->value, view.x, chart.x.scale)
                          : shareAlong(chart.y.target->value, view.y, chart.y.scale);
    return std::ranges::min(candidates(at, axis, size), {}, cost);
}

QList<std::pair<ChartMark, QPointF>> letterPlaces(const Chart& chart, const ChartView& view,
                                                  QSizeF area, double size)
{
    const auto pixelOf = [&](QPointF value) {
        return QPointF(shareAlong(value.x(), view.x, chart.x.scale) * area.width(),
                       (1 - shareAlong(value.y(), view.y, chart.y.scale)) * area.height());
    };
    QList<QPointF> taken;
    for (const ChartMark& mark : chart.marks)
        taken.append(pixelOf(mark.place));
    const QRectF inside = QRectF({}, area).adjusted(size / 2, size / 2, -size / 2, -size / 2);
    const auto room = [&](QPointF at) {
        double nearest = inside.contains(at) ? size : 0;
        for (const QPointF& other : std::as_const(taken))
            nearest = std::min(nearest, QLineF(at, other).length());
        return nearest;
    };
    QList<std::pair<ChartMark, QPointF>> places;
    for (const ChartMark& mark : chart.marks) {
        if (mark.letter.isEmpty() || !view.x.contains(mark.place.x()) ||
            !view.y.contains(mark.place.y()))
            continue;
        QList<QPointF> around;
        for (const double reach : {1.02, 1.9})
            for (const double degrees : {45, 135, 90, 0, 180, 315, 225, 270})
                around.append(pixelOf(mark.place) + QLineF::fromPolar(reach * size, degrees).p2());
        const QPointF at = std::ranges::max(around, {}, room);
        taken.append(at);
        places.append({mark, {at.x() / area.width(), at.y() / area.height()}});
    }
    return places;
}

} // namespace rackwright
