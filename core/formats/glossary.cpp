#include "core/formats/glossary.h"

#include "core/formats/data_files.h"

namespace rackwright {

Glossary::Glossary()
{
    constexpr int mostTerms = 500;
    readBuiltIn("glossary/glossary.json", [this](JsonFields& file) {
        file.list(
            "terms", m_terms,
            [](JsonFields& fields, Term& term) {
                fields.text("name", term.name, JsonFields::Required);
                fields.text("meaning", term.meaning, JsonFields::Required);
                fields.texts("also", term.also);
            },
            mostTerms, JsonFields::Required);
    });
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const Term& term = m_terms.at(index);
        for (const QString& spelling : QStringList{term.name.en, term.name.zh} + term.also)
            m_indexes.insert(spelling.toLower(), index);
    }
    QStringList spellings = m_indexes.keys();
    std::ranges::sort(spellings, std::greater{}, &QString::size);
    for (QString& each : spellings)
        each = QRegularExpression::escape(each);
    // An English term may have a plural or a degree after it, as in EP320, but no other letter.
    m_anySpelling = QRegularExpression("(?:(?<![a-z])|(?![a-z]))(" + spellings.join('|') +
                                           ")(?:(?<![a-z])|s?(?![a-z]))",
                                       QRegularExpression::CaseInsensitiveOption);
}

QList<Glossary::Mention> Glossary::mentionsIn(const QString& text) const
{
    QList<Mention> mentions;
    for (const QRegularExpressionMatch& match : m_anySpelling.globalMatch(text))
        if (const qsizetype term = m_indexes.value(match.captured(1).toLower(), -1);
            term >= 0 && std::ranges::count(mentions, term, &Mention::term) == 0)
            mentions.append({match.capturedStart(), match.capturedLength(), term});
    return mentions;
}

QList<qsizetype> Glossary::search(const QString& query) const
{
    const auto holdsAll =
        [words = query.simplified().split(' ', Qt::SkipEmptyParts)](const QString& text) {
            return std::ranges::all_of(words, [&](const QString& word) {
                return text.contains(word, Qt::CaseInsensitive);
            });
        };
    QList<qsizetype> named;
    QList<qsizetype> others;
    for (qsizetype index = 0; index < m_terms.size(); ++index) {
        const Term& term = m_terms[index];
        const QString names = (QStringList{term.name.en, term.name.zh} + term.also).join(' ');
        if (holdsAll(names))
            named.append(index);
        else if (holdsAll(names + ' ' + term.meaning.en + ' ' + term.meaning.zh))
            others.append(index);
    }
    return named + others;
}

QString Glossary::explanation(qsizetype term) const
{
    const auto& [name, meaning, also] = m_terms[term];
    return (name.en == name.zh ? name.en : name.en + " · " + name.zh) + '\n' + meaning.en + '\n' +
           meaning.zh;
}

} // namespace rackwright
