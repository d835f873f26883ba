#include "views/panels/canvas/canvas_pointer.h"

#include "core/design/selection.h"
#include "core/formats/quantities.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/racks/power_bar.h"
#include "views/racks/runs.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QDragMoveEvent>
#include <QScrollBar>

namespace rackwright {
namespace {

using Part = canvas::Hit::Part;

/// Less than the platform's distance, which is more than a whole tray at the fit zoom.
constexpr double dragStartPx = 4;
constexpr int edgePx = 20;

} // namespace

CanvasPointer::CanvasPointer(CanvasView& view, Document& document)
    : QObject(&view), m_view(view), m_document(document)
{
    m_edgeTimer->setInterval(30);
    connect(m_edgeTimer, &QTimer::timeout, this, &CanvasPointer::scrollAtEdge);
    // A key can change the design in mid-gesture. What was being dragged may then be gone.
    connect(&document, &Document::changed, this, [this] {
        if (m_mode != Mode::Budget && isBusy())
            finish();
    });
    const auto letGoOfBudget = [this] {
        if (m_mode == Mode::Budget)
            finish();
    };
    connect(&document, &Document::designSwitched, this, letGoOfBudget);
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, letGoOfBudget);
}

bool CanvasPointer::handle(QEvent& event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick: press(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseMove: move(static_cast<QMouseEvent&>(event)); break;
    case QEvent::MouseButtonRelease: release(static_cast<QMouseEvent&>(event)); break;
    case QEvent::DragEnter:
    case QEvent::DragMove: dragOver(static_cast<QDragMoveEvent&>(event)); return true;
    case QEvent::DragLeave: finish(); break;
    case QEvent::Drop: {
        auto& dropEvent = static_cast<QDropEvent&>(event);
        if (m_mode != Mode::Entry)
            return true;
        m_position = dropEvent.position().toPoint();
        m_view.setFocus();
        drop();
        dropEvent.setDropAction(Qt::CopyAction);
        break;
    }
    default: return false;
    }
    event.accept();
    return true;
}

void CanvasPointer::press(const QMouseEvent& event)
{
    if (m_mode != Mode::Idle)
        return;
    m_position = event.position().toPoint();
    m_view.hideHint();
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && m_panKeyHeld)) {
        m_mode = Mode::Pan;
        return updateCursor();
    }
    if (event.button() != Qt::LeftButton)
        return;

    const canvas::Picture& picture = m_view.picture();
    m_start = m_view.mapToScene(m_position);
    canvas::Hit hit = canvas::hitAt(picture, m_start);
    if (event.type() == QEvent::MouseButtonDblClick && hit.part == Part::Tray)
        for (const canvas::Run& run : canvas::runsOf(picture, *hit.box))
            if (run.trays.contains(hit.ids.first())) {
                m_view.choose(run.trays, event.modifiers() & Qt::ControlModifier);
                return;
            }
    m_mode = Mode::Pressed;
    m_keys = event.modifiers();
    m_part = hit.part;
    m_pressed = hit.ids;
    m_selected = m_document.selection();
    m_grip = 0;
    if (hit.part == Part::Tray)
        m_grip = hit.unit - locate(picture.design, hit.ids.first()).tray->position;
    if (hit.part == Part::Callout) {
        m_view.choose(hit.ids, m_keys);
        emit m_view.acceleratorChosen(hit.acceleratorId);
    }
}

void CanvasPointer::move(const QMouseEvent& event)
{
    const QPoint before = std::exchange(m_position, event.position().toPoint());
    if (m_mode == Mode::Pan)
        return m_view.panBy(m_position - before);
    if (m_mode == Mode::Pressed &&
        (m_view.mapToScene(m_position) - m_start).manhattanLength() >= dragStartPx)
        startDrag();
    follow();
    updateCursor();
}

void CanvasPointer::startDrag()
{
    const Design& design = m_document.design();
    Id held = m_pressed.value(0, Id::None);
    const auto take = [&](Mode mode, auto isAlike) {
        if (!m_document.selection().contains(held))
            m_view.choose(m_pressed, {});
        m_items = m_document.selection();
        m_items.removeIf([&](Id id) { return id == held || !isAlike(locate(design, id)); });
        m_items.prepend(held);
        m_mode = mode;
    };
    if (m_part == Part::PowerBar) {
        m_items = rackIds(racksIn(design, m_selected));
        if (!m_items.contains(held))
            m_items = {held};
        m_document.beginGesture();
        m_mode = Mode::Budget;
        return;
    }
    // A rack too small to carry a name is held by its body, except at trays that are selected.
    if (const Rack* rack = locate(design, held).rack;
        rack && (m_part == Part::Tray || m_part == Part::FreeUnit) && !isExtending() &&
        !m_selected.contains(held) && m_view.picture().layout.rack(rack->id)->title.isEmpty()) {
        m_part = Part::Rack;
        m_pressed = {rack->id};
        held = rack->id;
    }
    const bool heldRack = m_part == Part::FreeUnit && m_selected.contains(held);
    if ((m_part == Part::Tray || m_part == Part::Callout) && !isExtending())
        take(Mode::Trays, [](const Location& at) { return at.tray != nullptr; });
    else if ((m_part == Part::Rack || m_part == Part::Block || heldRack) && !isExtending())
        take(Mode::Racks, [](const Location& at) { return at.block && !at.tray; });
    else
        m_mode = Mode::Band;
    m_edgeTimer->start();
}

