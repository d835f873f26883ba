#pragma once

#include <QLocale>
#include <QTranslator>

#include <memory>

namespace rackwright {

enum class Language { English, Chinese };

/// The first of the locale's interface languages that the program has; English if it has none.
Language languageOf(const QLocale& locale);
QLocale localeOf(Language language);
/// The path of the program's own, among its resources.
QString translationsOf(Language language);

/// Between the halves of a paired label: an en space.
constexpr char16_t pairGap = u'\u2002';

/// True while LanguageSwitch::setPaired() is in force.
bool labelsArePaired();

/// Owns the installed translators, the program's and Qt's, and sets the default locale, which
/// catalog text and number formats follow. Widgets get a LanguageChange event from the event loop.
class LanguageSwitch {
public:
    explicit LanguageSwitch(Language language);

    Language language() const { return m_language; }
    /// It ends the pairs.
    void setLanguage(Language language);
    /// English, with every label that is a term of the glossary followed by its Chinese.
    void setPaired();

private:
    Language m_language;
    QTranslator m_program;
    QTranslator m_qt;
    std::unique_ptr<QTranslator> m_pairs;
};

} // namespace rackwright
