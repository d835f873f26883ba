#pragma once

#include <QLocale>
#include <QTranslator>

namespace rackwright {

enum class Language { English, Chinese };

/// The first of the locale's interface languages that the program has; English if it has none.
Language languageOf(const QLocale& locale);

/// Owns the installed translators, the program's and Qt's, and sets the default locale, which
/// catalog text and number formats follow. Widgets get a LanguageChange event from the event loop.
class LanguageSwitch {
public:
    explicit LanguageSwitch(Language language);

    Language language() const { return m_language; }
    void setLanguage(Language language);

private:
    Language m_language;
    QTranslator m_program;
    QTranslator m_qt;
};

} // namespace rackwright
