#include "views/panels/accuracy/scatter_plot.h"

#include "views/charts/axis_scale.h"
#include "views/panels/accuracy/run_text.h"
#include "views/theme/colors.h"
#include "views/theme/plot_style.h"

#include <QPainter>
#include <qcustomplot.h>

#include <array>
#include <numbers>
#include <numeric>

namespace rackwright {
namespace {

/// Okabe and Ito's, without the yellow that is lost on white, and with a grey.
constexpr std::array hues{QColor(0x00, 0x72, 0xb2), QColor(0xe6, 0x9f, 0x00),
                          QColor(0x00, 0x9e, 0x73), QColor(0xd5, 0x5e, 0x00),
                          QColor(0x56, 0xb4, 0xe9), QColor(0xcc, 0x79, 0xa7),
                          QColor(0x7a, 0x85, 0x93)};

struct Outline {
    int corners;
    double turnDegrees;
    double radius; ///< chosen so that all have about the same area
};

/// Five shapes and seven colours make 35 different pairs.
constexpr std::array<Outline, 5> outlines{
    {{12, 0, 3}, {4, 45, 3.7}, {3, -90, 4.2}, {4, 0, 3.8}, {3, 90, 4.2}}};

constexpr double reachPixels = 12;
constexpr double axisMargin = 1.25;
thread_local const QColor& bandFill = colors::accentTint;
thread_local const QColor& diagonalColor = colors::text;

QPen bandEdge()
{
    return plot_style::dashedPen(colors::accent, 1);
}

/// The line on which measured is `ratio` times predicted.
QCPGraph* addDiagonal(QCustomPlot& plot, Range range, double ratio, const QPen& pen)
{
    QCPGraph* line = plot.addGraph();
    line->setData({range.min, range.max}, {range.min / ratio, range.max / ratio}, true);
    line->setPen(pen);
    return line;
}

void addSeries(QCustomPlot& plot, const ScatterPlot::Content& content)
{
    const double factor = run_text::axisFactor(content.figure);
    QList<QList<QCPGraphData>> groups(content.markers.size());
    for (const RunComparison::Point& point : content.comparison.points)
        groups[point.group].append({point.measured * factor, point.predicted * factor});
    // Large series would bury small ones, and any would bury the user's own.
    QList<qsizetype> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](qsizetype group) {
        return std::tuple(content.comparison.groups[group].own, -groups[group].size(), group);
    });
    for (const qsizetype group : std::as_const(order)) {
        const Marker& marker = content.markers[group];
        QCPGraph* series = plot.addGraph();
        series->setLineStyle(QCPGraph::lsNone);
        // It would leave out points that share a column of pixels.
        series->setAdaptiveSampling(false);
        series->setScatterStyle(QCPScatterStyle(marker.shape, marker.pen, marker.fill));
        series->data()->set(groups[group]);
    }
}

} // namespace

Marker Marker::of(qsizetype series, bool own)
{
    const Outline& outline = outlines[series % std::ssize(outlines)];
    QPolygonF corners;
    for (int corner = 0; corner < outline.corners; ++corner) {
        const double angle =
            (outline.turnDegrees + 360.0 * corner / outline.corners) * std::numbers::pi / 180;
        corners.append(QPointF(std::cos(angle), std::sin(angle)) * outline.radius *
                       (own ? 1.6 : 1));
    }
    QPainterPath shape;
    shape.addPolygon(corners);
    shape.closeSubpath();
    if (own)
        return {shape, QPen(colors::panel, 1), colors::text};
    const QColor hue = hues[series % std::ssize(hues)];
    return {shape, QPen(hue, 1), QColor(hue.red(), hue.green(), hue.blue(), 120)};
}

QIcon Marker::icon() const
{
    constexpr int size = 16;
    constexpr int sharpness = 2;
    QPixmap picture(size * sharpness, size * sharpness);
    picture.setDevicePixelRatio(sharpness);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QPointF(size, size) / 2);
    painter.scale(1.2, 1.2);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawPath(shape);
    painter.end();
    return picture;
}

