#include "views/panels/canvas/floor_view.h"

#include "core/catalog/ranges.h"
#include "core/design/selection.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/quantities.h"
#include "core/studies/hall/hall_text.h"
#include "views/document/document.h"
#include "views/racks/overlays.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/plain_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace rackwright {
namespace {

/// Half of a floor tile, and of most racks.
constexpr int floorStepMm = 300;

std::optional<Direction> directionOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Up: return Direction::Up;
    case Qt::Key_Down: return Direction::Down;
    case Qt::Key_Left: return Direction::Left;
    case Qt::Key_Right: return Direction::Right;
    default: return std::nullopt;
    }
}

QPoint stepTowards(Direction direction)
{
    return std::array{QPoint(0, -1), QPoint(0, 1), QPoint(-1, 0),
                      QPoint(1, 0)}[qToUnderlying(direction)];
}

} // namespace

FloorView::FloorView(Document& document) : m_document(document)
{
    setObjectName("floorView");
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::changed, this, &FloorView::takeDesign);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::designSwitched, this, [this] {
        m_focus.reset();
        m_steered.reset();
    });
}

void FloorView::takeDesign()
{
    m_drag.reset();
    m_floor.reset();
    if (!isVisible())
        return;
    m_catalog = m_document.catalog();
    m_plan = planHall(m_document.design(), m_catalog);
    if (!m_plan.loads.isEmpty())
        m_floor = layOutFloor(m_plan);
    update();
}

void FloorView::setColouring(canvas::FloorColouring colouring)
{
    m_colouring = colouring;
    update();
}

QRectF FloorView::room() const
{
    return QRectF(rect()).adjusted(0, 0, 0, -canvas::floorKeyHeight);
}

QTransform FloorView::toPixels() const
{
    return m_steered ? *m_steered : m_floor ? canvas::fittedFloor(*m_floor, room()) : QTransform();
}

void FloorView::zoomBy(double factor, std::optional<QPointF> anchor)
{
    constexpr double mostPixelsPerMm = 0.15;
    if (!m_floor || m_drag)
        return;
    const QTransform now = toPixels();
    const double scale = std::min(mostPixelsPerMm, now.m11() * factor);
    if (scale <= canvas::fittedFloor(*m_floor, room()).m11())
        return fit();
    const QPointF at = anchor.value_or(room().center());
    const QPointF origin = at - scale * now.inverted().map(at);
    m_steered = QTransform(scale, 0, 0, scale, origin.x(), origin.y());
    update();
}

void FloorView::panBy(QPointF pixels)
{
    if (!m_floor || !m_steered)
        return;
    // Some of the floor stays under the middle of the view.
    const QRectF shown = m_steered->mapRect(QRectF(m_floor->boundsMm()));
    const QPointF middle = room().center();
    *m_steered *= QTransform::fromTranslate(
        std::clamp(pixels.x(), middle.x() - shown.right(), middle.x() - shown.left()),
        std::clamp(pixels.y(), middle.y() - shown.bottom(), middle.y() - shown.top()));
    update();
}

void FloorView::fit()
{
    m_steered.reset();
    update();
}

int FloorView::focusIndex() const
{
    if (!m_floor)
        return -1;
    const auto found = std::ranges::find(m_floor->units, m_focus, &PlacedUnit::key);
    return found == m_floor->units.end() ? -1 : static_cast<int>(found - m_floor->units.begin());
}

void FloorView::step(Direction direction)
{
    const QPoint by = stepTowards(direction);
    if (m_floor && focusIndex() >= 0)
        changeHall(
            tr("Move on the floor"),
            withMoves(*m_floor, shifted(*m_floor, {focusIndex()}, by.y(), by.x() * floorStepMm)));
}

void FloorView::changeHall(const QString& label, const Hall& hall)
{
    Design design = m_document.design();
    design.hall = hall;
    m_document.edit(label, design);
}

QPoint FloorView::pointOfUnit(int unit) const
{
    const PlacedUnit& placed = floor()->units[unit];
    return toPixels().map(floor()->grid.rectOf(placed.row, placed.span()).center());
}

QPoint FloorView::pointOfRow(int row) const
{
    return canvas::rowHandle(*floor(), row, toPixels(), room()).center().toPoint();
}

