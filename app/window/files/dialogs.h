#pragma once

#include <QWidget>

#include <functional>

// None of these waits in an event loop of its own: each shows a window-modal dialog and returns.

namespace rackwright {

/// Both texts are shown as typed.
void showError(QWidget& window, const QString& headline, const QString& cause);

struct Answer {
    const char* name; ///< of its button
    QString text;
    std::function<void()> run; ///< may be null
};
/// The first answer is the default, and the last is also given by Escape.
void askWhich(QWidget& window, const QString& headline, const QString& detail,
              const QList<Answer>& answers);

enum class UnsavedChoice { Save, Discard };
/// `chosen` is not called if the user cancels.
void askAboutUnsaved(QWidget& window, const QString& projectName,
                     const std::function<void(UnsavedChoice)>& chosen);

} // namespace rackwright
