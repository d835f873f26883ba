#pragma once

#include <QLocale>
#include <QString>

namespace rackwright {

/// Text that ships as data, in both languages.
struct LocalText {
    QString en;
    QString zh;

    /// The text in the program's current language.
    QString text() const
    {
        return QLocale().language() == QLocale::Chinese && !zh.isEmpty() ? zh : en;
    }
    bool operator==(const LocalText&) const = default;
};

} // namespace rackwright
