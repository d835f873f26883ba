#pragma once

#include "app/cli/arguments/command.h"
#include "core/design/design.h"
#include "core/storage/extract.h"

namespace rackwright::cli {

struct ChosenDesign {
    Design design;
    Catalog catalog;
    QList<Design> otherDesigns; ///< of its project
    QMap<QString, Trace> traces;
    QList<QJsonObject> lessons;
    QList<Study> studies;
};

/// The file or the example that an operand names.
Expected<Project, QString> loadProject(const QString& operand, const Invocation& call);

/// The design that a DESIGN operand and --design name, or all those of --all-designs, changed by
/// --trace and every --set; or why not. Warnings about imported models go to stderr.
Expected<QList<ChosenDesign>, QString> loadDesigns(const QString& operand, const Invocation& call);
/// The same for a command that takes one design.
Expected<ChosenDesign, QString> loadDesign(const Invocation& call);

/// To the file that -o names, as made from `subject` in the operand. `sentence` takes the file's
/// name, and comes before the list of what is left out.
std::optional<QString> saveExtract(const Extract& extract, const QString& subject,
                                   const QString& sentence, const Invocation& call);
/// With only what it uses, to the file that -o names. What is left out is named on stderr.
std::optional<QString> saveDesign(const ChosenDesign& chosen, const Invocation& call);

} // namespace rackwright::cli
