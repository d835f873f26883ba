#include "core/compare/lineup_csv.h"

#include "core/io/curve_csv.h"
#include "core/io/design_names.h"
#include "core/io/result_names.h"
#include "core/wording/names.h"

namespace rackwright {
namespace {

QString digits(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 12) : QString();
}

QString keyOf(Criterion criterion, TokenBasis tokens)
{
    const QString kind = tokens == TokenBasis::Output ? "output" : "input";
    const QStringList keys{kind + "_tokens_per_s",
                           kind + "_tokens_per_s_per_accelerator",
                           kind + "_tokens_per_s_per_w",
                           "tokens_per_s_per_user",
                           "ttft_s",
                           "cost_per_million_tokens",
                           "requests_per_s",
                           "power_w",
                           "provisioned_power_w",
                           "cost_per_hour",
                           "installed_accelerators",
                           "racks"};
    return keys[qToUnderlying(criterion)];
}

class Table {
public:
    Table(const LineupText& words, QChar separator) : m_words(words), m_separator(separator) {}

    const QString& text() const { return m_text; }

    void add(const QString& key, const QString& label,
             const std::function<QString(const Entrant&, qsizetype)>& cellOf)
    {
        QStringList cells{key, csvText(label)};
        for (const Entrant& entrant : m_words.lineup().entrants)
            cells.append(cellOf(entrant, cells.size() - 2));
        m_text += cells.join(m_separator) + '\n';
    }

    /// Empty for a design that cannot run.
    void addResult(const QString& key, const std::function<QString(const Entrant&)>& cellOf)
    {
        add(key, {}, [&](const Entrant& it, qsizetype) {
            return it.evaluation.runs() ? cellOf(it) : QString();
        });
    }

    void addScores(const QString& suffix, const std::function<QString(const Score&)>& cellOf)
    {
        const Lineup& lineup = m_words.lineup();
        for (const Criterion criterion : criteria) {
            const QList<Score> scores = scoresOf(lineup, criterion);
            add(keyOf(criterion, lineup.countedTokens()) + suffix, m_words.row(criterion).label,
                [&](const Entrant&, qsizetype index) {
                    return scores[index].estimate ? cellOf(scores[index]) : QString();
                });
        }
    }

private:
    const LineupText& m_words;
    QChar m_separator;
    QString m_text;
};

} // namespace

QString lineupCsv(const LineupText& words, QChar separator)
{
    using It = const Entrant&;
    const Lineup& lineup = words.lineup();
    const auto truth = [](bool value) { return QString(value ? "true" : "false"); };
    Table table(words, separator);
    table.add("key", "label",
              [](It it, qsizetype) { return csvText(designName(it.design, it.catalog)); });
    table.addScores({}, [](const Score& score) { return digits(score.estimate->value); });
    table.addResult("concurrency", [](It it) {
        return it.scale ? digits(it.evaluation.total->concurrency * *it.scale) : QString();
    });
    table.add("status", {}, [](It it, qsizetype) {
        return it.evaluation.runs() ? QString("ok")
                                    : storedName(it.evaluation.problems.first().code);
    });
    table.add("meets_targets", {}, [&](It it, qsizetype) { return truth(it.meetsTargets()); });
    table.addResult("confidence", [](It it) { return storedName(it.evaluation.confidence); });
    table.addResult("power_confidence",
                    [](It it) { return storedName(it.evaluation.powerConfidence); });
    table.add("currency", {}, [](It it, qsizetype) {
        return choiceName(it.design.economics.currency, stored::currencies);
    });
    table.add("is_baseline", {},
              [&](It, qsizetype index) { return truth(index == lineup.terms.baseline); });
    table.add("like_baseline", {}, [&](It it, qsizetype) {
        return truth(unlikenessesOf(it, lineup.baseline()).isEmpty());
    });
    table.add("scaled_to", {},
              [&](It, qsizetype) { return choiceName(lineup.footing, footingIds); });
    table.add("scale", {}, [](It it, qsizetype) { return digits(it.scale); });
    table.add("tokens_per_s_per_user_target", {}, [](It it, qsizetype) {
        return digits(it.design.services.first().targets.tokensPerSPerUser);
    });
    table.addScores("_change", [](const Score& score) { return digits(score.change); });
    table.addScores("_standing", [](const Score& score) {
        return QStringList{"", "best", "ahead", "too_close"}[qToUnderlying(score.place)];
    });
    for (const auto& [suffix, end] : {std::pair{"_low", &Range::min}, {"_high", &Range::max}})
        table.addScores(suffix, [end](const Score& score) {
            const std::optional<Range>& range = score.estimate->range;
            return range ? digits((*range).*end) : QString();
        });
    return table.text();
}

} // namespace rackwright
