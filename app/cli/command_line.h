#pragma once

#include <QStringList>

class QTextStream;

// `arguments` are the program's, without its own name.

namespace rackwright {

/// False if the arguments are for the window: at most a file, --lang and Qt's own options. A bare
/// word that names no file counts as a command, so that a misspelt one gets a usage error.
bool isCommand(const QStringList& arguments);

/// Needs a QCoreApplication and no display. Returns the exit status: 0 done, 1 the design cannot
/// run, 2 bad input or usage.
int runCommand(const QStringList& arguments, QTextStream& out, QTextStream& err);

} // namespace rackwright
