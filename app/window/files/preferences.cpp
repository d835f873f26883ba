#include "app/window/files/preferences.h"

namespace rackwright {
namespace {

constexpr int maxRecentFiles = 9;

} // namespace

std::optional<Language> Preferences::language() const
{
    const QString code = m_settings.value("language").toString();
    if (code == "en" || code == "both")
        return Language::English;
    if (code == "zh_CN")
        return Language::Chinese;
    return std::nullopt;
}

void Preferences::setLanguage(std::optional<Language> language)
{
    if (language)
        m_settings.setValue("language", language == Language::Chinese ? "zh_CN" : "en");
    else
        m_settings.remove("language");
}

Language Preferences::effectiveLanguage() const
{
    return language().value_or(languageOf(QLocale::system()));
}

bool Preferences::pairsLabels() const
{
    return m_settings.value("language") == "both";
}

void Preferences::setPairsLabels()
{
    m_settings.setValue("language", "both");
}

Theme Preferences::theme() const
{
    const QVariant name = m_settings.value("theme");
    return name == "dark" ? Theme::Dark : name == "light" ? Theme::Light : Theme::System;
}

void Preferences::setTheme(Theme theme)
{
    m_settings.setValue("theme", theme == Theme::Dark    ? "dark"
                                 : theme == Theme::Light ? "light"
                                                         : "system");
}

qsizetype Preferences::lessonPosition(const QString& key) const
{
    return m_settings.value("lessons/" + key).toInt();
}

void Preferences::setLessonPosition(const QString& key, qsizetype position)
{
    m_settings.setValue("lessons/" + key, static_cast<int>(position));
}

QStringList Preferences::recentFiles() const
{
    QStringList paths = m_settings.value("recent_files").toStringList();
    paths.removeAll(QString());
    return paths.mid(0, maxRecentFiles);
}

void Preferences::addRecentFile(const QString& path)
{
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    m_settings.setValue("recent_files", paths.mid(0, maxRecentFiles));
}

void Preferences::clearRecentFiles()
{
    m_settings.remove("recent_files");
}

EfficiencyBasis Preferences::basis() const
{
    const QString watts = m_settings.value("basis/watts").toString();
    return {m_settings.value("basis/tokens").toString() == "all" ? TokenBasis::InputAndOutput
                                                                 : TokenBasis::Output,
            watts == "provisioned" ? WattBasis::Provisioned
            : watts == "facility"  ? WattBasis::Facility
                                   : WattBasis::Drawn};
}

void Preferences::setBasis(EfficiencyBasis basis)
{
    m_settings.setValue("basis/tokens", basis.tokens == TokenBasis::Output ? "output" : "all");
    m_settings.setValue("basis/watts", basis.watts == WattBasis::Provisioned ? "provisioned"
                                       : basis.watts == WattBasis::Facility  ? "facility"
                                                                             : "drawn");
}

QByteArray Preferences::layout(const QString& part) const
{
    return m_settings.value("layout/" + part).toByteArray();
}

void Preferences::setLayout(const QString& part, const QByteArray& state)
{
    m_settings.setValue("layout/" + part, state);
}

} // namespace rackwright
