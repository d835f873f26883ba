#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runSimulate(const Invocation& call);

} // namespace rackwright::cli
