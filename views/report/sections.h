#pragma once

#include "core/studies/compare/comparison_text.h"
#include "core/studies/decision/text/decision_text.h"
#include "views/report/elements.h"
#include "views/report/report.h"

// The parts of a report, in the current language. Which elements there are must not depend on it.

namespace rackwright::report {

/// The logo, the title, who it is by and for, and the author's summary.
Elements headOf(const QString& title, const Options& options, QDate date);

/// The rest of a decision's first page.
Elements decisionOf(const decision::DecisionText& words);
Elements candidatesOf(const decision::DecisionText& words);
Elements swaysOf(const decision::DecisionText& words);

Elements summaryOf(const ComparisonText& words, const Studies& studies);
Elements comparisonOf(const ComparisonText& words);
/// Its name, as the heading of all that is said about one design.
Element designHeading(const ComparisonText& words, qsizetype entry);
Elements designOf(const ComparisonText& words, qsizetype entry);
/// The floor, what follows from it, and the bill of materials. Empty without racks.
Elements hallOf(const ComparisonText& designs, qsizetype index);
/// Empty unless one of the simulations is of that design. Its first element is its caption.
Elements tailOf(const ComparisonText& words, qsizetype entry, const Studies& studies);
Elements sweepOf(SweptOutcome sweep, bool othersAreScaled);
Elements assumptionsOf(const ComparisonText& words, const QList<MeasuredError>& errors,
                       const Options& options);

} // namespace rackwright::report
