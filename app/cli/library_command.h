#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runLibrary(const Invocation& call);

} // namespace rackwright::cli
