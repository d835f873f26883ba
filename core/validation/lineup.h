#pragma once

#include "core/design/project.h"
#include "core/studies/compare/comparison.h"

namespace rackwright {

/// With its picks spelt out, in the order in which they are offered, and none that has no racks.
Lineup resolved(Lineup lineup, const Project& project);
/// With the designs of another project, picked while there is room. They take the place of those
/// that came from a file of that name before.
Lineup withGuests(Lineup lineup, const QString& fileName, const Project& other);
/// It may hold no design, or too many.
ComparisonQuestion questionOf(const Lineup& lineup, const Project& project);

} // namespace rackwright
