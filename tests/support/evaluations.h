#pragma once

#include "core/design/edits/edits.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/studies/optimiser/recipe.h"
#include "tests/support/designs.h"

namespace rackwright::test {

inline Evaluation evaluated(const Design& design)
{
    return evaluate(design, catalog());
}

/// The design must run.
inline OperatingPoint pointOf(const Design& design, const Catalog& entries = catalog())
{
    const Evaluation evaluation = evaluate(design, entries);
    if (!evaluation.runs())
        qFatal("%s", qUtf8Printable(problemText(evaluation.problems.first(), design, entries)));
    return *evaluation.total;
}

inline std::optional<Problem> problemOf(const Evaluation& evaluation, ProblemCode code)
{
    const auto found = std::ranges::find(evaluation.problems, code, &Problem::code);
    return found == evaluation.problems.end() ? std::nullopt : std::optional(*found);
}

/// True if the design has the problem, and runs without it once its fix is applied.
inline bool isClearedByFix(const Design& design, ProblemCode code)
{
    const std::optional<Problem> problem = problemOf(evaluated(design), code);
    if (!problem || !problem->fix)
        return false;
    const EditResult fixed = applyFix(design, catalog(), *problem->fix);
    if (!fixed)
        return false;
    const Evaluation after = evaluated(fixed->design);
    return after.runs() && !problemOf(after, code);
}

/// Pins the layouts that the search chooses for the design as it is.
inline Design withLayoutsPinned(const Design& design)
{
    return rackwright::withLayoutsPinned(design, evaluated(design));
}

inline Design withUsers(Design design, int users)
{
    design.services.first().load = {LoadKind::Users, users};
    return design;
}

} // namespace rackwright::test
