#pragma once

#include "core/lessons/lesson.h"
#include "core/studies/sweep/sweep.h"

namespace rackwright::lesson {

/// In which `changed` differs from `start`, other than the `allowed`. Names and notes do not count.
QList<Area> changedAreas(const Variant& start, const Variant& changed, const QList<Area>& allowed);

/// In lower case and the current language, as a list for a sentence.
QString areasText(const QList<Area>& areas);

} // namespace rackwright::lesson
