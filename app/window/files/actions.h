#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMenu;
class QWidget;

namespace rackwright {

/// Gives a text in the language of the moment.
using Wording = std::function<QString()>;

/// An action whose keys work anywhere in `window`. Its caption, unless that is null, follows the
/// language, and does so before the window's children hear of a change.
QAction* addWindowAction(QWidget& window, const char* name, const Wording& caption,
                         const QList<QKeySequence>& keys, const std::function<void()>& run);

/// With a separator between one group and the next.
void addGroups(QMenu& menu, const QList<QList<QAction*>>& groups);

/// Sets the menu text, and a tooltip that names the action's first key.
void setCaption(QAction& action, const QString& text);

/// A menu text as it reads in a sentence: "Save &As…" gives "Save As", "保存(&S)" gives "保存".
QString plainCaption(QString text);

/// Makes the field that is being typed in hand over its text, as leaving it would.
void commitTyping(const QWidget& inWindow);

} // namespace rackwright
