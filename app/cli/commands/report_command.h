#pragma once

#include "app/cli/arguments/command.h"
#include "core/formats/language.h"

namespace rackwright::cli {

/// The value of --lang that only a report and a lesson take.
constexpr QStringView bothLanguages = u"both";
QList<Language> languagesOf(const QCommandLineParser& options);

QList<Option> reportOptions();

/// It paints, so the application must be a QApplication.
CommandResult runReport(const Invocation& call);

} // namespace rackwright::cli
