#pragma once

#include "core/metrics/cost.h"

#include <QJsonObject>

// The `cost` objects of `rackwright evaluate --json`; docs/reference/command-line.md lists the
// keys.

namespace rackwright {

/// Of one service.
QJsonObject costToJson(const CostFigures& figures);
/// Of the design: the same keys, with the inputs, the bill and the idle bandwidth.
QJsonObject costToJson(const Cost& cost, const Economics& economics);

} // namespace rackwright
