#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// A service's operating point and curve as a table with a header row, quoted as in RFC 4180.
/// The columns are listed in docs/reference/results.md; scripts rely on their names. An unknown is
/// an empty cell. `result` must belong to a service of `design` that runs.
QString curveCsv(const Design& design, const Catalog& catalog, const ServiceResult& result,
                 QChar separator = ',');

/// Where a running service's time and memory go, one value a row, with the columns of
/// docs/reference/results.md.
QString explanationCsv(const ServiceResult& result, QChar separator = ',');

/// The operating point of each service, and their total, with the columns of
/// docs/reference/results.md.
QString servicesCsv(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    QChar separator = ',');

} // namespace rackwright