/// What follows the mouse lies over the plot, so that it needs no replot.
class ScatterPlot::Overlay : public QWidget {
public:
    explicit Overlay(ScatterPlot& owner) : QWidget(&owner), m_owner(owner)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_owner.m_content.comparison.points.isEmpty()) {
            painter.setPen(colors::mutedText);
            painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, m_owner.m_content.absence);
            return;
        }
        paintKey(painter);
        for (const qsizetype point : {m_owner.m_chosen, m_owner.m_hovered})
            if (point >= 0)
                for (const QPen& pen : {QPen(colors::panel, 4.5), QPen(colors::accent, 2)}) {
                    painter.setPen(pen);
                    painter.drawEllipse(m_owner.pixelOf(point), 8, 8);
                }
        if (m_owner.m_hovered >= 0)
            paintReadOut(painter, m_owner.pixelOf(m_owner.m_hovered));
    }

private:
    /// In the corner that only the worst predictions reach.
    void paintKey(QPainter& painter) const
    {
        painter.setFont(plot_style::sized(font(), 11));
        QPointF at = m_owner.m_plot->axisRect()->topLeft() + QPointF(10, 12);
        const auto say = [&](const QString& text) {
            painter.setPen(colors::mutedText);
            painter.drawText(at + QPointF(24, 4), text);
            at.ry() += 17;
        };
        painter.setPen(QPen(diagonalColor, 1));
        painter.drawLine(at + QPointF(0, 0.5), at + QPointF(18, 0.5));
        say(ScatterPlot::tr("predicted = measured"));
        if (const std::optional<Band>& band = m_owner.m_content.comparison.band) {
            painter.fillRect(QRectF(at - QPointF(0, 5), QSizeF(18, 10)), bandFill);
            painter.setPen(bandEdge());
            for (const double edge : {-4.5, 4.5})
                painter.drawLine(at + QPointF(0, edge), at + QPointF(18, edge));
            say(ScatterPlot::tr("80% range: measured is %1 to %2 × predicted")
                    .arg(QLocale().toString(band->low, 'f', 2),
                         QLocale().toString(band->high, 'f', 2)));
        }
    }

    void paintReadOut(QPainter& painter, QPointF at) const
    {
        constexpr int padding = 7;
        constexpr int gap = 14;
        const QStringList lines = m_owner.readOut();
        const QFontMetrics metrics(plot_style::sized(font(), 12, QFont::Bold));
        int widest = 0;
        for (const QString& line : lines)
            widest = std::max(widest, metrics.horizontalAdvance(line));
        widest = std::min(widest, width() - 2 * padding);
        QRect box(0, 0, widest + 2 * padding,
                  static_cast<int>(lines.size()) * metrics.height() + 2 * padding);
        const QPoint point = at.toPoint();
        const bool below = point.y() + gap + box.height() < height();
        box.moveTo(std::clamp(point.x() + gap, 0, std::max(0, width() - box.width())),
                   below ? point.y() + gap : point.y() - gap - box.height());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colors::text);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(colors::panel);
        for (int index = 0; index < lines.size(); ++index) {
            painter.setFont(plot_style::sized(font(), 12, index ? QFont::Normal : QFont::Bold));
            painter.drawText(box.left() + padding,
                             box.top() + padding + metrics.ascent() + index * metrics.height(),
                             metrics.elidedText(lines[index], Qt::ElideRight, widest + 1));
        }
    }

    const ScatterPlot& m_owner;
};

ScatterPlot::ScatterPlot(const char* name)
    : m_plot(new QCustomPlot(this)), m_overlay(new Overlay(*this))
{
    setObjectName(name);
    setMouseTracking(true);
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_plot->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->axisRect()->setVisible(false);
    m_plot->axisRect()->setMinimumMargins({56, 6, 14, 0});
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setScaleType(QCPAxis::stLogarithmic);
        axis->setBasePen(QPen(colors::spare, 0));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLength(0);
        axis->setPadding(0);
    }
}

void ScatterPlot::setContent(Content content)
{
    m_content = std::move(content);
    m_chosen = -1;
    hover(-1);
    m_plot->clearGraphs();
    m_plot->setBackground(colors::panel);
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setTickLabelColor(colors::mutedText);
        axis->setLabelColor(colors::mutedText);
        axis->grid()->setPen(QPen(plot_style::grid, 0));
    }
    m_plot->axisRect()->setVisible(!m_content.comparison.points.isEmpty());
    if (!m_content.comparison.points.isEmpty()) {
        setUpAxes();
        if (const std::optional<Band>& band = m_content.comparison.band) {
            QCPGraph* edge = addDiagonal(*m_plot, range(), band->low, Qt::NoPen);
            edge->setBrush(bandFill);
            edge->setChannelFillGraph(addDiagonal(*m_plot, range(), band->high, Qt::NoPen));
        }
        addSeries(*m_plot, m_content);
        // Over the points, which hide the band where they are dense.
        addDiagonal(*m_plot, range(), 1, QPen(diagonalColor, 1));
        if (const std::optional<Band>& band = m_content.comparison.band)
            for (const double ratio : {band->low, band->high})
                addDiagonal(*m_plot, range(), ratio, bandEdge());
    }
    m_plot->replot(QCustomPlot::rpQueuedRefresh);
    m_overlay->update();
}

