#include "views/lessons/bars_painter.h"

#include "views/theme/colors.h"
#include "views/theme/ink.h"
#include "views/theme/plot_style.h"
#include "views/theme/strips.h"

#include <QPainter>

namespace rackwright::lesson {
namespace {

// In sizes of the font.
constexpr double barPitch = 3.3;
constexpr double notePitch = 2.6;

double notesHeight(const Bars& bars, int fontPixels)
{
    return notePitch * fontPixels * ((bars.note.isEmpty() ? 0 : 1) + (bars.line ? 1 : 0));
}

QColor barColor(const Bar& bar)
{
    return bar.isMeasured ? colors::good
           : bar.isOpen   ? colors::accent
                          : canvas::mixed(colors::accent, colors::panel, 0.55);
}

} // namespace

double barsHeight(const Bars& bars, int fontPixels)
{
    return fontPixels * barPitch * static_cast<double>(bars.bars.size()) +
           notesHeight(bars, fontPixels);
}

void paintBars(QPainter& painter, const QRectF& rect, const Bars& bars)
{
    using namespace canvas;
    const QFont font = painter.font();
    const int pixels = font.pixelSize();
    const double pitch =
        std::min(2 * barPitch * pixels, (rect.height() - notesHeight(bars, pixels)) /
                                            static_cast<double>(bars.bars.size()));
    const Lettering name{pitch > 5 * pixels ? pixels + 3 : pixels, colors::text};
    const Lettering figure{name.pixels + 2, colors::text, QFont::Bold};
    double most = bars.line && bars.line->value > 0 ? bars.line->value : 0;
    double widest = 0;
    for (const Bar& bar : bars.bars) {
        most = std::max(most, std::isnan(bar.value) ? 0 : bar.value);
        widest = std::max(widest, textWidth(bar.figure, figure));
    }
    const auto lengthOf = [&](const Bar& bar) {
        return bar.value > 0 ? std::max(2.0, (rect.width() - widest - 10) * bar.value / most) : 0;
    };
    const double lineX = rect.left() + (bars.line ? lengthOf(*bars.line) : 0);

    painter.setRenderHint(QPainter::Antialiasing);
    QRectF room = rect;
    for (const Bar& bar : bars.bars) {
        QRectF row = takeTop(room, pitch);
        writeWhole(painter, takeTop(row, 1.5 * name.pixels), bar.name, name);
        const QRectF box(row.topLeft(), QSizeF(lengthOf(bar), 0.72 * row.height()));
        fillRounded(painter, box, 3, barColor(bar));
        if (bars.line) {
            painter.setPen(plot_style::dashedPen(colors::error, 2));
            painter.drawLine(QLineF(lineX, row.top() - 2, lineX, row.bottom() + 2));
        }
        const bool isInTheWay = lineX > box.right() && lineX < box.right() + widest + 10;
        write(painter,
              {(isInTheWay ? lineX : box.right()) + 7, box.top(), widest + 3, box.height()},
              bar.figure, figure);
    }
    if (bars.line) {
        QRectF label = takeTop(room, notePitch * pixels);
        const bool isLeft = lineX < rect.center().x();
        isLeft ? label.setLeft(lineX) : label.setRight(lineX);
        writeWhole(painter, label,
                   QString(bars.line->name).replace(" / ", QChar(pairGap)) + " · " +
                       bars.line->figure,
                   {pixels, colors::error, QFont::Medium, isLeft ? Qt::AlignLeft : Qt::AlignRight});
    }
    painter.setFont(plot_style::sized(font, pixels - 2));
    painter.setPen(colors::mutedText);
    painter.drawText(takeTop(room, notePitch * pixels), Qt::TextWordWrap, bars.note);
}

} // namespace rackwright::lesson
