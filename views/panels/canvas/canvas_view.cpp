#include "views/panels/canvas/canvas_view.h"

#include "core/design/edits/slots.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_pointer.h"
#include "views/panels/canvas/hit.h"
#include "views/panels/canvas/navigation.h"
#include "views/racks/overlays.h"
#include "views/racks/power_bar.h"
#include "views/racks/site_painter.h"
#include "views/racks/tray_inside.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/strips.h"
#include "views/widgets/events.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace rackwright {
namespace {

constexpr QMargins fitMargins{8, 5, 8, 6};
constexpr int refusalShownMs = 4000;
/// Most results come within this time, and the edit and its result are then painted together.
constexpr int outcomeAwaitedMs = 32;

const QMap<int, Direction> arrowKeys{{Qt::Key_Up, Direction::Up},
                                     {Qt::Key_Down, Direction::Down},
                                     {Qt::Key_Left, Direction::Left},
                                     {Qt::Key_Right, Direction::Right}};

} // namespace

CanvasView::CanvasView(Document& document, QWidget* parent)
    : QGraphicsView(parent), m_document(document), m_pointer(new CanvasPointer(*this, document))
{
    setScene(new QGraphicsScene(this));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setTransformationAnchor(NoAnchor);
    setResizeAnchor(AnchorViewCenter);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    // An input method would swallow the role keys.
    setAttribute(Qt::WA_InputMethodEnabled, false);

    m_hintTimer->setSingleShot(true);
    connect(m_hintTimer, &QTimer::timeout, this, &CanvasView::hideHint);
    m_repaintTimer->setSingleShot(true);
    m_repaintTimer->setInterval(outcomeAwaitedMs);
    m_repaintTimer->callOnTimeout(viewport(), qOverload<>(&QWidget::update));
    connect(&document, &Document::designSwitched, this, [this] {
        m_focus = m_focusRack = m_anchor = Id::None;
        m_picture.evaluation = {};
        m_picture.seats.clear();
        m_fitted = true;
        setInside(false);
    });
    connect(&document, &Document::changed, this, &CanvasView::takeDesign);
    connect(&document, &Document::changed, this, [this] {
        if (!std::exchange(m_refused, false))
            return;
        if (m_hint.refusal)
            hideHint();
        emit message({});
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        takeSelection();
        viewport()->update();
    });
    connect(m_pointer, &CanvasPointer::budgetReleased, this, &CanvasView::takeDesign);
    connect(&document, &Document::serviceChanged, this, &CanvasView::takeOutcome);
    connect(&document, &Document::outcomeChanged, this, &CanvasView::takeOutcome);
    onEvent(this, QEvent::LanguageChange, [this] { hideHint(); });
    takeDesign();
    takeOutcome();
}

void CanvasView::takeDesign()
{
    m_picture.design = m_document.design();
    m_picture.catalog = m_document.catalog();
    m_picture.service = m_document.service().id;
    if (m_hintTimer->isActive())
        hideHint();
    arrange();
    takeSelection();
    if (!m_repaintTimer->isActive())
        m_repaintTimer->start();
}

void CanvasView::takeSelection()
{
    const QList<Id>& selection = m_document.selection();
    m_picture.selected = {selection.begin(), selection.end()};
    if (!selection.isEmpty() && !m_picture.selected.contains(m_focus))
        m_focus = selection.last();
    if (!selection.isEmpty() && !m_picture.selected.contains(m_anchor))
        m_anchor = selection.first();
    if (!locate(m_picture.design, m_focus).group)
        m_focus = m_picture.layout.rack(m_focusRack) ? m_focusRack : Id::None;
    const Rack* rack = locate(m_picture.design, m_focus).rack;
    m_focusRack = rack ? rack->id : Id::None;
    if (m_isInside && !locate(m_picture.design, m_focus).tray)
        setInside(false);
}

void CanvasView::takeOutcome()
{
    const Outcome* outcome = m_document.outcome();
    m_picture.evaluation = outcome ? outcome->evaluation : Evaluation();
    m_picture.service = m_document.service().id;
    m_picture.setLayer(m_picture.layer);
    m_repaintTimer->stop();
    viewport()->update();
    emit pictureChanged();
}

