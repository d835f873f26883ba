#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runPower(const Invocation& call);

} // namespace rackwright::cli
