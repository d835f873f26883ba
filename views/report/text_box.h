#pragma once

#include <QColor>
#include <QFont>

#include <memory>

class QPainter;
class QTextLayout;

namespace rackwright::report {

struct TextStyle {
    int pixels = 12;
    QColor color;
    bool isBold = false;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// Plain text, wrapped to a width, with the same line breaks on every device. Copies are cheap.
class TextBox {
public:
    TextBox(const QString& text, const TextStyle& style, double width);

    int lines() const;
    double lineHeight() const;
    double height() const { return lines() * lineHeight(); }
    /// Of its longest line.
    double width() const;

    void paint(QPainter& painter, QPointF at) const;
    void paintLine(QPainter& painter, QPointF at, int line) const;

private:
    TextStyle m_style;
    std::shared_ptr<QTextLayout> m_layout; ///< null for no text
};

} // namespace rackwright::report
