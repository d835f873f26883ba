#pragma once

#include "core/design/project.h"
#include "core/storage/project_items.h"

// A project may hold the work of several customers. What leaves it takes along only what it uses.
namespace rackwright {

struct Extract {
    Project project;
    ProjectItems leftOut;
};

/// One design, with the trace that it replays and the catalog entries that it runs on. `known` is
/// the shipped catalog, with the user's library if the project has been given its entries.
Extract extractDesign(const Project& project, qsizetype index, const Catalog& known);

/// One study, with `found` as its first designs, and then the designs that are its candidates.
Extract extractStudy(const Project& project, qsizetype index, const QList<Design>& found,
                     const Catalog& known);

/// Every design, study and lesson, without what none of them uses.
Extract withoutUnused(const Project& project, const Catalog& known);

/// Without the prices and pinned layouts of hardware that it does not have, and without the id of a
/// trace that it does not replay. Its results are the same. Names what it drops in `leftOut`.
Design withoutLeftovers(Design design, const Catalog& catalog, ProjectItems& leftOut);

} // namespace rackwright
