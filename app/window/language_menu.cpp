#include "app/window/language_menu.h"

#include "app/window/actions.h"
#include "app/window/preferences.h"
#include "views/theme/icons.h"

#include <QActionGroup>

namespace rackwright {

LanguageMenu::LanguageMenu(LanguageSwitch& languages, Preferences& preferences, QWidget& window)
    : QMenu(&window), m_languages(languages), m_preferences(preferences),
      m_toggle(addWindowAction(window, "switchLanguage", {{"F9"}}))
{
    m_toggle->setIcon(rackwright::icon("language"));
    connect(m_toggle, &QAction::triggered, this, [this] {
        choose(m_languages.language() == Language::English ? Language::Chinese : Language::English);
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
    m_toggle->setIconText(english ? "中文" : "English");

    // --lang overrides the preference without changing it.
    const bool following =
        !m_preferences.language() && m_languages.language() == m_preferences.effectiveLanguage();
    (following ? m_system : english ? m_english : m_chinese)->setChecked(true);
}

void LanguageMenu::choose(std::optional<Language> language)
{
    commitTyping(*parentWidget());
    m_preferences.setLanguage(language);
    if (m_preferences.effectiveLanguage() != m_languages.language())
        m_languages.setLanguage(m_preferences.effectiveLanguage());
}

} // namespace rackwright
