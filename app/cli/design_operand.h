#pragma once

#include "core/base/expected.h"
#include "core/plan/design.h"

class QCommandLineParser;

namespace rackwright::cli {

struct ChosenDesign {
    Design design;
    Catalog catalog;
    qsizetype designsInFile = 1;
};

/// The design that a DESIGN operand and --design name, changed by every --set; or why not.
Expected<ChosenDesign, QString> loadDesign(const QString& operand,
                                           const QCommandLineParser& options);

} // namespace rackwright::cli
