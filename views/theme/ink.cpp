#include "views/theme/ink.h"

#include "core/formats/language.h"
#include "views/theme/colors.h"
#include "views/theme/plot_style.h"

#include <QGuiApplication>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace rackwright::canvas {

QFont fontOf(const Lettering& lettering)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(lettering.pixels);
    font.setWeight(lettering.weight);
    return font;
}

double textWidth(const QString& text, const Lettering& lettering)
{
    return text.isEmpty() ? 0 : std::ceil(QFontMetricsF(fontOf(lettering)).horizontalAdvance(text));
}

double write(QPainter& painter, const QRectF& rect, const QString& text, const Lettering& lettering)
{
    if (text.isEmpty())
        return 0;
    painter.setFont(
        painter.paintEngine()->type() == QPaintEngine::Pdf
            ? plot_style::sized(plot_style::printFont(), lettering.pixels, lettering.weight)
            : fontOf(lettering));
    const QFontMetricsF metrics(painter.font());
    QString shown = text;
    double width = metrics.horizontalAdvance(shown);
    if (width > rect.width() + 0.5) {
        shown = metrics.elidedText(text, Qt::ElideRight, rect.width());
        width = metrics.horizontalAdvance(shown);
    }
    const double slack = rect.width() - width;
    const double x = lettering.alignment & Qt::AlignHCenter ? slack / 2
                     : lettering.alignment & Qt::AlignRight ? slack
                                                            : 0;
    // Capitals are about 0.72 of the size tall, and it is they that should look centred.
    const double baseline = std::round(rect.center().y() + lettering.pixels * 0.36);
    painter.setPen(lettering.color);
    painter.drawText(QPointF(std::round(rect.left() + x), baseline), shown);
    return width;
}

double writeWhole(QPainter& painter, const QRectF& rect, const QString& text, Lettering lettering)
{
    constexpr int leastPixels = 9;
    const double half = rect.height() / 2;
    if (const QStringList lines = text.split(QChar(pairGap));
        lines.size() == 2 && half > leastPixels + 1 && textWidth(text, lettering) > rect.width()) {
        lettering.pixels = std::min(lettering.pixels, static_cast<int>(half) - 1);
        const double pitch = std::min(half, 1.25 * lettering.pixels);
        const QRectF upper(rect.left(), rect.center().y() - pitch, rect.width(), pitch);
        return std::max(writeWhole(painter, upper, lines.first(), lettering),
                        writeWhole(painter, upper.translated(0, pitch), lines.last(), lettering));
    }
    while (lettering.pixels > leastPixels && textWidth(text, lettering) > rect.width())
        --lettering.pixels;
    return write(painter, rect, text, lettering);
}

double writeWhole(QPainter& painter, const QRectF& rect, const std::function<QString()>& words,
                  const Lettering& lettering)
{
    return writeWhole(painter, rect, inShownLanguages(words), lettering);
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QColor& edge)
{
    const bool edged = edge.alpha() > 0;
    painter.setPen(edged ? QPen(edge) : QPen(Qt::NoPen));
    painter.setBrush(fill.alpha() > 0 ? QBrush(fill) : QBrush());
    painter.drawRoundedRect(edged ? rect.adjusted(0.5, 0.5, -0.5, -0.5) : rect, radius, radius);
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto part = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {part(from.red(), to.red()), part(from.green(), to.green()),
            part(from.blue(), to.blue())};
}

QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

QColor inkOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 130 ? colors::lightScheme.text : colors::lightScheme.panel;
}

QString roleLetter(Role role)
{
    return QChar(traitsOf(role).letter);
}

void paintChip(QPainter& painter, const QRectF& rect, const QColor& fill, const QString& letter)
{
    fillRounded(painter, rect, rect.height() / 4, fill);
    write(painter, rect, letter,
          {qRound(rect.height() * 0.7), inkOn(fill), QFont::Bold, Qt::AlignHCenter});
}

} // namespace rackwright::canvas