void ScatterPlot::setChosen(qsizetype point)
{
    m_chosen = point;
    m_overlay->update();
}

QPointF ScatterPlot::pixelOf(qsizetype point) const
{
    const RunComparison::Point& at = m_content.comparison.points[point];
    const double factor = run_text::axisFactor(m_content.figure);
    return {m_plot->xAxis->coordToPixel(at.measured * factor),
            m_plot->yAxis->coordToPixel(at.predicted * factor)};
}

QStringList ScatterPlot::readOut() const
{
    if (m_hovered < 0)
        return {};
    const RunComparison::Point& point = m_content.comparison.points[m_hovered];
    return m_content.describe(point)
           << tr("Measured %1").arg(run_text::valueText(m_content.figure, point.measured))
           << tr("Predicted %1 (%2)")
                  .arg(run_text::valueText(m_content.figure, point.predicted),
                       run_text::signedShareText(point.error));
}

void ScatterPlot::mouseMoveEvent(QMouseEvent* event)
{
    hover(pointAt(event->position()));
}

void ScatterPlot::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton)
        emit pointClicked(pointAt(event->position()));
}

void ScatterPlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (const qsizetype point = pointAt(event->position());
        point >= 0 && event->button() == Qt::LeftButton)
        emit pointActivated(point);
}

void ScatterPlot::leaveEvent(QEvent*)
{
    hover(-1);
}

void ScatterPlot::resizeEvent(QResizeEvent*)
{
    if (!m_content.comparison.points.isEmpty())
        setUpAxes();
    m_plot->resize(size());
    m_overlay->resize(size());
}

Range ScatterPlot::range() const
{
    Range held{std::numeric_limits<double>::max(), 0};
    for (const auto* points : {&m_content.comparison.points, &m_content.alsoHolds})
        for (const RunComparison::Point& point : *points)
            held = {std::min({held.min, point.measured, point.predicted}),
                    std::max({held.max, point.measured, point.predicted})};
    const double factor = run_text::axisFactor(m_content.figure);
    return {held.min * factor / axisMargin, held.max * factor * axisMargin};
}

void ScatterPlot::setUpAxes()
{
    constexpr int tickSpacing = 40;
    const Range shown = range();
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (const double tick : ticksOf(shown, Scale::Log, std::min(width(), height()) / tickSpacing))
        ticker->addTick(tick, tickText(tick));
    const QString name = run_text::figureName(m_content.figure);
    const QString unit = run_text::axisUnit(m_content.figure);
    m_plot->xAxis->setLabel(tr("%1, measured (%2)").arg(name, unit));
    m_plot->yAxis->setLabel(tr("Predicted (%1)").arg(unit));
    for (QCPAxis* axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setRange(shown.min, shown.max);
        axis->setTicker(ticker);
        axis->setTickLabelFont(plot_style::sized(font(), 11));
        axis->setLabelFont(plot_style::sized(font(), 12));
    }
}

qsizetype ScatterPlot::pointAt(QPointF pixel) const
{
    // The user's own are drawn on top, and larger.
    constexpr double ownLeadPixels = 4;
    const RunComparison& comparison = m_content.comparison;
    qsizetype nearest = -1;
    double least = reachPixels;
    for (qsizetype point = 0; point < comparison.points.size(); ++point) {
        const double lead =
            comparison.groups[comparison.points[point].group].own ? ownLeadPixels : 0;
        if (const double distance = QLineF(pixel, pixelOf(point)).length() - lead;
            distance < least) {
            least = distance;
            nearest = point;
        }
    }
    return nearest;
}

void ScatterPlot::hover(qsizetype point)
{
    if (std::exchange(m_hovered, point) != point)
        m_overlay->update();
}

} // namespace rackwright
