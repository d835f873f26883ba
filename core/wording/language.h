#pragma once

#include <QLocale>
#include <QTranslator>

namespace rackwright {

enum class Language { English, Chinese };

/// The first of the locale's interface languages that the program has; English if it has none.
Language languageOf(const QLocale& locale);
QLocale localeOf(Language language);
/// The path of the program's own, among its resources.
QString translationsOf(Language language);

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
