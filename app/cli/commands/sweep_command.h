#pragma once

#include "app/cli/arguments/command.h"
#include "core/studies/sweep/sweep.h"
#include "core/studies/text/sweep_text.h"

namespace rackwright::cli {

/// Those of --vary, for the question's designs; or what is wrong with them.
std::optional<QString> addSweptInputs(SweepQuestion& question, const QCommandLineParser& options);

/// Says why a swept input has no effect, if it has none.
void printUnusedAxes(const SweepQuestion& question, const SweepText& words, QTextStream& err);

CommandResult runSweep(const Invocation& call);

} // namespace rackwright::cli
