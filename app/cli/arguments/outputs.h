#pragma once

#include "app/cli/arguments/command.h"
#include "core/storage/output_guard.h"

// Whether a command may write its files. Each function returns why not, if it may not.
namespace rackwright::cli {

/// For all of a command's outputs, before it runs, so that none is written if one is refused.
std::optional<QString> checkOutputs(const Command& command, const Invocation& call);

/// For one of them, once what it will hold is known.
std::optional<QString> checkOutput(const Output& output, const Invocation& call);

/// A design is saved in the format that the name asks for.
FileKind designFileKind(const QString& path);

} // namespace rackwright::cli
