#pragma once

#include "core/formats/language.h"

#include <QCoreApplication>
#include <QStringList>

namespace rackwright {

/// Translates the texts of code that is no QObject, so that a term reads the same everywhere. Where
/// one English text has two meanings, the second argument of tr() says which.
class Tr {
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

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

/// With the language's own gap between sentences.
inline QString paragraphOf(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        if (!sentence.isEmpty())
            text += text.isEmpty() || text.endsWith(u'。') ? sentence : ' ' + sentence;
    return text;
}

} // namespace rackwright
