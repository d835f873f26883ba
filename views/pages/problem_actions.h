#pragma once

#include "core/design/design.h"
#include "core/engine/results/problem.h"

#include <QIcon>

// What the list of problems and the results' notice have in common.

namespace rackwright {

class Document;

/// Applies a fix from the document's outcome as one undo step, and returns what to tell the user.
/// Does nothing once the design has moved on from that outcome, as after a double click.
QString carryOutFix(Document& document, const Fix& fix);

QIcon severityIcon(Severity severity);

/// False for a design that has not been begun, whose lack of hardware is no fault to report.
bool hasRacks(const Design& design);

} // namespace rackwright
