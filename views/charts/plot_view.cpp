#include "views/charts/plot_view.h"

#include "views/charts/read_out.h"
#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace rackwright {
namespace {

constexpr double zoomPerStep = 0.8;
constexpr double smallestZoom = 1e-3; ///< share of the whole axis
constexpr double panPerKey = 0.15;

} // namespace

PlotView::PlotView(QWidget* parent) : QWidget(parent), m_readOut(new ReadOut(*m_canvas, this))
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(150, 116);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PlotView::setChart(const Chart& chart)
{
    if (!chart.points.isEmpty() && m_whole &&
        (chart.x.metric != m_metrics.first || chart.y.metric != m_metrics.second))
        forgetView();
    if (!chart.points.isEmpty())
        m_metrics = {chart.x.metric, chart.y.metric};
    m_chart = chart;
    m_markedRun.reset();
    setAccessibleName(chart.title);
    m_canvas->setVisible(!chart.points.isEmpty());
    if (chart.points.isEmpty()) {
        m_drag.reset();
        update();
    } else {
        const auto along = [&](Range ChartView::* axis, Range held, Scale scale) {
            return m_whole ? steadyRange((*m_whole).*axis, held, scale) : fittedRange(held, scale);
        };
        m_whole = {chart.x.shared.value_or(along(&ChartView::x, chart.x.data, chart.x.scale)),
                   chart.y.shared.value_or(along(&ChartView::y, heightsOf(chart), chart.y.scale))};
    }
    redraw();
}

void PlotView::forgetView()
{
    m_chart.points.clear();
    m_whole.reset();
    m_zoom.reset();
    m_drag.reset();
    m_markedUsers.reset();
    m_markedRun.reset();
    unsetCursor();
    emit zoomChanged();
}

void PlotView::zoomBy(double steps)
{
    if (!m_chart.points.isEmpty())
        zoomAround(steps, m_canvas->pixelOf(m_chart.points[homeIndex()].median));
}

void PlotView::resetZoom()
{
    if (m_whole)
        setZoom(*m_whole);
}

void PlotView::followReadOut(std::optional<double> users)
{
    m_markedUsers = users;
    m_markedRun.reset();
    m_following = true;
    updateReadOut();
}

QStringList PlotView::readOut() const
{
    return m_readOut->lines();
}

bool PlotView::event(QEvent* event)
{
    // The window gives some of the same keys to the rack canvas.
    if (event->type() == QEvent::ShortcutOverride && commandFor(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Leave || (event->type() == QEvent::FocusOut && !underMouse()))
        pointAt({});
    return QWidget::event(event);
}

void PlotView::paintEvent(QPaintEvent*)
{
    if (!m_chart.points.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors::window);
    painter.drawRoundedRect(rect().adjusted(0, 4, -6, -4), 6, 6);
    painter.setPen(colors::mutedText);
    painter.setFont(plot_style::sized(font(), 12));
    painter.drawText(rect().adjusted(12, 4, -18, -4), Qt::AlignCenter | Qt::TextWordWrap,
                     m_chart.absence);
}

void PlotView::resizeEvent(QResizeEvent*)
{
    m_canvas->resize(size());
    m_readOut->resize(size());
}

void PlotView::keyPressEvent(QKeyEvent* event)
{
    if (const auto command = commandFor(*event))
        command();
    else
        QWidget::keyPressEvent(event);
}

void PlotView::wheelEvent(QWheelEvent* event)
{
    if (!m_chart.points.isEmpty())
        zoomAround(event->angleDelta().y() / 120.0, event->position());
}

void PlotView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !m_chart.lines.isEmpty()) {
        pointNear(event->position());
        if (m_markedUsers)
            emit pointClicked(*m_markedUsers);
    }
    if (event->button() == Qt::RightButton || !m_zoom || m_chart.points.isEmpty())
        return;
    m_drag = {event->position(), view()};
    setCursor(Qt::ClosedHandCursor);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_drag) {
        pointNear(event->position());
        return;
    }
    const QPointF moved = event->position() - m_drag->start;
    const QRect area = m_canvas->area();
    pan(m_drag->view, {-moved.x() / area.width(), moved.y() / area.height()});
}

