#include "core/studies/compare/comparison_csv.h"

#include "core/design/design_names.h"
#include "core/design/text/names.h"
#include "core/formats/tables/records.h"
#include "core/metrics/output/result_names.h"
#include "core/studies/text/candidate_text.h"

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
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    QList<Line> values;
    QList<Line> changes;
    QList<Line> standings;
    QList<Line> lows;
    QList<Line> highs;
    QList<Line> odds;
    for (const Metric metric : comparedMetrics()) {
        constexpr std::array places{"", "best", "ahead", "too_close"};
        const auto [estimate, place, change, ratio, chanceBest] =
            scoresOf(comparison, metric).at(index);
        const Range* range = estimate && estimate->range ? &*estimate->range : nullptr;
        const QString key = specOf(metric).keyFor(comparison.countedTokens());
        const QString label = metricName(metric);
        values.append({key, estimate ? estimate->value : QJsonValue(), label});
        changes.append({key + "_change", orNull(change), label});
        standings.append({key + "_standing", places[qToUnderlying(place)], label});
        lows.append({key + "_low", range ? range->min : QJsonValue(), label});
        highs.append({key + "_high", range ? range->max : QJsonValue(), label});
        if (specOf(metric).uncertainty == MetricSpec::Uncertainty::None)
            continue;
        odds.append({{key + "_chance_best", orNull(chanceBest), label},
                     {key + "_ratio_low", ratio ? ratio->min : QJsonValue(), label},
                     {key + "_ratio_high", ratio ? ratio->max : QJsonValue(), label}});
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
    QJsonValue best;
    if (!comparison.atBest.isEmpty())
        if (const auto estimate =
                scoresOf(comparison.ofBest(), Metric::Throughput).at(index).estimate)
            best = estimate->value;
    const Line atBest{specOf(Metric::Throughput).keyFor(comparison.countedTokens()) + "_at_best",
                      best, metricName(Metric::Throughput)};
    return values + facts + changes + standings + lows + highs + QList{people, atBest} + odds;
}

} // namespace

QJsonObject comparisonJson(const ComparisonText& words)
{
    const Comparison& comparison = words.comparison();
    const auto objectOf = [](const Comparison& all, qsizetype index) {
        const ComparisonEntry& entry = all.entries[index];
        QJsonObject json{
            {"name", designName(entry.design, entry.catalog)},
            {"roles", entry.evaluation.runs() ? rolesText(entry.evaluation) : QJsonValue()},
            {"chance_best", orNull(scoresOf(all, Metric::Throughput).at(index).chanceBest)}};
        for (const Line& line : linesOf(all, index))
            json.insert(line.key, line.value);
        return json;
    };
    QJsonArray designs;
    for (qsizetype index = 0; index < comparison.entries.size(); ++index) {
        QJsonObject json = objectOf(comparison, index);
        json["at_best"] =
            comparison.atBest.isEmpty() ? QJsonValue() : objectOf(comparison.ofBest(), index);
        designs.append(json);
    }
    return {{"designs", designs},
            {"terms", words.terms()},
            {"message", paragraphOf(words.finding())},
            {"notes", QJsonArray::fromStringList(words.caveats())}};
}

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
