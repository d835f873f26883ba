#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <QJsonObject>

namespace rackwright {

/// Adds the site's power inputs and results to the top of `rackwright evaluate --json`.
void addPowerToJson(QJsonObject& json, const Evaluation& evaluation, const Design& design,
                    const Catalog& catalog);

} // namespace rackwright
