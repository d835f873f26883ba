#include "core/studies/compare/comparison_csv.h"

#include "core/design/design_names.h"
#include "core/design/text/names.h"
#include "core/formats/tables/records.h"
#include "core/metrics/output/result_names.h"

#include <array>

namespace rackwright {
namespace {

struct Line {
    QString key;
    QJsonValue value;
    QString label;
};

/// The column of one design.
QList<Line> linesOf(const Comparison& comparison, qsizetype index)
{
    const ComparisonEntry& entry = comparison.entries[index];
    const auto& [design, catalog, evaluation, scale] = entry;
    QList<Line> values;
    QList<Line> changes;
    QList<Line> standings;
    QList<Line> lows;
    QList<Line> highs;
    for (const Metric metric : comparedMetrics()) {
        constexpr std::array places{"", "best", "ahead", "too_close"};
        const auto [estimate, place, change] = scoresOf(comparison, metric).at(index);
        const Range* range = estimate && estimate->range ? &*estimate->range : nullptr;
        const QString key = specOf(metric).keyFor(comparison.countedTokens());
        const QString label = metricName(metric);
        values.append({key, estimate ? estimate->value : QJsonValue(), label});
        changes.append({key + "_change", orNull(change), label});
        standings.append({key + "_standing", places[qToUnderlying(place)], label});
        lows.append({key + "_low", range ? range->min : QJsonValue(), label});
        highs.append({key + "_high", range ? range->max : QJsonValue(), label});
    }
    const bool runs = evaluation.runs();
    const QList<Line> facts{
        {"concurrency", runs && scale ? evaluation.total->concurrency * *scale : QJsonValue()},
        {"status", runs ? QString("ok") : storedName(evaluation.problems.first().code)},
        {"meets_targets", entry.meetsTargets()},
        {"confidence", runs ? storedName(evaluation.confidence) : QString()},
        {"power_confidence", runs ? storedName(evaluation.powerConfidence) : QString()},
        {"currency", choiceName(design.economics.currency, stored::currencies)},
        {"is_baseline", index == comparison.terms.baseline},
        {"like_baseline", unlikenessesOf(entry, comparison.baseline()).isEmpty()},
        {"scaled_to", choiceName(comparison.normalisation, normalisationIds)},
        {"scale", orNull(scale)},
        {"tokens_per_s_per_user_target",
         orNull(design.services.first().targets.tokensPerSPerUser)}};
    const Line people{"people", runs && scale ? evaluation.total->people * *scale : QJsonValue()};
    return values + facts + changes + standings + lows + highs + QList{people};
}

} // namespace

QString comparisonCsv(const ComparisonText& words, QChar separator)
{
    const Comparison& comparison = words.comparison();
    Records rows;
    for (qsizetype index = 0; index < comparison.entries.size(); ++index) {
        const ComparisonEntry& entry = comparison.entries[index];
        const QString heading = csvText(designName(entry.design, entry.catalog));
        const QList<Line> lines = linesOf(comparison, index);
        for (qsizetype row = 0; row < lines.size(); ++row) {
            if (index == 0)
                rows.append({{"key", lines[row].key}, {"label", lines[row].label}});
            rows[row].append({heading, lines[row].value});
        }
    }
    return recordsCsv(rows, separator);
}

} // namespace rackwright