FloorView::Grip FloorView::gripAt(QPointF point) const
{
    Grip grip;
    if (!m_floor)
        return grip;
    const QTransform transform = toPixels();
    const QPoint atMm = transform.inverted().map(point).toPoint();
    const int row = m_floor->grid.rowAt(atMm.y());
    if (const QRectF handle = canvas::rowHandle(*m_floor, row, transform, room());
        handle.adjusted(0, -4, 0, 4).contains(point)) {
        for (int index = 0; index < std::ssize(m_floor->units); ++index)
            if (m_floor->units[index].row == row)
                grip.units.append(index);
        return grip;
    }
    for (const Cabinet& cabinet : m_floor->cabinets)
        if (cabinet.rect.contains(atMm))
            grip = {{cabinet.unit}, &cabinet};
    for (qsizetype index = 0; !grip.cabinet && index < m_plan.hall.obstacles.size(); ++index)
        if (areaOf(m_plan.hall.obstacles[index]).contains(atMm))
            grip.obstacle = index;
    return grip;
}

QPoint FloorView::draggedMm() const
{
    const Drag& drag = m_drag.value();
    return ((drag.to - drag.from) / toPixels().m11() / floorStepMm).toPoint() * floorStepMm;
}

QList<FloorMove> FloorView::draggedUnits() const
{
    const FloorGrid& grid = floor()->grid;
    const QList<int>& units = m_drag.value().grip.units;
    const int row = floor()->units[units.first()].row;
    return shifted(*floor(), units,
                   grid.rowAt(grid.topOf(row) + grid.rowDepthMm / 2.0 + draggedMm().y()) - row,
                   draggedMm().x());
}

Obstacle FloorView::draggedObstacle() const
{
    Obstacle obstacle = m_plan.hall.obstacles[m_drag.value().grip.obstacle.value()];
    const QPoint toMm = areaOf(obstacle).topLeft() + draggedMm();
    obstacle.xM = std::clamp(toMm.x() / 1000.0, 0.0, ranges::hallPlaceM.max);
    obstacle.yM = std::clamp(toMm.y() / 1000.0, 0.0, ranges::hallPlaceM.max);
    return obstacle;
}

void FloorView::paintDrag(QPainter& painter) const
{
    const Drag& drag = m_drag.value();
    const QTransform transform = toPixels();
    const auto ghost = [&](const QRect& areaMm, const QColor& color) {
        canvas::fillRounded(painter, transform.mapRect(QRectF(areaMm)), 0,
                            canvas::withAlpha(color, 110), color);
    };
    if (drag.grip.obstacle)
        ghost(areaOf(draggedObstacle()), colors::accent);
    if (drag.grip.units.isEmpty())
        return;
    const QList<FloorMove> moves = draggedUnits();
    bool isClear = true;
    for (qsizetype index = 0; const FloorMove& move : moves) {
        const RowSpan span{millimetres(move.xM),
                           millimetres(move.xM) + floor()->units[drag.grip.units[index++]].widthMm};
        const bool mayStand = floor()->grid.isClear(move.row, span);
        ghost(floor()->grid.rectOf(move.row, span), mayStand ? colors::accent : colors::error);
        isClear = isClear && mayStand;
    }
    canvas::paintHint(painter, room(), drag.to,
                      isClear ? tr("To row %1").arg(rowName(moves.first().row))
                              : tr("A wall, an obstacle or a walkway is in the way."),
                      !isClear);
}

void FloorView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colors::canvas);
    if (m_plan.loads.isEmpty())
        return canvas::paintInvitation(painter, rect(), false);
    if (!m_floor) {
        const Problem tooMany{.code = ProblemCode::TooManyCabinets,
                              .values = {m_plan.cabinets(), ranges::maxCabinets}};
        canvas::writeWhole(painter, room(), problemText(tooMany, m_document.design(), m_catalog),
                           {13, colors::mutedText, QFont::Normal, Qt::AlignHCenter});
        return;
    }
    const QList<Id> racks = rackIds(racksAround(m_document.design(), m_document.selection()));
    const canvas::FloorPicture picture{
        m_plan, *m_floor, m_colouring, {racks.begin(), racks.end()}, focusIndex()};
    canvas::paintFloor(painter, picture, toPixels(), room());
    if (m_drag && m_drag->hasBegun)
        paintDrag(painter);
    const QRectF key(room().bottomLeft(), QRectF(rect()).bottomRight());
    painter.fillRect(key, colors::panel);
    canvas::paintFloorKey(painter, picture, key.adjusted(12, 0, -8, 0));
}

QString FloorView::toolTipFor(const Cabinet& cabinet) const
{
    const CabinetLoad& load = m_plan.loads[cabinet.load];
    return QStringList{
        floor()->placeOf(cabinet) + " · " +
            cabinetName(floor()->units[cabinet.unit].key, load, m_document.design(), m_catalog),
        tr("%1 at its peak, with %2 of heat to the air")
            .arg(wattsText(load.watts), wattsText(load.airW)),
        QString("%1 kg · %2 kg/m²")
            .arg(countText(load.kg), countText(std::ceil(m_plan.kgPerM2(load))))}
        .join('\n');
}

