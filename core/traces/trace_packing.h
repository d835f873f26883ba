#pragma once

#include "core/design/trace.h"

#include <QByteArray>

#include <optional>

// A trace's requests, blocks and turns in a few bytes each. docs/reference/files.md gives the
// layout.

namespace rackwright {

QByteArray packedRequests(const Trace& trace);

/// A trace with only its lists set. Absent unless they keep every rule of trace.h and the limits of
/// an import.
std::optional<Trace> unpackedRequests(QByteArrayView bytes);

} // namespace rackwright
