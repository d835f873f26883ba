#pragma once

#include "core/lessons/script.h"

namespace rackwright::lesson {

/// The lesson without its answers: no true choice, reveal, claim or solution, and no design that
/// only those show. Figures of such designs that a text or a goal quotes become numbers. `script`
/// is that of `lesson`.
QJsonObject studentsCopyOf(const QJsonObject& lesson, const Script& script);

} // namespace rackwright::lesson
