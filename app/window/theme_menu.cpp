#include "app/window/theme_menu.h"

#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "views/widgets/events.h"

#include <QActionGroup>

namespace rackwright {

ThemeMenu::ThemeMenu(Preferences& preferences, QWidget& window) : QMenu(&window)
{
    auto* group = new QActionGroup(this);
    for (const auto& [name, theme] : {std::pair{"systemTheme", Theme::System},
                                      {"lightTheme", Theme::Light},
                                      {"darkTheme", Theme::Dark}}) {
        QAction* action = group->addAction(addAction(QString()));
        action->setObjectName(name);
        action->setCheckable(true);
        action->setChecked(preferences.theme() == theme);
        connect(action, &QAction::triggered, this, [&preferences, &window, chosen = theme] {
            commitTyping(window);
            preferences.setTheme(chosen);
            switchTheme(chosen);
        });
    }
    followLanguage(&window, [this] {
        setTitle(tr("&Theme"));
        const QStringList names{tr("Follow the &System"), tr("&Light"), tr("&Dark")};
        for (qsizetype index = 0; index < names.size(); ++index)
            actions().at(index)->setText(names[index]);
    });
}

} // namespace rackwright
