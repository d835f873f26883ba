#pragma once

#include "core/studies/decision/text/decision_text.h"

namespace rackwright::decision {

/// What `rackwright study --json` prints. docs/reference/study.md lists the keys; scripts rely on
/// them.
QJsonObject decisionJson(const DecisionText& words);

} // namespace rackwright::decision
