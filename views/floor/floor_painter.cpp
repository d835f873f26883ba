#include "views/floor/floor_painter.h"

#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "views/racks/colouring.h"
#include "views/racks/site_export.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>
#include <QtMath>

#include <numeric>

namespace rackwright::canvas {
namespace {

/// For the rows' letters and the dimensions.
constexpr QMarginsF floorMargins{28, 20, 24, 6};
constexpr QColor networkColor = colors::rgb(0x4a5a72);
constexpr QColor cduColor = colors::rgb(0x56b4e9);

QColor aisleColor(bool isHot)
{
    return mixed(colors::panel, isHot ? colors::rgb(0xd55e00) : colors::decode, 0.11);
}

QColor obstacleColor()
{
    return mixed(colors::panel, colors::text, 0.35);
}

double figureOf(const CabinetLoad& load, const FloorPicture& picture)
{
    return picture.colouring == FloorColouring::Power  ? load.watts
           : picture.colouring == FloorColouring::Heat ? load.airW
                                                       : picture.plan.kgPerM2(load);
}

/// The top of the scale.
double highestFigure(const FloorPicture& picture)
{
    double highest =
        picture.colouring == FloorColouring::Weight ? picture.plan.hall.floorKgPerM2 : 1;
    for (const CabinetLoad& load : picture.plan.loads)
        highest = std::max(highest, figureOf(load, picture));
    return highest;
}

/// Part of a cabinet's top.
struct Stripe {
    QColor color;
    double share = 1;
    QString letter;
};

QList<Stripe> roleStripes(const CabinetLoad& load)
{
    if (load.kind == CabinetKind::Cdu)
        return {{cduColor, 1, "CDU"}};
    if (load.kind != CabinetKind::Rack)
        return {{networkColor, 1,
                 QStringList{Tr::tr("Leaf"), Tr::tr("Spine"),
                             Tr::tr("Core")}[qToUnderlying(load.kind) - 1]}};
    const double all = std::reduce(load.accelerators.begin(), load.accelerators.end());
    if (all == 0)
        return {load.caches ? Stripe{colors::cache, 1, cacheLetter} : Stripe{unknownColor}};
    QList<Stripe> stripes;
    for (size_t role = 0; role < roleTable.size(); ++role)
        if (load.accelerators[role] > 0)
            stripes.append({colors::of(static_cast<Role>(role)), load.accelerators[role] / all,
                            roleLetter(static_cast<Role>(role))});
    return stripes;
}

/// By load.
QList<QList<Stripe>> stripesOf(const FloorPicture& picture)
{
    const double highest = highestFigure(picture);
    QList<QList<Stripe>> all;
    for (const CabinetLoad& load : picture.plan.loads) {
        const double figure = figureOf(load, picture);
        all.append(picture.colouring == FloorColouring::Role
                       ? roleStripes(load)
                       : QList{Stripe{scaleColor(figure / highest), 1,
                                      picture.colouring == FloorColouring::Weight
                                          ? countText(std::ceil(figure))
                                          : wattsText(figure)}});
    }
    return all;
}

/// A word runs along the cabinet.
void letter(QPainter& painter, const QRectF& rect, const Stripe& stripe)
{
    const bool isWord = stripe.letter.size() > 1;
    Lettering lettering{std::min(isWord ? 11 : 12, static_cast<int>(rect.width()) - 3),
                        inkOn(stripe.color), QFont::DemiBold, Qt::AlignHCenter};
    constexpr int leastPixels = 7;
    while (lettering.pixels >= leastPixels &&
           rect.height() < (isWord ? textWidth(stripe.letter, lettering) + 2 : lettering.pixels))
        --lettering.pixels;
    if (lettering.pixels < leastPixels)
        return;
    painter.save();
    painter.translate(rect.center());
    painter.rotate(isWord ? -90 : 0);
    write(painter, {-50, -10, 100, 20}, stripe.letter, lettering);
    painter.restore();
}

void outline(QPainter& painter, const QRectF& rect, const QColor& color, double width)
{
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect);
}

void paintRoom(QPainter& painter, const FloorPlan& floor, const QTransform& toPixels,
               const QRectF& visible)
{
    const FloorGrid& grid = floor.grid;
    const QRect hallMm({}, floor.sizeMm);
    const QRectF hall = toPixels.mapRect(QRectF(hallMm));
    const QRect seenMm = toPixels.inverted().mapRect(visible).toAlignedRect() & hallMm;
    painter.fillRect(hall, colors::panel);
    const int rows = grid.hall.depthM ? grid.rowsInside() : floor.endRow;
    const int rowWidthMm = hallMm.width() - 2 * grid.clearanceMm();
    for (int row = std::max(-1, grid.rowAt(seenMm.top()) - 1);
         row < rows && rows > 0 && grid.topOf(std::max(0, row - 1)) < seenMm.bottom(); ++row) {
        const bool isHot = row % 2 == 0;
        const int depthMm = millimetres(isHot ? grid.hall.hotAisleM : grid.hall.coldAisleM);
        const QRect aisle(grid.clearanceMm(),
                          row < 0 ? grid.topOf(0) - depthMm : grid.topOf(row) + grid.rowDepthMm,
                          rowWidthMm, depthMm);
        painter.fillRect(toPixels.mapRect(QRectF(aisle & hallMm)), aisleColor(isHot));
    }
    if (toPixels.m11() * millimetres(grid.hall.columnM) >= 1)
        for (const QRect& column : grid.columnsIn(seenMm))
            painter.fillRect(toPixels.mapRect(QRectF(column & hallMm)), obstacleColor());
    for (const Obstacle& obstacle : grid.hall.obstacles)
        painter.fillRect(toPixels.mapRect(QRectF(areaOf(obstacle))), obstacleColor());
    // Walls that follow the racks are only a suggestion.
    for (const auto& [isGiven, first, second] :
         {std::tuple(grid.hall.widthM.has_value(), QLineF(hall.topLeft(), hall.bottomLeft()),
                     QLineF(hall.topRight(), hall.bottomRight())),
          std::tuple(grid.hall.depthM.has_value(), QLineF(hall.topLeft(), hall.topRight()),
                     QLineF(hall.bottomLeft(), hall.bottomRight()))}) {
        painter.setPen(isGiven ? QPen(colors::text, 2) : QPen(colors::mutedText, 1, Qt::DashLine));
        painter.drawLines(QList{first, second});
    }
    const auto side = [](int lengthMm) {
        return QLocale().toString(lengthMm / 1000.0, 'f', 1) + " m";
    };
    const Lettering muted{11, colors::mutedText, QFont::Normal, Qt::AlignHCenter};
    write(painter, {hall.center().x() - 50, hall.top() - 19, 100, 16}, side(hallMm.width()), muted);
    painter.save();
    painter.translate(hall.right() + 11, hall.center().y());
    painter.rotate(-90);
    write(painter, {-50, -8, 100, 16}, side(hallMm.height()), muted);
    painter.restore();
}

void paintCabinets(QPainter& painter, const FloorPicture& picture, const QTransform& toPixels,
                   const QRectF& visible)
{
    const QList<QList<Stripe>> stripes = stripesOf(picture);
    const bool hasNumbers = toPixels.m11() >= 0.02;
    QList<std::pair<QRectF, QColor>> marks;
    for (const Cabinet& cabinet : picture.floor.cabinets) {
        QRectF rect = toPixels.mapRect(QRectF(cabinet.rect));
        if (!rect.intersects(visible))
            continue;
        const PlacedUnit& unit = picture.floor.units[cabinet.unit];
        if (unit.isMisplaced || picture.selected.contains(picture.plan.loads[cabinet.load].rack))
            marks.append({rect, unit.isMisplaced ? colors::error : colors::accent});
        if (hasNumbers)
            write(
                painter,
                {rect.center().x() - 15, unit.row % 2 == 0 ? rect.top() - 12 : rect.bottom() + 1,
                 30, 11},
                QString::number(cabinet.number),
                {cabinet.number < 100 ? 8 : 6, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
        if (rect.width() >= 4)
            rect.adjust(0.5, 0, -0.5, 0);
        for (double top = rect.top(); const Stripe& stripe : stripes[cabinet.load]) {
            const QRectF part(rect.left(), top, rect.width(), stripe.share * rect.height());
            painter.fillRect(part, stripe.color);
            letter(painter, part, stripe);
            top = part.bottom();
        }
    }
    for (const auto& [rect, color] : std::as_const(marks)) {
        const double width = std::clamp(rect.width() / 5, 0.7, 2.0);
        outline(painter, rect, color, width);
        if (color != colors::error)
            continue;
        // Red alone would be lost among the colours of power and heat.
        painter.setPen(QPen(colors::text, width));
        painter.drawLines(QList{QLineF(rect.topLeft(), rect.bottomRight()),
                                QLineF(rect.topRight(), rect.bottomLeft())});
    }
    if (picture.focus >= 0) {
        const PlacedUnit& unit = picture.floor.units[picture.focus];
        outline(painter,
                toPixels.mapRect(QRectF(picture.floor.grid.rectOf(unit.row, unit.span())))
                    .adjusted(-2, -2, 2, 2),
                colors::text, 1.5);
    }
}

} // namespace

QTransform fittedFloor(const FloorPlan& floor, const QRectF& room)
{
    constexpr double mostPixelsPerMm = 0.06;
    const QRectF inner = room.marginsRemoved(floorMargins);
    const QRectF boundsMm = floor.boundsMm();
    const double scale =
        std::clamp(std::min(inner.width() / boundsMm.width(), inner.height() / boundsMm.height()),
                   1e-6, mostPixelsPerMm);
    const QPointF origin = inner.center() - scale * boundsMm.center();
    return {scale, 0, 0, scale, origin.x(), origin.y()};
}

QRectF rowHandle(const FloorPlan& floor, int row, const QTransform& toPixels, const QRectF& visible)
{
    constexpr double width = 22;
    const QRectF band = toPixels.mapRect(QRectF(floor.grid.rectOf(row, {0, 1})));
    return {std::max(visible.left() + 2, band.left() - width - 4), band.top(), width,
            band.height()};
}

void paintFloor(QPainter& painter, const FloorPicture& picture, const QTransform& toPixels,
                const QRectF& visible)
{
    constexpr double lineHeight = 11;
    paintRoom(painter, picture.floor, toPixels, visible);
    paintCabinets(painter, picture, toPixels, visible);
    double lastY = -INFINITY;
    for (int row = 0; row < picture.floor.endRow; ++row) {
        const QRectF handle = rowHandle(picture.floor, row, toPixels, visible);
        if (handle.center().y() < lastY + lineHeight || !handle.intersects(visible))
            continue;
        lastY = handle.center().y();
        if (handle.height() >= lineHeight)
            fillRounded(painter, handle, 3, colors::panel, colors::border);
        write(painter, {handle.left(), lastY - 8, handle.width(), 16}, rowName(row),
              {10, colors::mutedText, QFont::DemiBold, Qt::AlignHCenter});
    }
}

void paintFloorKey(QPainter& painter, const FloorPicture& picture, const QRectF& line)
{
    QRectF left = line;
    const auto words = [&](const QString& text, double gap) {
        left.setLeft(left.left() + gap + write(painter, left, text, {11, colors::mutedText}));
    };
    const auto swatch = [&](const QColor& color, double width, double gap) {
        painter.fillRect(QRectF(left.left(), left.center().y() - 5, width, 10), color);
        left.setLeft(left.left() + width + gap);
    };
    const auto entry = [&](bool isShown, const QColor& color, const QString& text) {
        if (!isShown || left.width() < 50)
            return;
        swatch(color, 10, 4);
        words(text, 11);
    };
    const HallPlan& plan = picture.plan;
    const auto any = [&](const auto& has) { return std::ranges::any_of(plan.loads, has); };
    if (picture.colouring == FloorColouring::Role) {
        for (size_t role = 0; role < roleTable.size(); ++role)
            entry(any([role](const CabinetLoad& load) { return load.accelerators[role] > 0; }),
                  colors::of(static_cast<Role>(role)), roleName(static_cast<Role>(role)));
        for (const auto& [color, text] :
             {std::pair(colors::cache, Tr::tr("Cache")),
              std::pair(unknownColor, Tr::tr("Other racks")),
              std::pair(networkColor, Tr::tr("Network")), std::pair(cduColor, QString("CDU"))})
            entry(any([own = color](const CabinetLoad& load) {
                      return roleStripes(load).first().color == own;
                  }),
                  color, text);
    } else {
        const bool isWeight = picture.colouring == FloorColouring::Weight;
        words(isWeight                                     ? Tr::tr("Floor load")
              : picture.colouring == FloorColouring::Power ? Tr::tr("Peak power")
                                                           : Tr::tr("Heat to air"),
              8);
        words("0", 4);
        constexpr int steps = 8;
        for (int step = 0; step <= steps; ++step)
            swatch(scaleColor(1.0 * step / steps), 9, step == steps ? 4 : 0);
        words(isWeight ? countText(std::ceil(highestFigure(picture))) + " kg/m²"
                       : wattsText(highestFigure(picture)),
              14);
    }
    entry(true, aisleColor(false), Tr::tr("Cold aisle"));
    entry(true, aisleColor(true), Tr::tr("Hot aisle"));
    entry(plan.hall.columnPitchM || !plan.hall.obstacles.isEmpty(), obstacleColor(),
          Tr::tr("Obstacle"));
}

void paintWholeFloor(QPainter& painter, const FloorPicture& picture, const QRectF& room)
{
    const QRectF plan = room.adjusted(0, 0, 0, -floorKeyHeight);
    paintFloor(painter, picture, fittedFloor(picture.floor, plan), plan);
    paintFloorKey(painter, picture, {plan.bottomLeft(), room.bottomRight()});
}

QByteArray floorSvg(const FloorPicture& picture, const QString& title, const QStringList& notes)
{
    constexpr int border = 24;
    constexpr int line = 22;
    // Large enough for the cabinets' letters.
    const QSizeF boundsMm = picture.floor.boundsMm().size();
    const double scale = std::min(0.06, std::max(0.022, 1100 / boundsMm.width()));
    const QRectF room(border, border + 2 * line, std::max(1100.0, scale * boundsMm.width() + 60),
                      scale * boundsMm.height() + 30 + floorKeyHeight);
    const QSize size(qCeil(room.right()) + border,
                     qCeil(room.bottom()) + border + line * static_cast<int>(notes.size()));
    return svgOf(size, [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), colors::panel);
        write(painter, {border, border, room.width(), line}, title,
              {18, colors::text, QFont::Bold});
        paintWholeFloor(painter, picture, room);
        for (QRectF rect(room.bottomLeft(), QSizeF(room.width(), line));
             const QString& note : notes) {
            write(painter, rect, note, {12, colors::mutedText});
            rect.translate(0, line);
        }
    });
}

} // namespace rackwright::canvas
