#pragma once

#include "core/base/expected.h"
#include "core/plan/design.h"

namespace rackwright::cli {

/// The design with each KEY=VALUE of --set applied to all its services; or what is wrong with one.
/// The last value of a repeated key counts.
Expected<Design, QString> applySettings(Design design, const Catalog& catalog,
                                        const QStringList& assignments);

/// A row of key and meaning for each setting, in the current language.
QList<QStringList> settingsHelp();

} // namespace rackwright::cli
