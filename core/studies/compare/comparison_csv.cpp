#include "core/studies/compare/comparison_csv.h"

#include "core/design/design_names.h"
#include "core/design/text/names.h"
#include "core/formats/tables/records.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

QString digits(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 12) : QString();
}

class Table {
public:
    Table(const ComparisonText& words, QChar separator) : m_words(words), m_separator(separator) {}

    const QString& text() const { return m_text; }

    void add(const QString& key, const QString& label,
             const std::function<QString(const ComparisonEntry&, qsizetype)>& cellOf)
    {
        QStringList cells{key, csvText(label)};
        for (const ComparisonEntry& entry : m_words.comparison().entries)
            cells.append(cellOf(entry, cells.size() - 2));
        m_text += cells.join(m_separator) + '\n';
    }

    /// Empty for a design that cannot run.
    void addResult(const QString& key, const std::function<QString(const ComparisonEntry&)>& cellOf)
    {
        add(key, {}, [&](const ComparisonEntry& it, qsizetype) {
            return it.evaluation.runs() ? cellOf(it) : QString();
        });
    }

    void addScores(const QString& suffix, const std::function<QString(const Score&)>& cellOf)
    {
        const Comparison& comparison = m_words.comparison();
        for (const Metric metric : comparedMetrics()) {
            const QList<Score> scores = scoresOf(comparison, metric);
            add(specOf(metric).keyFor(comparison.countedTokens()) + suffix,
                m_words.row(metric).label, [&](const ComparisonEntry&, qsizetype index) {
                    return scores[index].estimate ? cellOf(scores[index]) : QString();
                });
        }
    }

private:
    const ComparisonText& m_words;
    QChar m_separator;
    QString m_text;
};

} // namespace

QString comparisonCsv(const ComparisonText& words, QChar separator)
{
    using It = const ComparisonEntry&;
    const Comparison& comparison = words.comparison();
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
              [&](It, qsizetype index) { return truth(index == comparison.terms.baseline); });
    table.add("like_baseline", {}, [&](It it, qsizetype) {
        return truth(unlikenessesOf(it, comparison.baseline()).isEmpty());
    });
    table.add("scaled_to", {}, [&](It, qsizetype) {
        return choiceName(comparison.normalisation, normalisationIds);
    });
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
