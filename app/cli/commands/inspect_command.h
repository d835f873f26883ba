#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runInspect(const Invocation& call);

} // namespace rackwright::cli
