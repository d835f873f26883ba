#include "app/cli/commands/commands.h"

#include "app/cli/arguments/text_table.h"
#include "core/catalog/catalog_json.h"
#include "core/design/text/names.h"
#include "core/metrics/output/result_names.h"
#include "core/validation/published_text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright::cli {
namespace {

QJsonObject withPrediction(QJsonObject json, const std::optional<Prediction>& prediction)
{
    json["predicted"] = prediction ? prediction->value : QJsonValue();
    json["error"] = prediction ? prediction->error : QJsonValue();
    json["confidence"] = prediction ? storedName(prediction->confidence) : QJsonValue();
    return json;
}

QJsonObject comparisonJson(const PublishedComparison& comparison)
{
    QJsonArray deployments;
    for (const auto& [deployment, prediction] : comparison.deployments) {
        const PublishedEntry& entry = deployment.entry;
        QJsonArray assumptions;
        for (const LocalText& assumption : entry.assumptions)
            assumptions.append(assumption.text());
        deployments.append(withPrediction({{"id", entry.id},
                                           {"group", entry.group.id},
                                           {"title", entry.title.text()},
                                           {"summary", entry.summary.text()},
                                           {"source", entry.source.text()},
                                           {"assumptions", assumptions},
                                           {"figure", storedName(entry.figure)},
                                           {"basis", storedName(entry.basis)},
                                           {"published", entry.value},
                                           {"fitted", deployment.fitted}},
                                          prediction));
    }
    QJsonArray gains;
    for (const auto& [gain, prediction, fitted] : comparison.gains)
        gains.append(withPrediction({{"id", gain.id},
                                     {"title", gain.title.text()},
                                     {"of", gain.of},
                                     {"over", gain.over},
                                     {"users", gain.users ? *gain.users : QJsonValue()},
                                     {"published_low", gain.low},
                                     {"published_high", gain.high},
                                     {"fitted", fitted}},
                                    prediction));
    QJsonArray caching;
    for (const auto& [entry, prediction] : comparison.caching)
        caching.append(withPrediction({{"id", entry.id},
                                       {"title", entry.title.text()},
                                       {"source", entry.source.text()},
                                       {"figure", storedName(entry.figure)},
                                       {"published", entry.value},
                                       {"fitted", entry.fitted}},
                                      prediction));
    return {{"deployments", deployments}, {"gains", gains}, {"caching", caching}};
}

QString comparisonText(const PublishedComparison& comparison)
{
    QString text;
    for (const ComparisonSection& section : comparisonSections(comparison)) {
        QList<QStringList> rows{{"", Tr::tr("Published", "a value"), Tr::tr("Predicted"),
                                 Tr::tr("Error", "of a prediction"), Tr::tr("Fit"),
                                 Tr::tr("Confidence"), Tr::tr("Unit")}};
        for (const ComparisonLine& line : section.lines)
            rows.append({line.deployment ? line.id : line.title,
                         line.basis.isEmpty() ? line.published
                                              : Tr::tr("%1 (%2)").arg(line.published, line.basis),
                         line.predicted, line.error, fittedName(line.fitted),
                         line.prediction ? confidenceName(line.prediction->confidence) : QString(),
                         line.unit});
        text += section.title + '\n' + textTable(rows) + '\n';
    }
    return text +
           Tr::tr("Matching a figure that was used in fitting is not an independent check. --json "
                  "adds the sources and assumptions, and example:ID opens a deployment.") +
           '\n';
}

} // namespace

CommandResult runPublished(const Invocation& call)
{
    const PublishedComparison comparison = comparePublished(shippedCatalog());
    call.out << (call.options.isSet("json") ? jsonText(comparisonJson(comparison))
                                            : comparisonText(comparison));
    return Status::Done;
}

} // namespace rackwright::cli
