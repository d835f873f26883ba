#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runSweep(const Invocation& call);

} // namespace rackwright::cli
