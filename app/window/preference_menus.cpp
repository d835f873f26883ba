#include "app/window/preference_menus.h"

#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/parts.h"

#include <QActionGroup>

namespace rackwright {

LanguageMenu::LanguageMenu(LanguageSwitch& languages, Preferences& preferences, QWidget& window,
                           Cycle cycle)
    : QMenu(&window), m_languages(languages), m_preferences(preferences), m_cycle(cycle),
      m_toggle(addWindowAction(window, "switchLanguage", {}, {{"F9"}}, [this] { chooseNext(); }))
{
    m_toggle->setIcon(rackwright::icon("language"));

    auto* group = new QActionGroup(this);
    const auto addChoice = [&](const char* name, const QString& text, const auto& run) {
        QAction* action = parts::named(name, group->addAction(text));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, run);
        return action;
    };
    m_system = addChoice("systemLanguage", {}, [this] { choose(std::nullopt); });
    // Each language goes by its own name, so that someone lost in the other one can find it.
    m_english = addChoice("english", "English", [this] { choose(Language::English); });
    m_chinese = addChoice("chinese", "简体中文", [this] { choose(Language::Chinese); });
    m_pairs = addChoice("bothLanguages", "English + 中文", [this] { choosePairs(); });
    addGroups(*this, {group->actions(), {m_toggle}});
    followLanguage(&window, [this] { retranslate(); });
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

void LanguageMenu::chooseNext()
{
    if (goesToPairs())
        choosePairs();
    else
        choose(m_languages.language() == Language::English && !labelsArePaired()
                   ? Language::Chinese
                   : Language::English);
}

bool LanguageMenu::goesToPairs() const
{
    return m_cycle == Cycle::WithPairs && m_languages.language() == Language::Chinese;
}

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
