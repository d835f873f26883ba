#pragma once

#include <QLabel>

namespace rackwright {

/// One line of plain text that never widens its layout. What does not fit is in its tooltip.
class TextLine : public QLabel {
public:
    explicit TextLine(QColor color, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QColor m_color;
};

} // namespace rackwright
