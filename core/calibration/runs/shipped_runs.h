#pragma once

#include "core/calibration/runs/run.h"
#include "core/catalog/catalog.h"

#include <QHash>

namespace rackwright {

/// The runs that the shipped profiles are fitted to. Their ids are unique.
QList<Run> shippedRuns(const Catalog& catalog);
/// Published deployments that are kept out of the fit, to check it.
QList<Run> shippedCheckRuns(const Catalog& catalog);

/// Who measured each of these shipped runs, by its id, from resources/measurements/credits.json.
QHash<QString, QString> creditsOf(const QList<Run>& runs);

} // namespace rackwright