void PlotView::mouseReleaseEvent(QMouseEvent*)
{
    m_drag.reset();
    setCursor(m_zoom ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit doubleClicked();
}

std::function<void()> PlotView::commandFor(const QKeyEvent& key)
{
    if (m_chart.points.isEmpty() || key.modifiers().testFlag(Qt::AltModifier))
        return {};
    const auto arrow = [&](int right, int up) -> std::function<void()> {
        if (key.modifiers().testFlag(Qt::ShiftModifier))
            return [=, this] { pan(view(), QPointF(right, up) * panPerKey); };
        // Speed falls as the load rises, so that axis runs against the order of the points.
        const int step = up + (m_chart.x.metric == Metric::Speed ? -right : right);
        const qsizetype next = homeIndex() + (markedIndex() ? step : 0);
        return [=, this] { pointAt(std::clamp<qsizetype>(next, 0, m_chart.points.size() - 1)); };
    };
    switch (key.key()) {
    case Qt::Key_Left: return arrow(-1, 0);
    case Qt::Key_Right: return arrow(1, 0);
    case Qt::Key_Up: return arrow(0, 1);
    case Qt::Key_Down: return arrow(0, -1);
    case Qt::Key_Home: return [this] { pointAt(0); };
    case Qt::Key_End: return [this] { pointAt(m_chart.points.size() - 1); };
    case Qt::Key_Plus:
    case Qt::Key_Equal: return [this] { zoomBy(1); };
    case Qt::Key_Minus: return [this] { zoomBy(-1); };
    case Qt::Key_0: return [this] { resetZoom(); };
    case Qt::Key_M: {
        const qsizetype count = m_chart.measured.size();
        if (count == 0 || key.modifiers().testFlag(Qt::ControlModifier))
            return {};
        const qsizetype step = key.modifiers().testFlag(Qt::ShiftModifier) ? count - 1 : 1;
        return [=, this] { pointAtRun(m_markedRun ? (*m_markedRun + step) % count : 0); };
    }
    case Qt::Key_Escape:
        if (markedIndex() || m_markedRun)
            return [this] { pointAt({}); };
        return {};
    default: return {};
    }
}

std::optional<qsizetype> PlotView::markedIndex() const
{
    for (qsizetype index = 0; index < m_chart.points.size(); ++index)
        if (m_chart.points[index].users == m_markedUsers)
            return index;
    return {};
}

qsizetype PlotView::homeIndex() const
{
    return markedIndex().value_or(m_chart.operating.value_or(m_chart.points.size() - 1));
}

void PlotView::pointAt(std::optional<qsizetype> index)
{
    const auto users = index ? std::optional(m_chart.points.at(*index).users) : std::nullopt;
    if (std::exchange(m_markedRun, std::nullopt))
        QToolTip::hideText();
    else if (users == m_markedUsers && !m_following)
        return;
    m_markedUsers = users;
    m_following = false;
    updateReadOut();
    emit pointedAt(users);
}

void PlotView::pointAtRun(qsizetype index)
{
    if (m_markedRun == index)
        return;
    pointAt({});
    m_markedRun = index;
    updateReadOut();
    const QPoint at = m_canvas->pixelOf(m_chart.measured.at(index).place).toPoint();
    QToolTip::showText(mapToGlobal(at + QPoint(8, 0)),
                       plainToolTip(readOut().join('\n')).replace("pre-wrap", "pre"), this);
}

void PlotView::pointNear(QPointF pixel)
{
    constexpr double runReachPixels = 4;
    const auto distanceTo = [&](const MeasuredPoint& run) {
        return QLineF(m_canvas->pixelOf(run.place), pixel).length();
    };
    const QList<MeasuredPoint>& runs = m_chart.measured;
    if (const auto run = std::ranges::min_element(runs, {}, distanceTo);
        run != runs.end() && distanceTo(*run) <= runReachPixels && m_readOut->canMark(pixel)) {
        pointAtRun(run - runs.begin());
        return;
    }

    // The operating point wins over neighbours that are this much closer.
    constexpr double pullPixels = 2;
    const QRectF area = QRectF(m_canvas->area()).adjusted(-6, -6, 6, 6);
    std::optional<qsizetype> nearest;
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 0; index < m_chart.points.size() && area.contains(pixel); ++index) {
        const QPointF at = m_canvas->pixelOf(m_chart.points.at(index).median);
        const double distance =
            (m_chart.x.countsUsers() && !m_chart.pointsAcrossLines ? std::abs(at.x() - pixel.x())
                                                                   : QLineF(at, pixel).length()) -
            (index == m_chart.operating ? pullPixels : 0);
        if (m_readOut->canMark(at) && distance < least) {
            least = distance;
            nearest = index;
        }
    }
    pointAt(nearest);
}

void PlotView::zoomAround(double steps, QPointF pixel)
{
    const ChartView from = view();
    const double factor =
        std::max(std::pow(zoomPerStep, steps),
                 std::min(1.0, smallestZoom / lengthShare(from.x, m_whole->x, m_chart.x.scale)));
    const QRectF area = m_canvas->area();
    const double across = std::clamp((pixel.x() - area.left()) / area.width(), 0.0, 1.0);
    const double up = std::clamp((area.bottom() - pixel.y()) / area.height(), 0.0, 1.0);
    setZoom({zoomed(from.x, m_chart.x.scale, factor, across),
             zoomed(from.y, m_chart.y.scale, factor, up)});
}

void PlotView::pan(const ChartView& from, QPointF share)
{
    setZoom(
        {panned(from.x, m_chart.x.scale, share.x()), panned(from.y, m_chart.y.scale, share.y())});
}

void PlotView::setZoom(const ChartView& wanted)
{
    const ChartView inside{confined(wanted.x, m_whole->x, m_chart.x.scale),
                           confined(wanted.y, m_whole->y, m_chart.y.scale)};
    const bool whole = lengthShare(inside.x, m_whole->x, m_chart.x.scale) == 1 &&
                       lengthShare(inside.y, m_whole->y, m_chart.y.scale) == 1;
    m_zoom = whole ? std::nullopt : std::optional(inside);
    if (!m_drag)
        setCursor(whole ? Qt::ArrowCursor : Qt::OpenHandCursor);
    redraw();
    emit zoomChanged();
}

void PlotView::redraw()
{
    m_canvas->draw(m_chart, view());
    updateReadOut();
}

void PlotView::updateReadOut()
{
    if (m_markedRun)
        m_readOut->markRun(m_chart, *m_markedRun);
    else
        m_readOut->mark(m_chart, markedIndex(),
                        m_following ? ReadOut::Detail::Brief : ReadOut::Detail::Full);
    setAccessibleDescription(readOut().join(", "));
}

} // namespace rackwright
