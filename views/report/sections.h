#pragma once

#include "core/compare/lineup_text.h"
#include "views/report/elements.h"
#include "views/report/material.h"

// The parts of a report, in the current language. Which elements there are must not depend on it.

namespace rackwright::report {

/// The translation context of the sections.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

Elements summaryOf(const LineupText& words, const Studies& studies, const QString& title,
                   const Options& options);
Elements comparisonOf(const LineupText& words);
/// Its name, as the heading of all that is said about one design.
Element designHeading(const LineupText& words, qsizetype entrant);
Elements designOf(const LineupText& words, qsizetype entrant);
/// Empty unless one of the simulations is of that design. Its first element is its caption.
Elements tailOf(const LineupText& words, qsizetype entrant, const Studies& studies);
Elements sweepOf(SweptOutcome sweep, bool othersAreScaled);
Elements assumptionsOf(const LineupText& words, const QList<MeasuredError>& errors,
                       const Options& options);

} // namespace rackwright::report
