#include "core/formats/language.h"

#include "core/formats/glossary.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace rackwright {
namespace {

constexpr auto pairsContext = "LabelsArePaired";

/// Leaves all but the key labels to the translators installed before it.
class PairTranslator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        const QString english = QString::fromUtf8(source);
        if (qstrcmp(context, pairsContext) == 0)
            return english + english;
        // What begins in lower case is part of a sentence.
        if (english.isEmpty() || english[0].isLower() || !m_glossary.has(english))
            return {};
        const QString chinese = QTranslator::translate(context, source, disambiguation, count);
        if (chinese.isEmpty() || chinese.contains(english))
            return chinese;
        // With word joiners, a label that wraps does so between its halves.
        static const QRegularExpression withinWord(R"((?<=\p{Han})(?=\p{Han}))");
        return english + pairGap +
               QString(chinese).replace(' ', QChar::Nbsp).replace(withinWord, u"\u2060"_qs);
    }

private:
    Glossary m_glossary;
};

} // namespace

bool labelsArePaired()
{
    // Asked of the translators, so that a LanguageScope overrides it. It is no text to translate.
    const auto ask = &QCoreApplication::translate;
    return ask(pairsContext, "?", nullptr, -1).size() > 1;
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

QLocale localeOf(Language language)
{
    return language == Language::Chinese ? QLocale(QLocale::Chinese, QLocale::China)
                                         : QLocale(QLocale::English, QLocale::UnitedStates);
}

QString translationsOf(Language language)
{
    return language == Language::Chinese ? ":/i18n/rackwright_zh_CN.qm" : ":/i18n/rackwright_en.qm";
}

LanguageSwitch::LanguageSwitch(Language language) : m_language(language)
{
    setLanguage(language);
}

void LanguageSwitch::setLanguage(Language language)
{
    m_language = language;
    m_pairs.reset();
    const bool chinese = language == Language::Chinese;
    QLocale::setDefault(localeOf(language));

    QCoreApplication::removeTranslator(&m_program);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_program.load(translationsOf(language)))
        QCoreApplication::installTranslator(&m_program);
    if (chinese && m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

void LanguageSwitch::setPaired()
{
    setLanguage(Language::English);
    m_pairs = std::make_unique<PairTranslator>();
    if (m_pairs->load(translationsOf(Language::Chinese)))
        QCoreApplication::installTranslator(m_pairs.get());
}

} // namespace rackwright
