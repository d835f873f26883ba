#pragma once

#include <QLabel>

namespace rackwright {

/// One line of plain text that never widens its layout. Unless it is given another, the text is its
/// tooltip.
class TextLine : public QLabel {
public:
    /// `color` is one of colors.h, which it follows.
    explicit TextLine(const QColor& color, int pixels = 12, QFont::Weight weight = QFont::Normal);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    const QColor& m_color;
};

} // namespace rackwright
