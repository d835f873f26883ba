#pragma once

#include "core/engine/results/evaluation.h"
#include "core/formats/language.h"
#include "views/theme/theme.h"

#include <QSettings>

#include <optional>

namespace rackwright {

/// What is remembered between runs, in ~/.config/rackwright/rackwright.conf.
class Preferences {
public:
    /// Absent: follow the system.
    std::optional<Language> language() const;
    void setLanguage(std::optional<Language> language);
    Language effectiveLanguage() const;
    /// English with Chinese beside it. Choosing a language ends it.
    bool pairsLabels() const;
    void setPairsLabels();

    Theme theme() const;
    void setTheme(Theme theme);

    /// Where the lesson with that key was left; 0 if it was not begun.
    qsizetype lessonPosition(const QString& key) const;
    void setLessonPosition(const QString& key, qsizetype position);

    /// Absolute paths, the latest first.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

    EfficiencyBasis basis() const;
    void setBasis(EfficiencyBasis basis);

    QByteArray layout(const QString& part) const;
    void setLayout(const QString& part, const QByteArray& state);

private:
    QSettings m_settings{"rackwright", "rackwright"};
};

} // namespace rackwright
