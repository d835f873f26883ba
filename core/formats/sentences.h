#pragma once

#include <QStringList>

namespace rackwright {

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
