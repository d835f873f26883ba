#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runLibrary(const Invocation& call);

} // namespace rackwright::cli
