#include "views/widgets/text_line.h"

#include "views/theme/plain_text.h"
#include "views/theme/plot_style.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace rackwright {

TextLine::TextLine(const QColor& color, int pixels, QFont::Weight weight) : m_color(color)
{
    setFont(plot_style::sized(font(), pixels, weight));
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize TextLine::sizeHint() const
{
    return {0, font().pixelSize() * 3 / 2};
}

bool TextLine::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || !toolTip().isEmpty())
        return QLabel::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(text()), this);
    return true;
}

void TextLine::paintEvent(QPaintEvent*)
{
    const QRect room = contentsRect();
    QPainter painter(this);

    if (painter.fontMetrics().horizontalAdvance(text()) >= room.width())
        painter.setFont(plot_style::sized(font(), font().pixelSize() - 1, font().weight()));
    painter.setPen(m_color);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

} // namespace rackwright
