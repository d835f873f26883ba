#pragma once

#include "app/cli/arguments/command.h"

// The commands that share nothing with another. Each is in the file of its name.

namespace rackwright::cli {

CommandResult runCache(const Invocation& call);
CommandResult runCompare(const Invocation& call);
CommandResult runDeploy(const Invocation& call);
/// A floor is painted, so with -o the application must be a QApplication.
CommandResult runHall(const Invocation& call);
CommandResult runInspect(const Invocation& call);
/// A handout is painted, so with -o the application must be a QApplication.
CommandResult runLesson(const Invocation& call);
CommandResult runMark(const Invocation& call); ///< in lesson_command.cpp
CommandResult runLibrary(const Invocation& call);
CommandResult runOptimize(const Invocation& call);
CommandResult runPower(const Invocation& call);
CommandResult runPublished(const Invocation& call);
CommandResult runSimulate(const Invocation& call);
CommandResult runStudy(const Invocation& call);

// In calibration_commands.cpp.
CommandResult runPredict(const Invocation& call);
CommandResult runCalibrate(const Invocation& call);

} // namespace rackwright::cli
