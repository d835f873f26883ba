#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// An input that is given has an effect, or one of these problems says why not. An input counts as
// given if it differs from its default, or if its key is among `givenKeys`. A limit that is not
// reached is in force, and is no problem.
namespace rackwright {

/// Those that the design alone decides.
QList<Problem> unusedInputs(const Design& design, const Catalog& catalog,
                            const QStringList& givenKeys = {});

/// Those that depend on the layouts that were chosen. The design must run.
QList<Problem> inputsUnusedByLayouts(const Design& design, const Catalog& catalog,
                                     const Evaluation& evaluation);

/// Those of the scenario, which only a simulation reads. `wasThrottled` is true if a clock fell in
/// it, or if that is not known.
QList<Problem> unusedScenarioInputs(const Design& design, bool wasThrottled,
                                    const QStringList& givenKeys = {});

} // namespace rackwright
