#pragma once

#include "views/lessons/editor/step_rows.h"

namespace rackwright::lesson {

/// What a scene shows, and of which designs. `part` finds it in a step, and `key` begins the names
/// of its rows.
void describePicture(Form& form, const StepRows& rows, const QString& key,
                     const std::function<Json(const Json& step)>& part);

} // namespace rackwright::lesson
