#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright {

/// What `rackwright evaluate --json` prints; docs/reference/command-line.md lists the keys. They
/// are the same whether or not the design runs: a figure that is not known is null. Sentences and
/// names are in the current language, and everything else is the same in all.
QJsonObject evaluationToJson(const Evaluation& evaluation, const Design& design,
                             const Catalog& catalog);
QJsonArray problemsToJson(const QList<Problem>& problems, const Design& design,
                          const Catalog& catalog);

} // namespace rackwright
