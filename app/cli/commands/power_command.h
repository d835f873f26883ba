#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runPower(const Invocation& call);

} // namespace rackwright::cli
