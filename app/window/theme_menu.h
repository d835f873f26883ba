#pragma once

#include <QMenu>

namespace rackwright {

class Preferences;

class ThemeMenu : public QMenu {
    Q_OBJECT

public:
    ThemeMenu(Preferences& preferences, QWidget& window);
};

} // namespace rackwright
