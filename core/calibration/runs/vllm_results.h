#pragma once

#include "core/calibration/runs/run.h"
#include "core/calibration/runs/run_record.h"

// The JSON that `vllm bench serve --save-result` writes. It records the load and the speed, but
// nothing of the server.

namespace rackwright {

struct VllmResult {
    /// Where a result departs from the steady load that is predicted.
    enum class Caveat {
        None,
        Burst, ///< all requests were sent at once: they count as users, and TTFT is left out
        Short  ///< so few requests for each user that ramp and drain weigh on the throughput
    };

    QString id;
    QString modelId; ///< as the server names it; may be empty
    QString date;    ///< ISO 8601; may be empty
    int inputTokens = 0;
    int outputTokens = 0;
    Load load;
    RunFigures measured;
    Caveat caveat = Caveat::None;
};

struct VllmResults {
    QList<VllmResult> results;  ///< never empty
    QList<InputError> unusable; ///< why each of the others is left out
};

/// Whether the text begins as JSON does, in any encoding.
bool looksLikeJson(const QByteArray& bytes);

/// Reads one object, a list, or objects one after another. Ids are made from `name`.
Expected<VllmResults, InputError> parseVllmResults(const QByteArray& bytes, const QString& name);

} // namespace rackwright
