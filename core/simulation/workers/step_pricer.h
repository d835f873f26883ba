#pragma once

#include "core/engine/step/worker_class.h"

namespace rackwright {

/// What a worker has put into one step.
struct StepContent {
    double sequences = 0;
    double contextTokens = 0; ///< of each, were every group as full as the fullest
    StepLoad prompts;         ///< as StepModel takes them; no sequences
    double stallS = 0;        ///< spent waiting for the prefixes of those
};

struct StepPrice {
    double seconds = 0;       ///< until the worker can begin another
    double decodeStepS = 0;   ///< of the decoding alone
    double promptsLaterS = 0; ///< from then until its prompts leave the last pipeline stage
    double level = 1;
    Draw draw;
    double demand = 0; ///< the draw while busy that it would have had at full speed
};

/// Prices steps as the steady-state engine does, for one worker.
class StepPricer {
public:
    explicit StepPricer(const WorkerClass& workers) : m_workers(&workers) {}

    /// At the highest clock at which the draw while busy is within `capShare`.
    StepPrice price(const StepContent& content, double capShare);

private:
    StepPrice at(const StepContent& content, Throttle throttle) const;

    const WorkerClass* m_workers;
    StepContent m_lastContent;
    double m_lastCap = 0;
    double m_lastLevel = 1; ///< of the last step that was slowed
    StepPrice m_lastPrice;
};

} // namespace rackwright
