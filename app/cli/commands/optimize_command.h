#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runOptimize(const Invocation& call);

} // namespace rackwright::cli
