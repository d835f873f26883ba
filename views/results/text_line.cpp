#include "views/results/text_line.h"

#include "views/results/plot_style.h"
#include "views/theme/plain_text.h"

#include <QEvent>
#include <QPainter>

namespace rackwright {

TextLine::TextLine(QColor color, QWidget* parent) : QLabel(parent), m_color(color)
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

QSize TextLine::sizeHint() const
{
    return {0, 18};
}

QSize TextLine::minimumSizeHint() const
{
    return sizeHint();
}

bool TextLine::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip)
        setToolTip(plainToolTip(text()));
    return QLabel::event(event);
}

void TextLine::paintEvent(QPaintEvent*)
{
    const QRect room = contentsRect();
    QPainter painter(this);
    painter.setFont(plot_style::sized(font(), 12));
    if (painter.fontMetrics().horizontalAdvance(text()) >= room.width())
        painter.setFont(plot_style::sized(font(), 11));
    painter.setPen(m_color);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

} // namespace rackwright
