#pragma once

#include "core/base/expected.h"
#include "core/storage/file_kind.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace rackwright::cli {

enum class Status { Done = 0, CannotRun = 1, BadInput = 2 };

/// How a command ended, or the one message that says what is wrong with its input.
using CommandResult = Expected<Status, QString>;

struct Invocation {
    QStringList operands; ///< as many as the command takes
    const QCommandLineParser& options;
    QTextStream& out;
    QTextStream& err;
    bool simulates = false; ///< it runs the design's scenario, or saves it for a later run
};

struct Option {
    QStringList names;
    QString valueName; ///< empty for a switch
    QString summary;
    bool namesInput = false; ///< its value is a file that is read
};

struct OutputOption {
    FileKind kind;
    QStringList suffixes; ///< of which its name must have one; empty if any will do
};

struct Command {
    QString name;
    QString synopsis; ///< what follows the name
    QString summary;
    int operands = 0;    ///< the least, if the synopsis has "..."
    QStringList options; ///< the last name of each that it takes, besides lang, help and version
    CommandResult (*run)(const Invocation&) = nullptr;
    /// The options that name a file to write. They are not listed in `options`.
    QMap<QString, OutputOption> outputs;
};

/// Both tables are in the current language and in the order of the help.
QList<Command> commands();
QList<Option> options();

} // namespace rackwright::cli
