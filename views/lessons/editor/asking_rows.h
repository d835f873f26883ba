#pragma once

#include "views/lessons/editor/step_rows.h"

namespace rackwright::lesson {

/// The prediction, question or task that a step sets.
void describeAsking(Form& form, const StepRows& rows);

} // namespace rackwright::lesson
