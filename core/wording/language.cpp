#include "core/wording/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace rackwright {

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
    const bool chinese = language == Language::Chinese;
    QLocale::setDefault(localeOf(language));

    QCoreApplication::removeTranslator(&m_program);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_program.load(translationsOf(language)))
        QCoreApplication::installTranslator(&m_program);
    if (chinese && m_qt.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
}

} // namespace rackwright
