#pragma once

#include <QKeySequence>
#include <QList>

class QAction;
class QWidget;

namespace rackwright {

/// An action whose keys work anywhere in the window of `owner`.
QAction* addWindowAction(QWidget& owner, const char* name, const QList<QKeySequence>& keys = {});

/// Sets the menu text, and a tooltip that names the action's first key.
void setCaption(QAction& action, const QString& text);

/// A menu text as it reads in a sentence: "Save &As…" gives "Save As", "保存(&S)" gives "保存".
QString plainCaption(QString text);

/// Makes the field that is being typed in hand over its text, as leaving it would.
void commitTyping(const QWidget& inWindow);

} // namespace rackwright
