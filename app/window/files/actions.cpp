#include "app/window/files/actions.h"

#include "views/theme/plain_text.h"

#include <QAction>
#include <QGuiApplication>
#include <QInputMethod>
#include <QPointer>
#include <QRegularExpression>
#include <QTextDocument>
#include <QWidget>

namespace rackwright {

QAction* addWindowAction(QWidget& owner, const char* name, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(&owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    owner.addAction(action);
    return action;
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
