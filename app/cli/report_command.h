#pragma once

#include "app/cli/command.h"

namespace rackwright::cli {

/// The value of --lang that only a report takes.
constexpr QStringView bothLanguages = u"both";

QList<Option> reportOptions();

/// It paints, so the application must be a QApplication.
CommandResult runReport(const Invocation& call);

} // namespace rackwright::cli
