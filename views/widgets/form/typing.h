#pragma once

#include <QObject>

#include <functional>

namespace rackwright {

/// Knows whether an editor holds text that is not yet in the design, and when that has to end.
/// Losing the focus is not the only way: toolbar buttons, tabs and shortcuts such as Save act
/// without taking it, and must find the text applied.
class Typing : public QObject {
public:
    /// `finish` is called when the user turns to something else, `cancel` on Escape.
    Typing(QWidget* editor, std::function<void()> finish, std::function<void()> cancel);

    bool isActive() const { return m_active; }
    void setActive(bool active);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QEvent* event);
    bool turnsAway(QObject* watched, QEvent* event) const;

    QWidget* m_editor;
    std::function<void()> m_finish;
    std::function<void()> m_cancel;
    bool m_active = false;
};

} // namespace rackwright
