#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runCache(const Invocation& call);

} // namespace rackwright::cli
