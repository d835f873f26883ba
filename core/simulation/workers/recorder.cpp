#include "core/simulation/workers/recorder.h"

#include <map>

namespace rackwright {

Recorder::Recorder(const PlacedDeployment& placement, const Fleet& fleet, double durationS)
    : m_placement(placement)
{
    constexpr int mostWatched = 8;
    constexpr int powerIntervals = 600;
    m_recording.durationS = durationS;
    m_recording.powerIntervalS = durationS / powerIntervals;
    std::map<std::pair<int, Role>, int> seen;
    for (const FleetWorker& worker : fleet)
        m_recording.workers.push_back({placement.services()[worker.service].service, worker.role(),
                                       seen[{worker.service, worker.role()}]++ < mostWatched});
}

void Recorder::note(double nowS, int slot, const Request& request, Leg leg)
{
    m_live.resize(std::max<size_t>(m_live.size(), slot + 1));
    RecordedRequest& live = m_live[slot];
    if (live.changes.empty())
        live = {m_placement.services()[request.service].service, request.inputTokens, 0,
                request.outputTokens};
    else if (live.changes.back().leg == leg && live.changes.back().worker < 0)
        return void(live.changes.back().worker = request.worker);
    live.changes.push_back({nowS, leg, request.worker});
}

void Recorder::noteEnd(double nowS, int slot, bool hasFinished)
{
    RecordedRequest ended = std::exchange(m_live[slot], {});
    ended.endS = nowS;
    ended.hasFinished = hasFinished;
    if (nowS >= 0)
        m_recording.requests.push_back(std::move(ended));
}

void Recorder::noteStep(double nowS, int index, const FleetWorker& worker)
{
    RecordedWorker& own = m_recording.workers[index];
    if (!own.isWatched || worker.stepEndS < 0)
        return;
    const StepLoad& prompts = worker.step->prompts;
    own.steps.push_back(
        {nowS, worker.stepEndS, static_cast<float>(worker.step->sequences),
         static_cast<float>(prompts.prompts * prompts.promptTokens * prompts.promptEvenness),
         static_cast<float>(worker.batcher.usedBytes() / worker.batcher.roomBytes())});
    ++m_steps;
}

/// A change of its cap may have moved the end.
void Recorder::noteStepEnd(double nowS, int worker)
{
    if (std::vector<RecordedStep>& steps = m_recording.workers[worker].steps; !steps.empty())
        steps.back().endS = nowS;
}

void Recorder::notePower(double nowS, double joules, double drawnW, double budgetW)
{
    const double intervalS = m_recording.powerIntervalS;
    for (;;) {
        const double edgeS =
            m_joules ? intervalS * static_cast<double>(m_recording.power.size() + 1) : 0;
        if (edgeS > std::min(nowS, m_recording.durationS + intervalS / 2))
            return;
        const double atEdge = joules - drawnW * (nowS - edgeS);
        if (const std::optional<double> before = std::exchange(m_joules, atEdge))
            m_recording.power.push_back({static_cast<float>((atEdge - *before) / intervalS),
                                         std::isfinite(budgetW)
                                             ? std::optional(static_cast<float>(budgetW))
                                             : std::nullopt});
    }
}

bool Recorder::isFull(double nowS) const
{
    constexpr size_t mostRequests = 200'000;
    constexpr size_t mostSteps = 2'000'000;
    return nowS > m_recording.durationS || m_recording.requests.size() >= mostRequests ||
           m_steps >= mostSteps;
}

Recording Recorder::finish(double nowS) &&
{
    std::vector<RecordedRequest>& requests = m_recording.requests;
    std::ranges::copy_if(m_live, std::back_inserter(requests),
                         [](const RecordedRequest& each) { return !each.changes.empty(); });
    std::ranges::stable_sort(requests, {},
                             [](const RecordedRequest& each) { return each.changes.front().atS; });
    m_recording.durationS = std::clamp(nowS, 0.0, m_recording.durationS);
    return std::move(m_recording);
}

} // namespace rackwright
