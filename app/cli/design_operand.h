#pragma once

#include "app/cli/command.h"
#include "core/plan/design.h"

namespace rackwright::cli {

struct ChosenDesign {
    Design design;
    Catalog catalog;
    qsizetype designsInFile = 1;
    QMap<QString, Trace> traces;
    QList<QJsonObject> lessons;
};

/// The design that a DESIGN operand and --design name, changed by --trace and every --set; or why
/// not. Warnings about its imported models go to stderr.
Expected<ChosenDesign, QString> loadDesign(const QString& operand, const Invocation& call);

/// The same for every design of a project.
Expected<QList<ChosenDesign>, QString> loadAllDesigns(const QString& operand,
                                                      const Invocation& call);

/// To the file that -o names. It refuses to save over the other designs of the first operand.
std::optional<QString> saveDesign(const ChosenDesign& chosen, const Invocation& call);

} // namespace rackwright::cli
