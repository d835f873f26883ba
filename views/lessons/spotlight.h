#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

namespace rackwright::lesson {

/// A frame round some part of its parent. It takes no input.
class Spotlight : public QWidget {
    Q_OBJECT

public:
    /// `place` gives the part in the parent's coordinates; empty for none.
    Spotlight(QWidget* parent, std::function<QRect()> place);

    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::function<QRect()> m_place;
    QTimer m_timer; ///< any splitter, scroll bar or layout above the part can move it
};

} // namespace rackwright::lesson
