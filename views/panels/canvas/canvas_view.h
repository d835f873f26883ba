#pragma once

#include "core/design/edits/edits.h"
#include "views/racks/picture.h"

#include <QGraphicsView>
#include <QTimer>

namespace rackwright {

class CanvasPointer;
class Document;

/// The rack elevations of the document's design. The scene is in pixels and is laid out again for
/// each zoom, so the view only scrolls it.
class CanvasView : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);

    const canvas::Picture& picture() const { return m_picture; }

    /// Makes the edit as one undo step and selects what it made, or says why it was refused.
    bool commit(const QString& label, const EditResult& result);
    /// Scrolls until as many of them as fit are in view.
    void reveal(const QList<Id>& ids);

    /// Keeps what is at `anchor`, or else at the centre, where it is.
    void zoomBy(double factor, std::optional<QPoint> anchor = {});
    /// Shows the whole design, and goes on doing so until the next zoom or pan.
    void fit();
    void panBy(QPoint pixels);

    void setColouring(canvas::Colouring colouring);
    void setLayer(canvas::Layer layer);
    /// Whether the inside of the tray that has the focus takes the place of the racks.
    bool isInside() const { return m_isInside; }
    /// If no tray has the focus, one is chosen.
    void setInside(bool inside);
    /// Dims the trays of all other services; None for no dimming.
    void setSpotlight(Id service);

    /// The item that keys start from. It follows the selection.
    Id focusItem() const { return m_focus; }
    /// Selects `ids` as a click with these keys held does.
    void choose(const QList<Id>& ids, Qt::KeyboardModifiers keys);

    // Points of the viewport. They lie outside it for what is scrolled out of view.
    QPoint pointOf(Id id) const; ///< the middle of a tray; the title of a rack, block or group
    QPoint pointOfUnit(Id rack, int unit) const;
    QPoint pointOfPowerHandle(Id id) const; ///< of a rack, a group or the site

    /// What is written beside the cursor during a drag, or after a refusal.
    QString hint() const { return m_hint.text; }
    void showHint(const QString& text, QPoint at, bool refusal);
    void hideHint() { showHint({}, {}, false); }
    /// Shows the reason for a few seconds, and sends it as a message.
    void refuse(const QString& reason, QPoint at);

signals:
    void message(const QString& text);
    /// A click picked one kind of accelerator in mixed trays, or all of them if the id is empty.
    void acceleratorChosen(const QString& acceleratorId);
    /// Or the layer, or whether it is inside a tray.
    void colouringChanged();
    void pictureChanged();
    void menuRequested(QPoint globalPosition);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void takeDesign();
    void takeSelection();
    void takeOutcome();
    void arrange();
    void paintOpenTray(QPainter& painter) const;
    void scrollBy(QPoint pixels);
    void moveFocus(Direction direction, Qt::KeyboardModifiers keys);
    QPoint toViewport(QPointF scenePoint) const;

    Document& m_document;
    canvas::Picture m_picture;
    CanvasPointer* m_pointer;

    bool m_fitted = true;
    bool m_isInside = false;
    double m_pxPerMm = 0; ///< when not fitted
    canvas::Arrangement m_fit;
    /// The design's outline and the view's size that m_fit was found for.
    std::pair<canvas::Outline, QSizeF> m_fitFor;

    Id m_focus = Id::None;
    Id m_focusRack = Id::None; ///< takes the focus if its tray is removed
    Id m_anchor = Id::None;    ///< where a range with Shift starts
    bool m_showFocus = false;

    struct Hint {
        QString text;
        QPoint at;
        bool refusal = false;
    };
    Hint m_hint;
    bool m_refused = false; ///< the last message was a refusal, which the next change outdates
    QTimer* m_hintTimer = new QTimer(this);
    QTimer* m_repaintTimer = new QTimer(this); ///< runs while an edit is not yet painted
};

} // namespace rackwright
