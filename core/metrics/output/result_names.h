#pragma once

#include "core/engine/results/evaluation.h"

// What JSON and CSV output call the engine's codes. Scripts rely on these: never rename one.

namespace rackwright {

QString storedName(ProblemCode code);
QString storedName(Severity severity);
QString storedName(Bottleneck bottleneck);
QString storedName(Confidence confidence);
QString storedName(LimitKind kind);

} // namespace rackwright
