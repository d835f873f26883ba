#pragma once

#include "core/base/expected.h"
#include "core/design/trace.h"
#include "core/formats/input_error.h"
#include "core/storage/rackplan.h"

#include <QMap>

namespace rackwright {

StoredTrace storedTrace(const QString& id, const Trace& trace);

/// Checks everything, so that each result keeps every rule of trace.h.
Expected<QMap<QString, Trace>, InputError> tracesFrom(const QList<StoredTrace>& stored);

} // namespace rackwright
