#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// Short words for telling services apart, as plain text in the current language.

namespace rackwright {

/// "2. Chat": numbered, because services of one model have the same name until they are given one.
QString numberedServiceName(const Design& design, const Catalog& catalog, Id service);
/// The formats of the weights and the KV cache, and which of them were chosen automatically.
/// `pools` is empty if the service does not run.
QString serviceFormatsText(const Service& service, const QList<PoolResult>& pools);

/// A few words for a table; bottleneckText() has the sentence.
QString bottleneckName(Bottleneck bottleneck);

} // namespace rackwright
