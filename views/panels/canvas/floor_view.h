#pragma once

#include "core/design/edits/edits.h"
#include "views/floor/floor_painter.h"
#include "views/racks/palette_model.h"

#include <QWidget>

namespace rackwright {

class Document;

/// The document's design from above. It lays the floor out only while it is shown, and a drag moves
/// an outline, so that the design changes once.
class FloorView : public QWidget {
    Q_OBJECT

public:
    explicit FloorView(Document& document);

    /// Null if there are no racks, or too many.
    const FloorPlan* floor() const { return m_floor ? &*m_floor : nullptr; }
    canvas::FloorColouring colouring() const { return m_colouring; }
    void setColouring(canvas::FloorColouring colouring);

    void zoomBy(double factor, std::optional<QPointF> anchor = {});
    /// Shows the whole floor, and goes on doing so until the next zoom or pan.
    void fit();
    /// Moves the unit that has the focus by a row, or by a step along it.
    void step(Direction direction);

    QPoint pointOfUnit(int unit) const;
    QPoint pointOfRow(int row) const;

signals:
    void entryDropped(const rackwright::PaletteEntry& entry);
    void menuRequested(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What is under the pointer: a cabinet with its unit, a row's units, an obstacle or nothing.
    struct Grip {
        QList<int> units;
        const Cabinet* cabinet = nullptr;
        std::optional<qsizetype> obstacle;
    };
    struct Drag {
        Grip grip;
        QPointF from;
        QPointF to;
        bool hasBegun = false;
    };

    void takeDesign();
    QRectF room() const;
    QTransform toPixels() const;
    Grip gripAt(QPointF point) const;
    /// In whole steps of the floor's grid.
    QPoint draggedMm() const;
    QList<FloorMove> draggedUnits() const;
    Obstacle draggedObstacle() const;
    void paintDrag(QPainter& painter) const;
    void changeHall(const QString& label, const Hall& hall);
    void panBy(QPointF pixels);
    void choose(const Grip& grip, Qt::KeyboardModifiers keys);
    void moveFocus(Direction direction);
    int focusIndex() const;
    QString toolTipFor(const Cabinet& cabinet) const;

    Document& m_document;
    Catalog m_catalog; ///< that the plan points into
    HallPlan m_plan;
    std::optional<FloorPlan> m_floor;
    canvas::FloorColouring m_colouring = canvas::FloorColouring::Role;
    std::optional<QTransform> m_steered; ///< absent while it is fitted
    std::optional<FloorUnit> m_focus;
    std::optional<Drag> m_drag;
};

} // namespace rackwright
