#include "app/window/history_actions.h"

#include "app/window/files/actions.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"

#include <QAction>
#include <QUndoStack>
#include <QWidget>

namespace rackwright {

HistoryActions::HistoryActions(QUndoStack& stack, QWidget& window)
    : QObject(&window), m_stack(stack)
{
    m_undo = addWindowAction(window, "undo", {}, {{"Ctrl+Z"}}, [this, &window] {
        commitTyping(window);
        const QString name = stepName(m_stack.index() - 1);
        m_stack.undo();
        emit message(name.isEmpty() ? tr("Undone") : tr("Undone: %1").arg(name));
    });
    m_redo = addWindowAction(window, "redo", {}, {{"Ctrl+Shift+Z"}, {"Ctrl+Y"}}, [this] {
        const QString name = stepName(m_stack.index());
        m_stack.redo();
        emit message(name.isEmpty() ? tr("Redone") : tr("Redone: %1").arg(name));
    });
    m_undo->setIcon(icon("undo"));
    m_redo->setIcon(icon("redo"));
    connect(&stack, &QUndoStack::indexChanged, this, &HistoryActions::followStack);
    followLanguage(&window, [this] { retranslate(); });
    followStack();
}

void HistoryActions::retranslate()
{
    const QString undone = withoutMnemonics(stepName(m_stack.index() - 1));
    const QString redone = withoutMnemonics(stepName(m_stack.index()));
    setCaption(*m_undo, undone.isEmpty() ? tr("&Undo") : tr("&Undo: %1").arg(undone));
    setCaption(*m_redo, redone.isEmpty() ? tr("&Redo") : tr("&Redo: %1").arg(redone));
}

void HistoryActions::followStack()
{
    m_steps.resize(m_stack.count());
    // Only the top step can be new. It was allocated while the one that it replaces still lived,
    // so their addresses differ.
    const QUndoCommand* top = m_stack.command(m_stack.count() - 1);
    if (top && m_steps.last().command != top)
        m_steps.last() = {top, QLocale().language()};

    m_undo->setEnabled(m_stack.canUndo());
    m_redo->setEnabled(m_stack.canRedo());
    retranslate();
}

QString HistoryActions::stepName(int index) const
{
    return m_steps.value(index).language == QLocale().language() ? m_stack.text(index) : QString();
}

} // namespace rackwright