bool FloorView::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        takeDesign();
    if (event->type() == QEvent::FocusOut && std::exchange(m_drag, {}))
        update();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Grip grip = gripAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       grip.cabinet           ? plainToolTip(toolTipFor(*grip.cabinet))
                       : grip.units.isEmpty() ? QString()
                                              : tr("Drag to move the whole row."),
                       this);
    return true;
}

void FloorView::choose(const Grip& grip, Qt::KeyboardModifiers keys)
{
    const bool adds = keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    QList<Id> racks;
    m_focus.reset();
    for (const int index : grip.units) {
        const PlacedUnit& unit = floor()->units[index];
        m_focus = grip.units.size() == 1 ? std::optional(unit.key) : std::nullopt;
        for (const int load : grip.cabinet ? QList{grip.cabinet->load} : unit.loads)
            if (const Id rack = m_plan.loads[load].rack; rack != Id::None && !racks.contains(rack))
                racks.append(rack);
    }
    QList<Id> selection = adds ? m_document.selection() : QList<Id>();
    for (const Id rack : std::as_const(racks))
        if (!selection.removeOne(rack))
            selection.append(rack);
    m_document.select(selection);
    update();
}

void FloorView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::RightButton)
        m_drag = Drag{event->button() == Qt::LeftButton ? gripAt(event->position()) : Grip(),
                      event->position(), event->position()};
}

void FloorView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        const Grip grip = gripAt(event->position());
        return setCursor(grip.units.isEmpty() && !grip.obstacle ? Qt::ArrowCursor
                                                                : Qt::OpenHandCursor);
    }
    const QPointF before = std::exchange(m_drag->to, event->position());
    m_drag->hasBegun = m_drag->hasBegun || (m_drag->to - m_drag->from).manhattanLength() >=
                                               QApplication::startDragDistance();
    if (m_drag->grip.units.isEmpty() && !m_drag->grip.obstacle)
        panBy(event->position() - before);
    update();
}

void FloorView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_drag)
        return;
    const Grip grip = m_drag->grip;
    if (!m_drag->hasBegun) {
        if (event->button() == Qt::LeftButton)
            choose(grip, event->modifiers());
    } else if (grip.obstacle) {
        Hall hall = m_plan.hall;
        hall.obstacles[*grip.obstacle] = draggedObstacle();
        changeHall(tr("Move obstacle"), hall);
    } else if (!grip.units.isEmpty() && !draggedMm().isNull()) {
        if (grip.cabinet)
            m_focus = floor()->units[grip.cabinet->unit].key;
        changeHall(tr("Move on the floor"), withMoves(*floor(), draggedUnits()));
    }
    m_drag.reset();
    update();
}

void FloorView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    else if (!m_drag)
        panBy(QPointF(event->angleDelta()) / 2);
}

void FloorView::moveFocus(Direction direction)
{
    if (!m_floor)
        return;
    const int from = focusIndex();
    const QPoint by = stepTowards(direction);
    int next = from < 0 ? 0 : from;
    std::pair nearest(INT_MAX, 0);
    for (int index = 0; from >= 0 && index < std::ssize(m_floor->units); ++index) {
        const int rows = m_floor->units[index].row - m_floor->units[from].row;
        const int xMm = m_floor->units[index].xMm - m_floor->units[from].xMm;
        const std::pair distance(std::abs(rows), std::abs(xMm));
        if ((rows * by.y() > 0 || (rows == 0 && xMm * by.x() > 0)) && distance < nearest) {
            nearest = distance;
            next = index;
        }
    }
    choose({{next}}, {});
    if (!room().contains(pointOfUnit(next)))
        panBy(room().center() - pointOfUnit(next));
}

void FloorView::keyPressEvent(QKeyEvent* event)
{
    if (const std::optional<Direction> direction = directionOf(*event))
        return event->modifiers() & Qt::AltModifier ? step(*direction) : moveFocus(*direction);
    if (event->key() != Qt::Key_Escape)
        return QWidget::keyPressEvent(event);
    if (!std::exchange(m_drag, {}))
        choose({}, {});
    update();
}

void FloorView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_drag)
        return;
    if (const Grip grip = gripAt(event->pos());
        event->reason() == QContextMenuEvent::Mouse && grip.cabinet &&
        !m_document.selection().contains(m_plan.loads[grip.cabinet->load].rack))
        choose(grip, {});
    emit menuRequested(event->globalPos());
}

void FloorView::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(paletteEntryOf(event->mimeData()).has_value());
}

void FloorView::dropEvent(QDropEvent* event)
{
    if (const std::optional<PaletteEntry> entry = paletteEntryOf(event->mimeData())) {
        event->acceptProposedAction();
        emit entryDropped(*entry);
    }
}

} // namespace rackwright
