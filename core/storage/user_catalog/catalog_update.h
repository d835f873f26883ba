#pragma once

#include "core/base/expected.h"
#include "core/design/project.h"

// A project keeps the entries that it was saved with. These offer it the present ones.

namespace rackwright::library {

/// In the current language.
struct Difference {
    QString label;
    QString before;
    QString after;
};

struct Update {
    QString name;
    QList<Difference> differences;
    Catalog entry; ///< holds just the new one
};

/// One for each entry of `own` that has other values in `present`, which is `shipped` with the
/// user's library. Figures that were typed over shipped ones stay, and wording is no difference.
QList<Update> updatesFor(const Catalog& own, const Catalog& present, const Catalog& shipped);

/// The error says which design could not be kept, and why.
Expected<Project, QString> withUpdates(Project project, const QList<Update>& updates);
/// Why one of its designs breaks a rule of its catalog; empty if none does.
QString conflictIn(const Project& project);

} // namespace rackwright::library
