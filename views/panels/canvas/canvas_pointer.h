#pragma once

#include "views/panels/canvas/drop.h"
#include "views/panels/canvas/hit.h"

#include <QObject>
#include <QTimer>

class QDragMoveEvent;
class QMouseEvent;

namespace rackwright {

class CanvasView;
class Document;

/// Turns the mouse on a canvas into selections and edits, one gesture at a time.
class CanvasPointer : public QObject {
    Q_OBJECT

public:
    CanvasPointer(CanvasView& view, Document& document);

    /// For events of the viewport. False for those that are not the pointer's.
    bool handle(QEvent& event);
    /// Takes back the gesture under way. False if there is none.
    bool cancel();
    bool isBusy() const { return m_mode != Mode::Idle && m_mode != Mode::Pan; }
    bool isSettingBudget() const { return m_mode == Mode::Budget; }
    void setPanKeyHeld(bool held);

    /// The rubber band, or the ghost.
    void paint(QPainter& painter) const;

signals:
    void budgetReleased();

private:
    enum class Mode { Idle, Pressed, Band, Trays, Racks, Budget, Pan, Entry };

    bool isExtending() const { return m_keys & (Qt::ControlModifier | Qt::ShiftModifier); }
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void dragOver(QDragMoveEvent& event);
    void startDrag();
    void follow();
    void drop();
    void finish();
    void scrollAtEdge();
    void updateCursor();

    CanvasView& m_view;
    Document& m_document;
    QTimer* m_edgeTimer = new QTimer(this);
    bool m_panKeyHeld = false;
    QPoint m_position; ///< in the viewport

    Mode m_mode = Mode::Idle;
    QPointF m_start; ///< in the scene
    Qt::KeyboardModifiers m_keys;
    canvas::Hit::Part m_part = canvas::Hit::Part::Nothing;
    QList<Id> m_pressed;  ///< what a click there selects
    QList<Id> m_items;    ///< what is dragged, the held one first
    QList<Id> m_selected; ///< before the press
    int m_grip = 0;
    PaletteEntry m_entry;
    std::optional<canvas::Drop> m_drop;
};

} // namespace rackwright
