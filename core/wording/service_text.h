#pragma once

#include "core/engine/evaluation.h"
#include "core/plan/design.h"

// Short words for telling services apart, as plain text in the current language.

namespace rackwright {

/// "2. Chat": numbered, because services of one model have the same name until they are given one.
QString numberedServiceName(const Design& design, const Catalog& catalog, Id service);
QString priorityName(Priority priority);
/// A few words for a table; bottleneckText() has the sentence.
QString bottleneckName(Bottleneck bottleneck);

} // namespace rackwright