void CanvasPointer::follow()
{
    const canvas::Picture& picture = m_view.picture();
    const QPointF point = m_view.mapToScene(m_position);
    switch (m_mode) {
    case Mode::Idle:
    case Mode::Pressed:
    case Mode::Pan: return;
    case Mode::Band: {
        const QRectF band = QRectF(m_start, point).normalized().adjusted(0, 0, 1, 1);
        QList<Id> ids = isExtending() ? m_selected : QList<Id>();
        const QSet<Id> kept(ids.begin(), ids.end());
        for (const Id id : canvas::itemsIn(picture, band))
            if (!kept.contains(id))
                ids.append(id);
        m_document.select(ids);
        return m_view.viewport()->update();
    }
    case Mode::Budget: {
        const auto bar = canvas::powerBarOf(picture, m_pressed.first());
        if (!bar || !bar->isAdjustable())
            return;
        const auto watts = bar->limitAt(point.x());
        m_view.commit(tr("Set the power budget"), setPowerLimit(picture.design, m_items, watts));
        return m_view.showHint(watts ? tr("Budget %1").arg(wattsText(*watts)) : tr("No budget"),
                               m_position, false);
    }
    case Mode::Trays: m_drop = canvas::dropTrays(picture, m_items, m_grip, point); break;
    case Mode::Racks: m_drop = canvas::dropRacks(picture, m_items, point); break;
    case Mode::Entry: m_drop = canvas::dropEntry(picture, m_entry, point); break;
    }
    m_view.showHint(m_drop->hint, m_position, !m_drop->result);
}

void CanvasPointer::release(const QMouseEvent& event)
{
    if (m_mode == Mode::Idle || (m_mode != Mode::Pan && event.button() != Qt::LeftButton))
        return;
    m_position = event.position().toPoint();
    if (m_mode == Mode::Trays || m_mode == Mode::Racks)
        return drop();
    follow();
    if (m_mode == Mode::Pressed && m_part != Part::Callout) {
        if (!m_pressed.isEmpty() && m_pressed.first() != m_document.design().site.id)
            m_view.choose(m_pressed, m_keys);
        else if (!isExtending())
            m_document.select({});
    }
    finish();
}

void CanvasPointer::dragOver(QDragMoveEvent& event)
{
    const auto entry = paletteEntryOf(event.mimeData());
    if (!entry)
        return event.ignore();
    m_mode = Mode::Entry;
    m_entry = *entry;
    m_position = event.position().toPoint();
    if (!m_edgeTimer->isActive())
        m_edgeTimer->start();
    follow();
    // A place that is refused still takes the drop, so that the reason outlasts the drag.
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

void CanvasPointer::drop()
{
    follow();
    const canvas::Drop planned = *m_drop;
    const bool isSystem = m_mode == Mode::Entry && m_entry.kind == PaletteEntry::Kind::System;
    finish();
    if (!planned.result)
        return m_view.refuse(planned.hint, m_position);
    m_view.commit(planned.label, planned.result);
    if (isSystem)
        m_document.suitRoles(planned.result->selection.first());
}

bool CanvasPointer::cancel()
{
    if (m_mode == Mode::Idle || m_mode == Mode::Entry)
        return false;
    if (m_mode == Mode::Budget)
        m_document.cancelGesture();
    if (m_mode == Mode::Band)
        m_document.select(m_selected);
    finish();
    return true;
}

void CanvasPointer::finish()
{
    if (std::exchange(m_mode, Mode::Idle) == Mode::Budget) {
        m_document.endGesture();
        emit budgetReleased();
    }
    m_drop.reset();
    m_edgeTimer->stop();
    m_view.hideHint();
    m_view.viewport()->setCursor(m_panKeyHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void CanvasPointer::scrollAtEdge()
{
    bool scrolled = false;
    const auto scroll = [&](QScrollBar& bar, int at, int length) {
        const int past = std::min(0, at - edgePx) + std::max(0, at - length + edgePx);
        const int before = bar.value();
        bar.setValue(before + std::clamp(past, -2 * edgePx, 2 * edgePx) / 2);
        scrolled = scrolled || bar.value() != before;
    };
    scroll(*m_view.horizontalScrollBar(), m_position.x(), m_view.viewport()->width());
    scroll(*m_view.verticalScrollBar(), m_position.y(), m_view.viewport()->height());
    if (scrolled)
        follow();
}

void CanvasPointer::setPanKeyHeld(bool held)
{
    if (std::exchange(m_panKeyHeld, held) != held)
        updateCursor();
}

void CanvasPointer::updateCursor()
{
    Qt::CursorShape shape = Qt::ArrowCursor;
    if (m_mode == Mode::Pan || m_mode == Mode::Trays || m_mode == Mode::Racks) {
        shape = Qt::ClosedHandCursor;
    } else if (m_panKeyHeld) {
        shape = Qt::OpenHandCursor;
    } else if (m_mode == Mode::Budget) {
        shape = Qt::SizeHorCursor;
    } else if (m_mode == Mode::Idle) {
        const Part part = canvas::hitAt(m_view.picture(), m_view.mapToScene(m_position)).part;
        shape = part == Part::PowerBar                      ? Qt::SizeHorCursor
                : part == Part::Callout                     ? Qt::PointingHandCursor
                : part == Part::Rack || part == Part::Block ? Qt::OpenHandCursor
                                                            : Qt::ArrowCursor;
    }
    m_view.viewport()->setCursor(shape);
}

void CanvasPointer::paint(QPainter& painter) const
{
    if (m_drop)
        canvas::paintDrop(painter, m_view.picture(), *m_drop);
    if (m_mode == Mode::Band)
        canvas::fillRounded(painter, QRectF(m_start, m_view.mapToScene(m_position)).normalized(), 1,
                            canvas::withAlpha(colors::accent, 30), colors::accent);
}

} // namespace rackwright