void CanvasView::arrange()
{
    // The widget's size, because the viewport's changes with the scroll bars that this decides on.
    const QSizeF room = size().shrunkBy(fitMargins);
    const std::pair fitFor(canvas::outlineOf(m_picture.design, m_picture.catalog), room);
    // A bar that is there for its budget must stay under the hand that takes the budget away.
    if (!m_pointer->isSettingBudget() && std::exchange(m_fitFor, fitFor) != fitFor)
        m_fit = canvas::fitted(m_picture.design, m_picture.catalog, room);
    m_picture.layout = canvas::layOut(m_picture.design, m_picture.catalog,
                                      m_fitted ? m_fit : canvas::zoomed(m_fit, m_pxPerMm));
    if (m_picture.layout.racks.isEmpty() && !m_fitted)
        return fit();

    // Once the user steers, any corner of the site can be brought to the middle.
    const QMargins margins = m_fitted
                                 ? QMargins(4, 4, 4, 5)
                                 : QMargins(width() / 2, height() / 2, width() / 2, height() / 2);
    const QRectF scene = m_picture.layout.bounds.marginsAdded(margins);
    // An odd amount of spare room would put the scene on half pixels.
    const auto odd = [](double spare) { return spare > 0 && qRound(spare) % 2 != 0 ? 1 : 0; };
    setSceneRect(
        scene.adjusted(0, 0, odd(width() - scene.width()), odd(height() - scene.height())));
}

void CanvasView::setColouring(canvas::Colouring colouring)
{
    m_picture.colouring = colouring;
    viewport()->update();
    emit colouringChanged();
}

void CanvasView::setLayer(canvas::Layer layer)
{
    m_picture.setLayer(layer);
    setInside(false);
    setColouring(m_picture.colouring);
}

