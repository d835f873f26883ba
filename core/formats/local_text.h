#pragma once

#include "core/formats/language.h"

#include <QString>

namespace rackwright {

/// Text that ships as data, in both languages.
struct LocalText {
    QString en;
    QString zh;

    /// The text in the program's current language.
    QString text() const
    {
        return currentLanguage() == Language::Chinese && !zh.isEmpty() ? zh : en;
    }
    bool operator==(const LocalText&) const = default;
};

} // namespace rackwright
