#include "core/calibration/runs/shipped_runs.h"

#include "core/calibration/runs/runs_csv.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rackwright {
namespace {

QList<Run> builtIn(const QString& path, const Catalog& catalog)
{
    const auto read = readRuns(path, catalog);
    if (!read)
        qFatal("%s", qUtf8Printable(errorText(read.error(), path)));
    return read->runs;
}

} // namespace

QList<Run> shippedRuns(const Catalog& catalog)
{
    QList<Run> runs;
    for (const QFileInfo& file :
         QDir(":/measurements").entryInfoList({"*.csv"}, QDir::Files, QDir::Name))
        runs += builtIn(file.filePath(), catalog);
    return runs;
}

QList<Run> shippedCheckRuns(const Catalog& catalog)
{
    return builtIn(":/accuracy/check-runs.csv", catalog);
}

QHash<QString, QString> creditsOf(const QList<Run>& runs)
{
    QFile file(":/measurements/credits.json");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The credits of the measurements are not embedded");
    QHash<QString, QString> credits;
    // The first rule that fits a run counts.
    for (const auto& entry : QJsonDocument::fromJson(file.readAll()).array()) {
        const QJsonObject rule = entry.toObject();
        const QRegularExpression ids(QRegularExpression::anchoredPattern(rule["ids"].toString()));
        const QString chip = rule["accelerator"].toString();
        for (const Run& run : runs)
            if (!credits.contains(run.id) && (chip.isEmpty() || chip == run.acceleratorId) &&
                ids.match(run.id).hasMatch())
                credits.insert(run.id, rule["credit"].toString());
    }
    return credits;
}

} // namespace rackwright
