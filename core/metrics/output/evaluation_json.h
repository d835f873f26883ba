#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"
#include "core/metrics/cost.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright {

// The `cost` objects of `rackwright evaluate --json`; docs/reference/command-line.md lists the
// keys.

/// Of one service.
QJsonObject costToJson(const CostFigures& figures);
/// Of the design: the same keys, with the inputs, the bill and the idle bandwidth.
QJsonObject costToJson(const Cost& cost, const Economics& economics);

/// What `rackwright evaluate --json` prints; docs/reference/command-line.md lists the keys. They
/// are the same whether or not the design runs: a figure that is not known is null. Sentences and
/// names are in the current language, and everything else is the same in all.
QJsonObject evaluationToJson(const Evaluation& evaluation, const Design& design,
                             const Catalog& catalog);
QJsonArray problemsToJson(const QList<Problem>& problems, const Design& design,
                          const Catalog& catalog);

} // namespace rackwright
