#pragma once

#include "core/base/expected.h"
#include "core/lessons/figures.h"
#include "core/lessons/lesson.h"

namespace rackwright::lesson {

using Subjects = QMap<QString, Subject>;

/// Builds and evaluates the design of every case, by id; or says which cannot be built, and why.
Expected<Subjects, QString> subjectsOf(const Lesson& lesson, const Catalog& catalog,
                                       const JobControl& control);

} // namespace rackwright::lesson
