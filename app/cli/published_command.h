#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

CommandResult runPublished(const Invocation& call);

} // namespace rackwright::cli
