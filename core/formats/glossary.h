#pragma once

#include "core/formats/local_text.h"

#include <QRegularExpression>

namespace rackwright {

struct Term {
    LocalText name;
    LocalText meaning;
    QStringList also; ///< other ways to write it, in either language
};

/// The metrics and technical terms of resources/glossary, in both languages at once.
class Glossary {
public:
    struct Mention {
        qsizetype start = 0;
        qsizetype length = 0;
        qsizetype term = 0;
    };

    Glossary();

    const QList<Term>& terms() const { return m_terms; }
    /// The first mention of each term, in order. Of two that overlap, the longer counts.
    QList<Mention> mentionsIn(const QString& text) const;
    /// Whether all of `text` is a term.
    bool has(const QString& text) const { return m_indexes.contains(text.toLower()); }
    /// The terms that hold every word of `query`; those that have them in a name come first.
    QList<qsizetype> search(const QString& query) const;
    /// Both names and both meanings, as plain text.
    QString explanation(qsizetype term) const;

private:
    QList<Term> m_terms;
    QHash<QString, qsizetype> m_indexes; ///< by each spelling, in lower case
    QRegularExpression m_anySpelling;
};

} // namespace rackwright
