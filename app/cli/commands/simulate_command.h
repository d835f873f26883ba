#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runSimulate(const Invocation& call);

} // namespace rackwright::cli
