#pragma once

#include <QEvent>

#include <functional>

class QWidget;

namespace rackwright {

/// Calls `act` before `widget` handles each event of that type, for as long as it lives.
void onEvent(QWidget* widget, QEvent::Type type, std::function<void()> act);

/// Calls `present` now, and whenever the language or the theme changes.
void followLanguage(QWidget* widget, std::function<void()> present);

/// Focusing `page` then focuses `first`. A focus proxy would do the same, but Tab jumps to it on
/// reaching the page, past the page's other controls.
void forwardFocus(QWidget& page, QWidget& first);

} // namespace rackwright
