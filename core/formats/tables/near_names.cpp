#include "core/formats/tables/near_names.h"

#include "core/formats/local_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace rackwright {
namespace {

constexpr qsizetype longestColumnName = 80;

/// Letters added, dropped, changed or swapped with a neighbour: the optimal string alignment.
qsizetype slipsBetween(const QString& a, const QString& b)
{
    std::vector<std::vector<qsizetype>> slips(a.size() + 1, std::vector<qsizetype>(b.size() + 1));
    for (qsizetype i = 0; i <= a.size(); ++i)
        for (qsizetype j = 0; j <= b.size(); ++j) {
            qsizetype& here = slips[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            here = std::min({slips[i - 1][j] + 1, slips[i][j - 1] + 1,
                             slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                here = std::min(here, slips[i - 2][j - 2] + 1);
        }
    return slips.back().back();
}

QStringList wordsOfName(const QString& name)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    return name.normalized(QString::NormalizationForm_KC)
        .toLower()
        .replace('/', " per ")
        .split(gaps, Qt::SkipEmptyParts);
}

/// Without units, and the words that people add or leave out without meaning anything else.
QStringList stemOf(QStringList words)
{
    static const QStringList filler{
        "s",     "ms",    "us",     "sec",     "secs", "second", "seconds", "w",
        "kw",    "watts", "pct",    "percent", "rps",  "qps",    "p50",     "median",
        "num",   "n",     "count",  "size",    "len",  "length", "tokens",  "cache",
        "dtype", "type",  "format", "method",  "name", "enable", "use"};
    words.removeIf([](const QString& word) { return filler.contains(word); });
    if (words.size() > 2 && words.constLast() == "rate")
        words.removeLast();
    return words;
}

bool isNearWord(const QString& word, const QString& known)
{
    static const QRegularExpression digit(R"(\d)");
    const qsizetype shorter = std::min(word.size(), known.size());
    if (word == known || shorter < 2 || word.contains(digit) || known.contains(digit))
        return word == known;
    const bool isShortened =
        shorter >= 3 && (known.startsWith(word) || (word == "attn" && known == "attention"));
    return isShortened || word == known + 's' || word + 's' == known ||
           (shorter >= 4 && slipsBetween(word, known) <= (shorter >= 7 ? 2 : 1));
}

bool areNearWords(const QStringList& words, const QStringList& known)
{
    // Two words are enough to tell that the rest of a long name was left off.
    const bool isCutShort = words.size() >= 2 && words.size() < known.size();
    return !words.isEmpty() &&
           std::ranges::equal(words, isCutShort ? known.first(words.size()) : known, isNearWord);
}

/// Whether `name` was probably meant as `known`: it has a typing slip, a shortened word, other
/// separators or another unit. A different percentile or a different acronym is another column.
bool isNearName(const QString& name, const QString& known)
{
    if (name.size() > longestColumnName)
        return false;
    const QStringList words = wordsOfName(name);
    const QStringList knownWords = wordsOfName(known);
    const QString joined = words.join(QString());
    const QString knownJoined = knownWords.join(QString());
    return joined == knownJoined || areNearWords(words, knownWords) ||
           areNearWords(stemOf(words), stemOf(knownWords)) ||
           (words.size() != knownWords.size() && joined.size() >= 5 &&
            slipsBetween(joined, knownJoined) == 1);
}

} // namespace

std::optional<NearName> findNearName(const QStringList& unread, const QStringList& missing)
{
    for (const QString& name : unread) {
        QStringList near = missing;
        near.removeIf([&](const QString& known) { return !isNearName(name, known); });
        if (!near.isEmpty())
            return NearName{name, *std::ranges::min_element(near, {}, [&](const QString& known) {
                                return slipsBetween(name, known);
                            })};
    }
    return std::nullopt;
}

QString unreadColumnsText(const QStringList& columns)
{
    constexpr qsizetype mostListed = 40;
    QStringList names;
    for (const QString& column : columns.mid(0, mostListed))
        names.append(column.left(longestColumnName));
    if (columns.size() > mostListed)
        names.append("…");
    return columns.isEmpty() ? QString()
                             : Tr::tr("These columns are not read, and have no effect: %1.")
                                   .arg(names.join(Tr::tr(", ")));
}

} // namespace rackwright
