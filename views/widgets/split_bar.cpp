#include "views/widgets/split_bar.h"

#include "views/theme/colors.h"
#include "views/theme/plot_style.h"

#include <QPainter>
#include <QPainterPath>

namespace rackwright {
namespace {

constexpr int barHeight = 16;
constexpr int lineHeight = 20;
constexpr int swatchWidth = 15;
constexpr int entryGap = 16;

} // namespace

CostSplitBar::CostSplitBar(QWidget* parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setFont(plot_style::sized(font(), 12));
}

void CostSplitBar::present(const QList<Part>& parts)
{
    m_parts = parts;
    QStringList labels;
    for (const Part& part : parts)
        labels.append(part.label);
    setAccessibleName(labels.join(", "));
    setVisible(!parts.isEmpty());
    updateGeometry();
    update();
}

QList<QRect> CostSplitBar::legendPlaces(int width) const
{
    QList<QRect> places;
    QPoint next(0, barHeight + 4);
    for (const Part& part : m_parts) {
        const int needed = swatchWidth + fontMetrics().horizontalAdvance(part.label) + 2;
        if (next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + lineHeight};
        places.append({next, QSize(needed, lineHeight)});
        next.rx() += needed + entryGap;
    }
    return places;
}

int CostSplitBar::heightForWidth(int width) const
{
    return m_parts.isEmpty() ? 0 : legendPlaces(width).last().bottom() + 1;
}

void CostSplitBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<QRect> places = legendPlaces(width());
    double total = 0;
    for (qsizetype index = 0; index < m_parts.size(); ++index) {
        const Part& part = m_parts[index];
        const QRect& place = places[index];
        total += part.amount;
        QPainterPath swatch;
        swatch.addRoundedRect(place.left(), place.center().y() - 4, 10, 10, 2, 2);
        painter.fillPath(swatch, part.color);
        painter.setPen(colors::text);
        painter.drawText(place.adjusted(swatchWidth, 0, 0, 0), Qt::AlignVCenter, part.label);
    }

    QPainterPath bar;
    bar.addRoundedRect(0, 0, width(), barHeight, 4, 4);
    int left = 0;
    double before = 0;
    for (const Part& part : std::as_const(m_parts)) {
        before += part.amount;
        const int right = qRound((width() + 1) * before / total);
        painter.setClipRect(left, 0, std::max(1, right - left - 1), barHeight);
        painter.fillPath(bar, part.color);
        left = right;
    }
}

} // namespace rackwright
