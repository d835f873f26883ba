#include "core/calibration/runs/run_credits.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace rackwright {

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
