#pragma once

#include "core/engine/evaluation.h"
#include "core/plan/design.h"

namespace rackwright {

/// A service's operating point and curve as a table with a header row, quoted as in RFC 4180.
/// The columns are listed in docs/results.md; scripts rely on their names. An unknown is an empty
/// cell. `result` must belong to a service of `design` that runs.
QString curveCsv(const Design& design, const Catalog& catalog, const ServiceResult& result,
                 QChar separator = ',');

/// Where a running service's time and memory go, one value a row, with the columns of
/// docs/results.md.
QString explanationCsv(const ServiceResult& result, QChar separator = ',');

/// The operating point of each service, and their total, with the columns of docs/results.md.
QString servicesCsv(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    QChar separator = ',');

/// A cell of text, quoted where it has to be, that a spreadsheet will not run as a formula.
QString csvText(QString text);

} // namespace rackwright
