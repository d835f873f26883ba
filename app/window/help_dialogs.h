#pragma once

class QMenuBar;
class QWidget;

namespace rackwright {

void showAbout(QWidget& window);

/// Lists the keys of everything in `menus`, then the gestures that no menu shows.
void showShortcuts(const QMenuBar& menus, QWidget& window);

} // namespace rackwright
