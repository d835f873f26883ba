#pragma once

#include "core/engine/evaluation.h"
#include "core/plan/design.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright {

/// What `rackwright evaluate --json` prints; docs/command-line.md lists the keys. They are the same
/// whether or not the design runs: a figure that is not known is null. Sentences and names are in
/// the current language, and everything else is the same in all.
QJsonObject evaluationToJson(const Evaluation& evaluation, const Design& design,
                             const Catalog& catalog);
QJsonArray problemsToJson(const QList<Problem>& problems, const Design& design,
                          const Catalog& catalog);

} // namespace rackwright
