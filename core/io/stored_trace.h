#pragma once

#include "core/base/bad_input.h"
#include "core/base/expected.h"
#include "core/io/rackplan.h"
#include "core/plan/trace.h"

#include <QMap>

namespace rackwright {

StoredTrace storedTrace(const QString& id, const Trace& trace);

/// Checks everything, so that each result keeps every rule of trace.h.
Expected<QMap<QString, Trace>, InputError> tracesFrom(const QList<StoredTrace>& stored);

} // namespace rackwright
