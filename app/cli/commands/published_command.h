#pragma once

#include "app/cli/arguments/command.h"

namespace rackwright::cli {

CommandResult runPublished(const Invocation& call);

} // namespace rackwright::cli