void CanvasView::setInside(bool inside)
{
    if (inside && !locate(m_picture.design, m_focus).tray)
        m_focus = canvas::trayToOpen(m_picture.design);
    inside = inside && m_focus != Id::None;
    if (std::exchange(m_isInside, inside) == inside)
        return;
    setHorizontalScrollBarPolicy(inside ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(horizontalScrollBarPolicy());
    viewport()->setCursor(Qt::ArrowCursor);
    setColouring(m_picture.colouring);
}

void CanvasView::paintOpenTray(QPainter& painter) const
{
    const Location at = locate(m_picture.design, m_focus);
    QRectF room = mapToScene(viewport()->rect()).boundingRect();
    painter.fillRect(room, colors::panel);
    room.adjust(12, 2, -12, -4);
    QRectF title = canvas::takeTop(room, 24);
    canvas::takeRight(
        title, 12 + canvas::write(painter, title, tr("↑ ↓ other trays · Esc back to the racks"),
                                  {11, colors::mutedText, QFont::Normal, Qt::AlignRight}));
    canvas::write(painter, title,
                  QString("%1 › U%2 › %3")
                      .arg(itemName(m_picture.design, m_picture.catalog, at.rack->id),
                           QString::number(at.tray->position),
                           m_picture.catalog.tray(at.tray->specId).name.text()),
                  {13, colors::text, QFont::Bold});
    canvas::paintInside(painter, room, m_picture, m_focus);
}

void CanvasView::setSpotlight(Id service)
{
    m_picture.spotlight = service;
    viewport()->update();
}

void CanvasView::fit()
{
    setInside(false);
    m_fitted = true;
    arrange();
    viewport()->update();
}

void CanvasView::zoomBy(double factor, std::optional<QPoint> anchor)
{
    const QPoint at = anchor.value_or(viewport()->rect().center());
    const QPointF point = mapToScene(at);
    const canvas::RackBox* box = m_picture.layout.nearestRack(point);
    if (!box || m_pointer->isBusy())
        return;
    if (m_isInside)
        return setInside(factor >= 1);
    if (const double scale = m_picture.layout.arrangement.pxPerMm;
        factor > 1 && canvas::zoomed(m_fit, scale * factor).pxPerMm == scale) {
        if (const Tray* tray =
                trayAtUnit(box->rack, m_picture.catalog, box->bay.unitAt(point.y()))) {
            choose({tray->id}, {});
            setInside(true);
        }
        return;
    }
    // Racks scale but the text beside them does not, so the anchor is kept relative to a rack.
    const Id rack = box->rack.id;
    const QRectF old = box->body;
    const QPointF inside(std::clamp(point.x(), old.left(), old.right()),
                         std::clamp(point.y(), old.top(), old.bottom()));
    m_pxPerMm = canvas::zoomed(m_fit, m_picture.layout.arrangement.pxPerMm * factor).pxPerMm;
    m_fitted = false;
    arrange();
    viewport()->update();
    const QRectF now = m_picture.layout.rack(rack)->body;
    const QPointF scaled(now.left() + (inside.x() - old.left()) * now.width() / old.width(),
                         now.top() + (inside.y() - old.top()) * now.height() / old.height());
    scrollBy(mapFromScene(scaled + point - inside) - at);
}

void CanvasView::panBy(QPoint pixels)
{
    if (m_fitted)
        zoomBy(1);
    scrollBy(-pixels);
}

void CanvasView::scrollBy(QPoint pixels)
{
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

bool CanvasView::commit(const QString& label, const EditResult& result)
{
    if (!result) {
        refuse(refusalText(result.error(), m_document.catalog()),
               m_focus == Id::None ? viewport()->rect().center() : pointOf(m_focus));
        return false;
    }
    m_document.edit(label, result->design);
    if (!result->selection.isEmpty()) {
        m_document.select(result->selection);
        reveal(result->selection);
    }
    return true;
}

void CanvasView::reveal(const QList<Id>& ids)
{
    const QSizeF room = viewport()->size();
    QRectF area;
    for (const Id id : ids) {
        const QRectF more = area | canvas::rectOf(m_picture, id);
        if (!area.isEmpty() && (more.width() > room.width() || more.height() > room.height()))
            break;
        area = more;
    }
    if (!area.isEmpty() && !area.contains(mapToScene(viewport()->rect()).boundingRect().center()))
        ensureVisible(area, 16, 16);
}

void CanvasView::choose(const QList<Id>& ids, Qt::KeyboardModifiers keys)
{
    QList<Id> selection = keys & Qt::ControlModifier ? m_document.selection() : QList<Id>();
    QList<Id> added = ids;
    const bool range = keys & Qt::ShiftModifier && !m_document.selection().isEmpty();
    if (range)
        added = canvas::rangeBetween(m_picture.design, m_anchor, ids.first()) +
                canvas::rangeBetween(m_picture.design, m_anchor, ids.last());
    const bool toggleOff = keys & Qt::ControlModifier && !range &&
                           m_picture.selected.contains(QSet<Id>(ids.begin(), ids.end()));
    QSet<Id> present(selection.begin(), selection.end());
    for (const Id id : std::as_const(added)) {
        if (toggleOff)
            selection.removeOne(id);
        else if (!present.contains(id))
            selection.append(*present.insert(id));
    }
    m_document.select(selection);
    if (!range)
        m_anchor = ids.first();
    m_focus = ids.last();
    viewport()->update();
}

void CanvasView::moveFocus(Direction direction, Qt::KeyboardModifiers keys)
{
    const Id next = canvas::neighbourOf(m_picture.design, m_focus, direction);
    const auto isTray = [&](Id id) { return locate(m_picture.design, id).tray != nullptr; };
    if (next == Id::None || (keys & Qt::ShiftModifier && isTray(m_focus) != isTray(next)))
        return;
    if (keys & Qt::ControlModifier)
        m_focus = next;
    else
        choose({next}, keys);
    reveal({next});
    viewport()->update();
}

QPoint CanvasView::toViewport(QPointF scenePoint) const
{
    return mapFromScene(QPointF(std::floor(scenePoint.x()), std::floor(scenePoint.y())));
}

QPoint CanvasView::pointOf(Id id) const
{
    const QRectF title = m_picture.layout.placeOf(id).title;
    return toViewport((title.isEmpty() ? canvas::rectOf(m_picture, id) : title).center());
}

QPoint CanvasView::pointOfUnit(Id rack, int unit) const
{
    const canvas::RackBox* box = m_picture.layout.rack(rack);
    return box ? toViewport(box->bay.span(unit, 1).center()) : QPoint();
}

QPoint CanvasView::pointOfPowerHandle(Id id) const
{
    const auto bar = canvas::powerBarOf(m_picture, id);
    return bar ? toViewport(bar->handle()) : QPoint();
}

void CanvasView::showHint(const QString& text, QPoint at, bool refusal)
{
    m_hintTimer->stop();
    m_hint = {text, at, refusal};
    viewport()->update();
}

void CanvasView::refuse(const QString& reason, QPoint at)
{
    showHint(reason, at, true);
    m_hintTimer->start(refusalShownMs);
    m_refused = true;
    emit message(reason);
}

void CanvasView::drawBackground(QPainter* painter, const QRectF& rect)
{
    if (m_isInside)
        return paintOpenTray(*painter);
    painter->fillRect(rect, colors::canvas);
    if (m_picture.layout.racks.isEmpty() && m_picture.layout.groups.isEmpty())
        canvas::paintInvitation(*painter, mapToScene(viewport()->rect()).boundingRect(),
                                m_pointer->isBusy());
    else
        canvas::paintSite(*painter, m_picture, rect);
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& /*rect*/)
{
    if (m_showFocus && hasFocus() && !m_isInside &&
        (m_picture.selected.size() != 1 || !m_picture.selected.contains(m_focus)))
        canvas::paintFocus(*painter, canvas::rectOf(m_picture, m_focus));
    m_pointer->paint(*painter);
    if (!m_hint.text.isEmpty())
        canvas::paintHint(*painter, mapToScene(viewport()->rect()).boundingRect(),
                          mapToScene(m_hint.at), m_hint.text, m_hint.refusal);
}

bool CanvasView::viewportEvent(QEvent* event)
{
    if (m_isInside &&
        (event->type() == QEvent::DragEnter || event->type() == QEvent::MouseButtonDblClick))
        setInside(false);
    else if (m_isInside &&
             (event->type() == QEvent::ToolTip || event->type() == QEvent::MouseButtonPress ||
              event->type() == QEvent::MouseMove))
        return true;
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const canvas::Hit hit = canvas::hitAt(m_picture, mapToScene(help->pos()));
        QToolTip::showText(help->globalPos(), canvas::toolTipFor(m_picture, hit), viewport());
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress)
        m_showFocus = false;
    // The base class would hand drags to the scene, which has no item to accept them.
    return m_pointer->handle(*event) || QGraphicsView::viewportEvent(event);
}

void CanvasView::resizeEvent(QResizeEvent* event)
{
    QGraphicsView::resizeEvent(event);
    arrange();
    viewport()->update();
}

void CanvasView::wheelEvent(QWheelEvent* event)
{
    if (!(event->modifiers() & Qt::ControlModifier))
        return QAbstractScrollArea::wheelEvent(event);
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position().toPoint());
    event->accept();
}

