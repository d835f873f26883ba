#pragma once

#include "core/catalog/stored_names.h"
#include "core/compare/lineup_text.h"

namespace rackwright {

/// The names of the designs follow.
inline constexpr auto lineupHeaderStart = "key,label,";

inline constexpr Choices<Footing> footingIds{{Footing::AsBuilt, "as-built"},
                                             {Footing::DrawnPower, "power"},
                                             {Footing::ProvisionedPower, "provisioned-power"},
                                             {Footing::Cost, "cost"},
                                             {Footing::Accelerators, "accelerators"}};

/// The table as it is seen, a column for each design, with every digit. The first column holds the
/// keys of docs/compare.md; scripts rely on them. An unknown is an empty cell.
QString lineupCsv(const LineupText& words, QChar separator = ',');

} // namespace rackwright
