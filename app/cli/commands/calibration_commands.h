#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runPredict(const Invocation& call);
CommandResult runCalibrate(const Invocation& call);

} // namespace rackwright::cli
