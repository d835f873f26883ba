#include "views/lessons/journey_painter.h"

#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

namespace rackwright::lesson {
namespace {

constexpr double barHeight = 14;
constexpr double stageLineHeight = 14;

QColor colorOf(Leg::Kind kind)
{
    const std::array hues{colors::spare, colors::cache,     colors::prefill,
                          colors::both,  colors::mutedText, colors::decode};
    return hues[qToUnderlying(kind)];
}

double secondsOf(const QList<Leg>& legs)
{
    double seconds = 0;
    for (const Leg& leg : legs)
        seconds += leg.seconds;
    return seconds;
}

} // namespace

double journeyHeight()
{
    return barHeight + 16 + stageLineHeight * (labelsArePaired() ? 3 : 2);
}

qsizetype legAt(const QList<Leg>& legs, double progress)
{
    double left = progress * secondsOf(legs);
    qsizetype index = 0;
    while (index + 1 < legs.size() && (left -= legs[index].seconds) >= 0)
        ++index;
    return index;
}

void paintJourney(QPainter& painter, const QRectF& rect, const QList<Leg>& legs, double progress)
{
    const double whole = std::max(secondsOf(legs), 1e-9);
    const QRectF bar(rect.left(), rect.top() + 3, rect.width(), barHeight);
    const double now = bar.left() + progress * bar.width();
    const qsizetype current = legAt(legs, progress);
    const double pitch = rect.width() / static_cast<double>(legs.size());
    double x = bar.left();
    for (qsizetype index = 0; index < legs.size(); ++index) {
        const Leg& leg = legs[index];
        const QColor color = colorOf(leg.kind);
        const QRectF stretch(x, bar.top(), bar.width() * leg.seconds / whole, barHeight);
        painter.fillRect(stretch, canvas::mixed(color, colors::panel, 0.55));
        painter.fillRect(QRectF(stretch.topLeft(),
                                QPointF(std::clamp(now, x, stretch.right()), stretch.bottom())),
                         color);
        x = stretch.right();

        const QRectF cell(rect.left() + static_cast<double>(index) * pitch, bar.bottom() + 7,
                          pitch - 4, rect.bottom() - bar.bottom() - 7);
        canvas::fillRounded(painter, cell, 4,
                            index == current ? canvas::withAlpha(color, 70) : colors::window);
        painter.fillRect(QRectF(cell.left(), cell.top(), 3, cell.height()), color);
        QRectF line(cell.left() + 7, cell.top() + 2, cell.width() - 8, stageLineHeight);
        for (const QString& half : leg.name.split(pairGap)) {
            canvas::write(painter, line, half, {11, colors::text});
            line.translate(0, stageLineHeight);
        }
        line.moveBottom(cell.bottom() - 2);
        canvas::write(painter, line, leg.seconds > 0 ? secondsText(leg.seconds) : "–",
                      {12, colors::text, QFont::Bold});
    }
    painter.setPen(QPen(colors::panel, 2));
    painter.setBrush(colors::text);
    painter.drawEllipse(QPointF(now, bar.center().y()), 8, 8);
}

} // namespace rackwright::lesson
