#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runOptimize(const Invocation& call);

} // namespace rackwright::cli
