#pragma once

#include <QLocale>
#include <QTranslator>

#include <functional>
#include <optional>

namespace rackwright {

enum class Language { English, Chinese };

/// The first of the locale's interface languages that the program has; English if it has none.
Language languageOf(const QLocale& locale);

const QLocale& localeOf(Language language);

/// That of this thread's LanguageScope, or else the program's.
Language currentLanguage();

/// Between the halves of a paired label: an en space.
constexpr char16_t pairGap = u'\u2002';
/// True while LanguageSwitch::setPaired() is in force, outside a LanguageScope.
bool labelsArePaired();

/// What `words` gives. While labels are paired, that is its English and then its Chinese.
QString inShownLanguages(const std::function<QString()>& words,
                         const QString& between = QChar(pairGap));

/// Sets the program's language: that of its own words, of Qt's, of catalog text and of number
/// formats. Widgets get a LanguageChange event from the event loop.
class LanguageSwitch {
public:
    explicit LanguageSwitch(Language language);
    ~LanguageSwitch();
    Q_DISABLE_COPY_MOVE(LanguageSwitch)

    Language language() const { return m_language; }
    /// It ends the pairs.
    void setLanguage(Language language) { apply(language, false); }
    /// English, with every label that is a term of the glossary followed by its Chinese.
    void setPaired() { apply(Language::English, true); }

private:
    void apply(Language language, bool paired);

    Language m_language;
    QTranslator m_qt;
};

/// While it lives, this thread's words are in `language`, whatever the LanguageSwitch says.
class LanguageScope {
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_before;
};

} // namespace rackwright
