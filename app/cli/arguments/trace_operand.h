#pragma once

#include "app/cli/arguments/design_operand.h"
#include "core/traces/import/trace_import.h"

namespace rackwright::cli {

/// The options that say how to read a trace.
QList<Option> traceOptions();
QStringList traceOptionNames();

/// The trace in a file, read as those options say; or why not, with the option that would help.
Expected<ImportedTrace, QString> loadTrace(const QString& path, const QCommandLineParser& options);

/// Makes the design replay the file of --trace, if that is given. Skipped rows go to stderr.
std::optional<QString> applyTrace(ChosenDesign& chosen, const Invocation& call);

} // namespace rackwright::cli
