#pragma once

#include "core/wording/language.h"

#include <QMenu>

#include <optional>

namespace rackwright {

class Preferences;

/// Switches the language while the program runs, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(LanguageSwitch& languages, Preferences& preferences, QWidget& window);

    /// Goes to the other language, whose own name it shows on a toolbar.
    QAction* toggleAction() const { return m_toggle; }
    void retranslate();

private:
    void choose(std::optional<Language> language);

    LanguageSwitch& m_languages;
    Preferences& m_preferences;
    QAction* m_toggle;
    QAction* m_system;
    QAction* m_english;
    QAction* m_chinese;
};

} // namespace rackwright
