#include "views/charts/read_out.h"

#include "core/formats/quantities.h"
#include "views/charts/plot_canvas.h"
#include "views/theme/plot_style.h"

#include <QPainter>

namespace rackwright {
namespace {

QStringList linesOf(const Chart& chart, const ChartPoint& point, ReadOut::Detail detail)
{
    if (!point.words.isEmpty())
        return detail == ReadOut::Detail::Brief ? point.words.first(1) : point.words;
    const bool overUsers = chart.x.countsUsers();
    QStringList lines{amountOf(chart.y.metric, point.median.y()).text()};
    if (detail == ReadOut::Detail::Brief)
        return lines;
    if (point.yRange)
        lines.append(shortRangeText(chart.y.metric, *point.yRange));
    if (!overUsers)
        lines.append((chart.x.metric == Metric::Speed ? Tr::tr("%1 per user") : Tr::tr("TTFT %1"))
                         .arg(amountOf(chart.x.metric, point.median.x()).text()));
    if (point.xRange)
        lines.append(shortRangeText(chart.x.metric, *point.xRange));
    if (chart.x.metric == Metric::Speed || chart.y.metric == Metric::Speed)
        lines.append(tpotText(overUsers ? point.median.y() : point.median.x()));
    if (point.atPercentile) {
        const Amount tail = overUsers ? amountOf(chart.y.metric, point.atPercentile->y())
                                      : amountOf(chart.x.metric, point.atPercentile->x());
        lines.append(chart.percentile + ' ' + tail.text());
    }
    lines.append(amountOf(point.inFlight ? Metric::People : Metric::Users, point.users).text());
    if (point.inFlight)
        lines.append(inFlightText(*point.inFlight));
    if (!point.meetsTargets)
        lines.append(Tr::tr("misses a target"));
    return lines;
}

} // namespace

ReadOut::ReadOut(const PlotCanvas& canvas, QWidget* parent) : QWidget(parent), m_canvas(canvas)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void ReadOut::mark(const Chart& chart, std::optional<qsizetype> index, Detail detail)
{
    if (!index && !m_point && !m_run)
        return;
    m_run.reset();
    m_point = index ? std::optional(chart.points[*index]) : std::nullopt;
    m_lines = m_point ? linesOf(chart, *m_point, detail) : QStringList();
    update();
}

void ReadOut::markRun(const Chart& chart, qsizetype index)
{
    const MeasuredPoint& run = chart.measured[index];
    m_point.reset();
    m_run = run.place;
    m_lines = runLines(chart.overlay.entries[run.entry], chart.overlay.catalog);
    update();
}

bool ReadOut::canMark(QPointF pixel) const
{
    return QRectF(m_canvas.area()).adjusted(-2, -2, 2, 2).contains(pixel);
}

void ReadOut::paintEvent(QPaintEvent*)
{
    if (m_run && canMark(m_canvas.pixelOf(*m_run))) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colors::text, 1.5));
        painter.drawEllipse(m_canvas.pixelOf(*m_run), 5, 5);
    }
    if (!m_point)
        return;
    const QRectF area = m_canvas.area();
    const QPointF at = m_canvas.pixelOf(m_point->median);
    if (!canMark(at))
        return;

    QPainter painter(this);
    painter.setPen(colors::spare);
    painter.drawLine(QPointF(at.x(), area.top()), QPointF(at.x(), area.bottom()));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(plot_style::curve, 1.8));
    painter.setBrush(colors::panel);
    painter.drawEllipse(at, 3.5, 3.5);

    constexpr int padding = 5;
    constexpr int gap = 9;
    const int pixels = height() >= 380 ? 13 : 11;
    const QFont strong = plot_style::sized(font(), pixels, QFont::Bold);
    const QFontMetrics metrics(strong);
    int textWidth = 0;
    for (const QString& line : std::as_const(m_lines))
        textWidth = std::max(textWidth, metrics.horizontalAdvance(line));
    QRectF box(0, 0, textWidth + 2 * padding,
               static_cast<double>(m_lines.size() * metrics.height() + 2 * padding - 2));
    const bool toTheRight = at.x() + gap + box.width() < width();
    box.moveLeft(std::round(toTheRight ? at.x() + gap : std::max(0.0, at.x() - gap - box.width())));
    box.moveTop(std::round(
        std::max(0.0, std::min(at.y() - box.height() / 2, area.bottom() - box.height()))));

    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(colors::text.red(), colors::text.green(), colors::text.blue(), 232));
    painter.drawRoundedRect(box, 4, 4);
    QPointF baseline = box.topLeft() + QPointF(padding, padding - 1 + metrics.ascent());
    painter.setFont(strong);
    painter.setPen(colors::panel);
    for (const QString& line : std::as_const(m_lines)) {
        painter.drawText(baseline, line);
        baseline.ry() += metrics.height();
        painter.setFont(plot_style::sized(font(), pixels));
        painter.setPen(colors::border);
    }
}

} // namespace rackwright
