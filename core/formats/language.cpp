#include "core/formats/language.h"

#include "core/formats/glossary.h"

#include <QCoreApplication>
#include <QLibraryInfo>

#include <atomic>
#include <utility>

namespace rackwright {
namespace {

std::atomic<Language> programLanguage = Language::English;
std::atomic<bool> programIsPaired = false;
thread_local std::optional<Language> scopedLanguage;

/// Answers in the language of the thread that asks.
class ProgramTranslator : public QTranslator {
public:
    ProgramTranslator()
    {
        if (!m_english.load(":/i18n/rackwright_en.qm") ||
            !m_chinese.load(":/i18n/rackwright_zh_CN.qm"))
            qFatal("The translations are not built in");
    }

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        if (currentLanguage() == Language::Chinese)
            return m_chinese.translate(context, source, disambiguation, count);
        if (labelsArePaired() && isKeyLabel(source))
            return paired(source, m_chinese.translate(context, source, disambiguation, count));
        return m_english.translate(context, source, disambiguation, count);
    }

private:
    static bool isKeyLabel(const QString& english)
    {
        static const Glossary glossary;
        // What begins in lower case is part of a sentence.
        return !english.isEmpty() && !english[0].isLower() && glossary.has(english);
    }

    static QString paired(const QString& english, QString chinese)
    {
        if (chinese.isEmpty() || chinese.contains(english))
            return chinese;
        // With word joiners, a label that wraps does so between its halves.
        static const QRegularExpression withinWord(R"((?<=\p{Han})(?=\p{Han}))");
        return english + pairGap +
               chinese.replace(' ', QChar::Nbsp).replace(withinWord, u"\u2060"_qs);
    }

    QTranslator m_english;
    QTranslator m_chinese;
};

/// It outlives every LanguageSwitch, since a job on another thread may be using it.
QTranslator* programTranslator()
{
    static ProgramTranslator translator;
    return &translator;
}

} // namespace

Language currentLanguage()
{
    return scopedLanguage.value_or(programLanguage);
}

bool labelsArePaired()
{
    return programIsPaired && !scopedLanguage;
}

QString inShownLanguages(const std::function<QString()>& words, const QString& between)
{
    if (!labelsArePaired())
        return words();
    QStringList versions;
    for (const Language language : {Language::English, Language::Chinese}) {
        const LanguageScope scope(language);
        versions.append(words());
    }
    // A Chinese term often has the English abbreviation in it.
    return versions.last().contains(versions.first()) ? versions.last() : versions.join(between);
}

Language languageOf(const QLocale& locale)
{
    for (const QString& name : locale.uiLanguages()) {
        if (name.startsWith("zh"))
            return Language::Chinese;
        if (name.startsWith("en"))
            return Language::English;
    }
    return Language::English;
}

const QLocale& localeOf(Language language)
{
    // Kept for good, so that a change of the default frees nothing that another thread is reading.
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    static const QLocale chinese(QLocale::Chinese, QLocale::China);
    return language == Language::Chinese ? chinese : english;
}

LanguageSwitch::LanguageSwitch(Language language) : m_language(language)
{
    QCoreApplication::installTranslator(programTranslator());
    setLanguage(language);
}

LanguageSwitch::~LanguageSwitch()
{
    programIsPaired = false;
    QCoreApplication::removeTranslator(programTranslator());
}

void LanguageSwitch::apply(Language language, bool paired)
{
    programLanguage = m_language = language;
    programIsPaired = paired;
    QLocale::setDefault(localeOf(language));
    QCoreApplication::removeTranslator(&m_qt);
    if (language == Language::Chinese &&
        m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    QEvent change(QEvent::LanguageChange);
    QCoreApplication::sendEvent(QCoreApplication::instance(), &change);
}

LanguageScope::LanguageScope(Language language) : m_before(std::exchange(scopedLanguage, language))
{
}

LanguageScope::~LanguageScope()
{
    scopedLanguage = m_before;
}

} // namespace rackwright
