#pragma once

#include "core/base/expected.h"
#include "core/design/project.h"
#include "core/formats/language.h"

namespace rackwright {

/// What `rackwright [--lang LANGUAGE] [FILE | example:ID]` asks of the window.
struct LaunchRequest {
    QString file;
    std::optional<Design> example;
    std::optional<Project> study; ///< of an example that has one
};

/// Reads arguments that isCommand() turned down. --lang takes effect on `languages` at once, so
/// that a usage error comes in that language.
Expected<LaunchRequest, QString> parseLaunch(const QStringList& arguments, const Catalog& shipped,
                                             LanguageSwitch& languages);

/// Runs a sub-command or the window, and returns the exit code.
int launch(int argc, char** argv);

} // namespace rackwright
