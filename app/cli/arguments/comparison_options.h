#pragma once

#include "app/cli/arguments/design_operand.h"
#include "core/studies/compare/comparison_text.h"

// What `compare` and `report` have in common.

namespace rackwright::cli {

Expected<QList<ChosenDesign>, QString> comparedDesigns(const Invocation& call);

Expected<ComparisonQuestion, QString> comparisonQuestionOf(const QList<ChosenDesign>& designs,
                                                           const QCommandLineParser& options);

/// What cannot run, what is not like for like, and what was left out.
void printComparisonNotes(const ComparisonText& words, const QList<ChosenDesign>& designs,
                          const Invocation& call);

} // namespace rackwright::cli
