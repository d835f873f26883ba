#pragma once

#include "core/calibration/runs/run.h"
#include "core/catalog/catalog.h"

// What is doubtful in a run that can be read.
namespace rackwright {

enum class RunWarning {
    Contradictory, ///< its TTFT, TPOT and throughput cannot all be right
    Overloaded,    ///< it was served well under its offered rate, so its TTFT is a queue
    WrongUnit,     ///< its TPOT is so long that it must be in milliseconds
    CannotDraft,   ///< it used speculation that the model here has no module for
    UnusedDrafts,
    UnusedWorkers,
    UnusedConcurrency,
    OtherSetup,
    MedianLengths ///< they stand in for the means, which a long tail makes larger
};

QList<RunWarning> warningsOf(const Run& run, const Catalog& catalog);

/// The runs without the measurements that their warnings put in doubt. A fit sees only these.
QList<Run> withSoundFigures(QList<Run> runs, const Catalog& catalog);

/// As the `warnings` column of a predicted table has it.
QString storedName(RunWarning warning);

/// The cause, with the run's own figures, and what follows from it; in the current language.
QString warningText(RunWarning warning, const Run& run);

} // namespace rackwright
