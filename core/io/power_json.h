#pragma once

#include "core/engine/evaluation.h"
#include "core/plan/design.h"

#include <QJsonObject>

namespace rackwright {

/// Adds the site's power inputs and results to the top of `rackwright evaluate --json`.
void addPowerToJson(QJsonObject& json, const Evaluation& evaluation, const Design& design,
                    const Catalog& catalog);

} // namespace rackwright
