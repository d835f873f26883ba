#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

/// A handout is painted, so with -o the application must be a QApplication.
CommandResult runLesson(const Invocation& call);

} // namespace rackwright::cli
