#pragma once

#include "app/cli/arguments/command.h"
#include "core/studies/decision/search.h"

namespace rackwright::cli {

struct ChosenStudy {
    Project project;
    qsizetype index = 0;

    const Study& study() const { return project.studies[index]; }
};

/// The study that the operand and --study name, or why there is none.
Expected<ChosenStudy, QString> loadStudy(const Invocation& call);
/// Its stored answer if that is current, and else a new one; or what the brief lacks.
Expected<decision::Decision, QString> decide(const ChosenStudy& chosen);

} // namespace rackwright::cli