void CanvasView::keyPressEvent(QKeyEvent* event)
{
    const Qt::KeyboardModifiers keys = event->modifiers() & ~Qt::KeypadModifier;
    if (arrowKeys.contains(event->key()) && !(keys & Qt::AltModifier)) {
        m_showFocus = true;
        moveFocus(arrowKeys[event->key()], keys);
    } else if (event->key() == Qt::Key_Escape && m_isInside) {
        setInside(false);
    } else if (event->key() == Qt::Key_Escape) {
        if (!m_pointer->cancel())
            m_document.select({});
        hideHint();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (m_focus != Id::None)
            choose({m_focus}, Qt::ControlModifier);
    } else if (event->key() == Qt::Key_Space) {
        m_pointer->setPanKeyHeld(true);
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

void CanvasView::keyReleaseEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        m_pointer->setPanKeyHeld(false);
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event)
{
    if (m_pointer->isBusy())
        return;
    if (m_isInside) {
        choose({m_focus}, {});
        emit menuRequested(event->globalPos());
        return;
    }
    if (event->reason() == QContextMenuEvent::Keyboard && m_focus != Id::None) {
        reveal({m_focus});
        emit menuRequested(viewport()->mapToGlobal(pointOf(m_focus)));
        return;
    }
    const canvas::Hit hit = canvas::hitAt(m_picture, mapToScene(event->pos()));
    const bool inSelectedRack = hit.box && m_picture.selected.contains(hit.box->rack.id);
    if (!hit.ids.isEmpty() && !inSelectedRack && !m_picture.selected.contains(hit.ids.first()) &&
        hit.ids.first() != m_picture.design.site.id)
        choose(hit.ids, {});
    emit menuRequested(event->globalPos());
}

void CanvasView::focusOutEvent(QFocusEvent* event)
{
    m_pointer->cancel();
    m_pointer->setPanKeyHeld(false);
    QGraphicsView::focusOutEvent(event);
    viewport()->update();
}

} // namespace rackwright
