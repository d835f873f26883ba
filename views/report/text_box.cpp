#include "views/report/text_box.h"

#include "views/report/elements.h"
#include "views/theme/plot_style.h"

#include <QPainter>
#include <QTextLayout>

namespace rackwright::report {
namespace {

constexpr double lineSpacing = 1.36;

QString settable(QString text, const QFont& font, double width)
{
    QStringList lines = text.split('\n');
    for (QString& line : lines) {
        const QString joined =
            QString(line).replace(languageBreak, " / ").replace(partBreak, " · ");
        if (joined != line)
            line = QFontMetricsF(font).horizontalAdvance(joined) < width - 2
                       ? joined
                       : line.replace(languageBreak, '\n').replace(partBreak, '\n');
    }
    text = lines.join('\n');
    text.remove('\r');
    for (QChar& each : text)
        if (each == '\n' || each == QChar::ParagraphSeparator)
            each = QChar::LineSeparator;
        else if (each.category() == QChar::Other_Control)
            each = ' ';
    return text;
}

} // namespace

TextBox::TextBox(const QString& text, const TextStyle& style, double width) : m_style(style)
{
    if (text.isEmpty())
        return;
    const QFont font = plot_style::sized(plot_style::printFont(), style.pixels,
                                         style.isBold ? QFont::Bold : QFont::Normal);
    QTextOption option(style.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    m_layout = std::make_shared<QTextLayout>(settable(text, font, width), font);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine())
        line.setLineWidth(width);
    m_layout->endLayout();
}

int TextBox::lines() const
{
    return m_layout ? m_layout->lineCount() : 0;
}

double TextBox::lineHeight() const
{
    return lineSpacing * m_style.pixels;
}

double TextBox::width() const
{
    double widest = 0;
    for (int line = 0; line < lines(); ++line)
        widest = std::max(widest, m_layout->lineAt(line).naturalTextWidth());
    return widest;
}

void TextBox::paint(QPainter& painter, QPointF at) const
{
    for (int line = 0; line < lines(); ++line)
        paintLine(painter, at + QPointF(0, line * lineHeight()), line);
}

void TextBox::paintLine(QPainter& painter, QPointF at, int line) const
{
    const QTextLine set = m_layout->lineAt(line);
    painter.setPen(m_style.color);
    set.draw(&painter, at + QPointF(0, (lineHeight() - set.height()) / 2));
}

} // namespace rackwright::report
