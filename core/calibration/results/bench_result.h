#pragma once

#include "core/calibration/runs/run.h"
#include "core/calibration/runs/run_record.h"

namespace rackwright {

/// One load of a benchmark, as its tool reported it. It holds no key, address or request text.
struct BenchResult {
    /// Where a result departs from the steady load that is predicted.
    enum class Caveat {
        None,
        Burst, ///< all requests were sent at once: they count as users, and TTFT is left out
        Short  ///< so few requests for each user that ramp and drain weigh on the throughput
    };

    QString id;
    QString tool;
    QString modelName; ///< as the server has it; may be empty
    QString chipName;  ///< likewise
    QString date;      ///< ISO 8601; may be empty
    int inputTokens = 0;
    int outputTokens = 0;
    Load load;
    RunFigures measured;
    Caveat caveat = Caveat::None;
    RunRecord stated;         ///< what the file says of the server, as cells of a table of runs
    RunRecord likely;         ///< what it only suggests
    bool countsRanks = false; ///< its devices are those that software sees, and not packages
};

} // namespace rackwright
