#include "app/window/files/actions.h"

#include "views/theme/plain_text.h"
#include "views/widgets/events.h"

#include <QAction>
#include <QGuiApplication>
#include <QInputMethod>
#include <QMenu>
#include <QPointer>
#include <QRegularExpression>
#include <QTextDocument>

namespace rackwright {

QAction* addWindowAction(QWidget& window, const char* name, const Wording& caption,
                         const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    auto* action = new QAction(&window);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (caption)
        followLanguage(&window, [action, caption] { setCaption(*action, caption()); });
    QObject::connect(action, &QAction::triggered, &window, run);
    window.addAction(action);
    return action;
}

void addGroups(QMenu& menu, const QList<QList<QAction*>>& groups)
{
    for (const QList<QAction*>& group : groups) {
        if (!menu.actions().isEmpty())
            menu.addSeparator();
        menu.addActions(group);
    }
}

void setCaption(QAction& action, const QString& text)
{
    action.setText(text);
    QString tip = plainCaption(text);
    action.setIconText(withoutMnemonics(tip));
    if (!action.shortcut().isEmpty())
        tip += " (" + action.shortcut().toString(QKeySequence::NativeText) + ')';
    action.setToolTip(Qt::mightBeRichText(tip) ? plainToolTip(tip) : tip);
}

QString plainCaption(QString text)
{
    static const QRegularExpression decoration(R"(\(&\w\)|…$|&(.))");
    return text.replace(decoration, "\\1");
}

void commitTyping(const QWidget& inWindow)
{
    const QPointer<QWidget> focused = inWindow.window()->focusWidget();
    if (!focused || !focused->testAttribute(Qt::WA_InputMethodEnabled))
        return;
    QGuiApplication::inputMethod()->commit();
    focused->clearFocus();
    // The edit may have made its panel replace the field.
    if (focused && focused->isVisible())
        focused->setFocus();
}

} // namespace rackwright
