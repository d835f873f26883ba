#pragma once

#include "views/theme/colors.h"

class QApplication;
class QVariant;
class QWidget;

namespace rackwright {

enum class Theme { System, Light, Dark };

/// Gives every stock widget the program's look: Fusion, the colours of colors.h, and Inter with
/// WenQuanYi Micro Hei at 13 px. Widgets choose a variant through dynamic properties:
///
/// | Widget | Property | Values |
/// |---|---|---|
/// | QLabel | `kind` | "title", "heading", "muted", "small", "figure", "warning", "error" |
/// | QLabel | `kind` | "banner" (white on amber) |
/// | QLabel | `tone` | "good", "warning", "error": only the colour |
/// | QPushButton, QToolButton | `kind` | "primary", "link" |
/// | QFrame | `kind` | "panel" (white), "card" (white, outlined), "rule" (a 1 px line) |
/// | QTreeView | `kind` | "table" (12 px, for many columns) |
/// | QLineEdit, spin boxes, QComboBox | `invalid` | true |
///
/// Item views and scroll areas have no frame, except in dialogs.
void applyTheme(QApplication& application, Theme theme = Theme::Light);
/// After applyTheme(). Every widget gets a LanguageChange event, on which it presents itself anew.
void switchTheme(Theme theme);

/// Sets one of those properties on a widget that may be on screen already.
void setStyleProperty(QWidget& widget, const char* name, const QVariant& value);

} // namespace rackwright
