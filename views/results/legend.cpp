#include "views/results/legend.h"

#include "views/results/plot_style.h"

#include <QCoreApplication>
#include <QPainter>

namespace rackwright {
namespace {

class LegendText {
    Q_DECLARE_TR_FUNCTIONS(LegendText)
};

constexpr int sampleWidth = 20;
constexpr int sampleGap = 5;
constexpr int entryGap = 16;

} // namespace

QList<LegendEntry> legendOf(std::span<const Chart> charts)
{
    bool within = false;
    bool missed = false;
    bool targets = false;
    bool ghost = false;
    QStringList percentiles;
    for (const Chart& chart : charts) {
        for (const ChartPoint& point : chart.points)
            (point.meetsTargets ? within : missed) = true;
        targets = targets || chart.x.target || chart.y.target;
        ghost = ghost || !chart.ghost.isEmpty();
        if (!chart.percentile.isEmpty() && !percentiles.contains(chart.percentile))
            percentiles.append(chart.percentile);
    }
    if (!within && !missed)
        return {};

    QList<LegendEntry> entries{{LegendText::tr("Operating point"), Qt::NoPen}};
    const auto median = [&](const QString& text) {
        return percentiles.isEmpty() ? text : LegendText::tr("%1 (median)").arg(text);
    };
    if (within)
        entries.append({median(targets || missed ? LegendText::tr("Meets the targets")
                                                 : LegendText::tr("This design")),
                        plot_style::curvePen()});
    if (missed)
        entries.append({median(LegendText::tr("Misses a target")), plot_style::missedPen()});
    if (!percentiles.isEmpty())
        entries.append({percentiles.join(" / "), plot_style::tailPen()});
    if (ghost)
        entries.append({LegendText::tr("Before the last edit"), plot_style::ghostPen()});
    return entries;
}

void paintLegend(QPainter& painter, const QRect& rect, const QList<LegendEntry>& entries)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const auto widthOf = [&](const LegendEntry& entry) {
        return sampleWidth + sampleGap + metrics.horizontalAdvance(entry.text) + entryGap;
    };
    int width = -entryGap;
    for (const LegendEntry& entry : entries)
        width += widthOf(entry);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double y = QRectF(rect).center().y();
    int x = rect.left() + std::max(0, (rect.width() - width) / 2);
    for (const LegendEntry& entry : entries) {
        painter.setPen(entry.pen);
        painter.setBrush(plot_style::curve);
        if (entry.pen == Qt::NoPen)
            painter.drawEllipse(QPointF(x + sampleWidth - 4, y), 3.75, 3.75);
        else
            painter.drawLine(QPointF(x, y), QPointF(x + sampleWidth, y));
        painter.setPen(colors::mutedText);
        painter.drawText(
            QRect(x + sampleWidth + sampleGap, rect.top(), widthOf(entry), rect.height()),
            Qt::AlignVCenter, entry.text);
        x += widthOf(entry);
    }
    painter.restore();
}

Legend::Legend(QWidget* parent) : QWidget(parent)
{
    setFixedHeight(16);
}

void Legend::setCharts(std::span<const Chart> charts)
{
    m_entries = legendOf(charts);
    QStringList texts;
    for (const LegendEntry& entry : std::as_const(m_entries))
        texts.append(entry.text);
    if (accessibleName() == texts.join(", "))
        return;
    setAccessibleName(texts.join(", "));
    update();
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setFont(plot_style::sized(font(), 11));
    paintLegend(painter, rect(), m_entries);
}

} // namespace rackwright
