#include "views/widgets/form/typing.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

namespace rackwright {

Typing::Typing(QWidget* editor, std::function<void()> finish, std::function<void()> cancel)
    : m_editor(editor), m_finish(std::move(finish)), m_cancel(std::move(cancel))
{
    editor->installEventFilter(this);
}

void Typing::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    if (active)
        qApp->installEventFilter(this);
    else
        qApp->removeEventFilter(this);
}

bool Typing::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_editor &&
        (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress))
        return filterKey(event);
    if (m_active && turnsAway(watched, event))
        m_finish();
    return false;
}

bool Typing::filterKey(QEvent* event)
{
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!m_active) {
        // With nothing typed, Undo and Redo belong to the document, not to the editor.
        if (!key->matches(QKeySequence::Undo) && !key->matches(QKeySequence::Redo))
            return false;
        event->ignore();
        return true;
    }
    if (key->key() != Qt::Key_Escape)
        return false;
    if (event->type() == QEvent::KeyPress)
        m_cancel();
    event->accept();
    return true;
}

bool Typing::turnsAway(QObject* watched, QEvent* event) const
{
    switch (event->type()) {
    case QEvent::FocusOut: {
        // A look at another window, or the editor's own context menu, is only a pause.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        return watched == m_editor && reason != Qt::ActiveWindowFocusReason &&
               reason != Qt::PopupFocusReason;
    }
    case QEvent::MouseButtonPress: {
        const QPoint at = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
        return watched->isWidgetType() && !qobject_cast<QScrollBar*>(watched) &&
               !QApplication::activePopupWidget() &&
               !m_editor->rect().contains(m_editor->mapFromGlobal(at));
    }
    case QEvent::Shortcut: return true;
    case QEvent::Close: return watched == m_editor->window();
    default: return false;
    }
}

} // namespace rackwright
