#pragma once

#include "core/formats/language.h"

#include <QMenu>

#include <optional>

namespace rackwright {

class Preferences;

/// Switches the language while the program runs, and remembers the choice.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    /// What the toggle goes through.
    enum class Cycle { TwoLanguages, WithPairs };

    LanguageMenu(LanguageSwitch& languages, Preferences& preferences, QWidget& window,
                 Cycle cycle = Cycle::TwoLanguages);

    /// Goes to the next language, whose own name it shows on a toolbar.
    QAction* toggleAction() const { return m_toggle; }

private:
    void choose(std::optional<Language> language);
    void choosePairs();
    void chooseNext();
    void retranslate();
    bool goesToPairs() const;

    LanguageSwitch& m_languages;
    Preferences& m_preferences;
    Cycle m_cycle;
    QAction* m_toggle;
    QAction* m_system;
    QAction* m_english;
    QAction* m_chinese;
    QAction* m_pairs;
};

class Preferences;

class ThemeMenu : public QMenu {
    Q_OBJECT

public:
    ThemeMenu(Preferences& preferences, QWidget& window);
};

} // namespace rackwright
