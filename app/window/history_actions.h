#pragma once

#include <QLocale>
#include <QObject>

class QAction;
class QUndoCommand;
class QUndoStack;

namespace rackwright {

/// Undo and Redo, named after their steps. A step's name is worded when it is made, so it is shown
/// only while that language is in use.
class HistoryActions : public QObject {
    Q_OBJECT

public:
    HistoryActions(QUndoStack& stack, QWidget& window);

    QList<QAction*> actions() const { return {m_undo, m_redo}; }

signals:
    void message(const QString& text);

private:
    struct Step {
        const QUndoCommand* command = nullptr;
        QLocale::Language language = QLocale::AnyLanguage;
    };

    void followStack();
    void retranslate();
    QString stepName(int index) const;

    QUndoStack& m_stack;
    QList<Step> m_steps;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace rackwright
