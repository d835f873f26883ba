#pragma once

#include "app/cli/arguments/command.h"
#include "core/studies/sweep/sweep.h"

namespace rackwright::cli {

/// Those of --vary, for the question's designs; or what is wrong with them.
std::optional<QString> addSweptInputs(SweepQuestion& question, const QCommandLineParser& options);

CommandResult runSweep(const Invocation& call);

} // namespace rackwright::cli
