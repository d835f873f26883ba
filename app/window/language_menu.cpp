#include "app/window/language_menu.h"

#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "views/theme/icons.h"

#include <QActionGroup>

namespace rackwright {

LanguageMenu::LanguageMenu(LanguageSwitch& languages, Preferences& preferences, QWidget& window,
                           Cycle cycle)
    : QMenu(&window), m_languages(languages), m_preferences(preferences), m_cycle(cycle),
      m_toggle(addWindowAction(window, "switchLanguage", {{"F9"}}))
{
    m_toggle->setIcon(rackwright::icon("language"));
    connect(m_toggle, &QAction::triggered, this, [this] {
        if (goesToPairs())
            choosePairs();
        else
            choose(m_languages.language() == Language::English && !labelsArePaired()
                       ? Language::Chinese
                       : Language::English);
    });

    auto* group = new QActionGroup(this);
    const auto addChoice = [&](const char* name, std::optional<Language> language) {
        QAction* action = group->addAction(QString());
        action->setObjectName(name);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, language] { choose(language); });
        return action;
    };
    m_system = addChoice("systemLanguage", std::nullopt);
    m_english = addChoice("english", Language::English);
    m_chinese = addChoice("chinese", Language::Chinese);
    // Each language goes by its own name, so that someone lost in the other one can find it.
    m_pairs = group->addAction("English + 中文");
    m_pairs->setObjectName("bothLanguages");
    m_pairs->setCheckable(true);
    connect(m_pairs, &QAction::triggered, this, &LanguageMenu::choosePairs);
    m_english->setText("English");
    m_chinese->setText("简体中文");

    addActions(group->actions());
    addSeparator();
    addAction(m_toggle);
}

void LanguageMenu::retranslate()
{
    const bool english = m_languages.language() == Language::English;
    setTitle(tr("&Language"));
    m_system->setText(tr("Follow the &System"));
    setCaption(*m_toggle, tr("Switch &Language"));
    m_toggle->setIconText(goesToPairs()                   ? m_pairs->text()
                          : english && !labelsArePaired() ? "中文"
                                                          : "English");

    // --lang overrides the preference without changing it.
    const bool following =
        !m_preferences.language() && m_languages.language() == m_preferences.effectiveLanguage();
    (labelsArePaired() ? m_pairs
     : following       ? m_system
     : english         ? m_english
                       : m_chinese)
        ->setChecked(true);
}

void LanguageMenu::choose(std::optional<Language> language)
{
    commitTyping(*parentWidget());
    m_preferences.setLanguage(language);
    if (m_preferences.effectiveLanguage() != m_languages.language() || labelsArePaired())
        m_languages.setLanguage(m_preferences.effectiveLanguage());
}

void LanguageMenu::choosePairs()
{
    commitTyping(*parentWidget());
    m_preferences.setPairsLabels();
    m_languages.setPaired();
}

bool LanguageMenu::goesToPairs() const
{
    return m_cycle == Cycle::WithPairs && m_languages.language() == Language::Chinese;
}

} // namespace rackwright
