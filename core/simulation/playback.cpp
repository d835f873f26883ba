#include "core/simulation/playback.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

/// That of its first token, or of its end if it only prefills.
double firstTokenS(const RecordedRequest& request)
{
    const auto decode =
        std::ranges::find(request.changes, Leg::Decode, &RecordedRequest::Change::leg);
    return (decode == request.changes.end() ? request.endS : decode->atS) -
           request.changes.front().atS;
}

/// A common system prompt alone makes no hit.
bool isHit(const RecordedRequest& request)
{
    return 4 * request.cachedTokens > request.inputTokens;
}

} // namespace

Playback::Playback(std::shared_ptr<const Recording> recording, int service, Followed which)
    : m_recording(std::move(recording)), m_service(service)
{
    constexpr double mostDots = 260;
    for (int index = 0; const RecordedWorker& worker : m_recording->workers) {
        if (worker.service == service && worker.isWatched)
            m_lanes[qToUnderlying(worker.role)].append(index);
        m_workers[qToUnderlying(worker.role)] += worker.service == service ? 1 : 0;
        ++index;
    }
    size_t most = 0;
    for (const double share : {0.1, 0.5, 0.9})
        most = std::max(most, at(share * m_recording->durationS).dots.size());
    m_requestsPerDot =
        std::max(1, static_cast<int>(std::ceil(static_cast<double>(most) / mostDots)));
    follow(which);
}

void Playback::follow(Followed which)
{
    const std::vector<RecordedRequest>& requests = m_recording->requests;
    std::vector<int> all;
    for (int index = 0; index < std::ssize(requests); ++index)
        if (const RecordedRequest& each = requests[index];
            each.service == m_service && each.hasFinished && each.changes.front().atS >= 0 &&
            (which < Followed::Hit || isHit(each) == (which == Followed::Hit)) &&
            std::ranges::all_of(each.changes, [this](const auto& it) {
                return it.worker < 0 || isWatched(it.worker);
            }))
            all.push_back(index);
    if (all.empty())
        return;

    const auto figuresOf = [&](int index) {
        const RecordedRequest& it = requests[index];
        return std::array{firstTokenS(it),
                          (it.endS - it.changes.front().atS - firstTokenS(it)) / it.outputTokens,
                          1.0 * it.inputTokens, 1.0 * it.outputTokens};
    };
    std::array<double, 4> medians{};
    for (size_t figure = 0; figure < medians.size(); ++figure) {
        std::vector<int> sorted = all;
        const auto middle = sorted.begin() + std::ssize(sorted) / 2;
        std::ranges::nth_element(sorted, middle, {},
                                 [&](int index) { return figuresOf(index)[figure]; });
        medians[figure] = figuresOf(*middle)[figure];
    }
    // Among like ones an early one is taken, so that most of the recording lies ahead.
    m_followed = std::ranges::min(all, {}, [&](int index) {
        const std::array figures = figuresOf(index);
        double distance = 0.3 * requests[index].changes.front().atS / m_recording->durationS;
        for (size_t figure = 0; figure < medians.size(); ++figure)
            distance +=
                std::abs(figures[figure] - medians[figure]) / std::max(medians[figure], 1e-9);
        return which == Followed::Slowest ? -figures.front() : distance;
    });

    const RecordedRequest& it = requests[m_followed];
    for (const RecordedRequest::Change& change : it.changes) {
        if (!m_journey.isEmpty())
            m_journey.last().toS = change.atS;
        m_journey.append({change.leg, change.atS, it.endS, change.worker});
    }
}

const RecordedRequest* Playback::followed() const
{
    return m_followed < 0 ? nullptr : &m_recording->requests[m_followed];
}

std::optional<double> Playback::ttftS() const
{
    return followed() ? std::optional(firstTokenS(*followed())) : std::nullopt;
}

Playback::State Playback::at(double timeS) const
{
    State state;
    std::vector<Dot> own;
    double tokens = 0;
    double cached = 0;
    for (int index = 0; index < std::ssize(m_recording->requests); ++index) {
        const RecordedRequest& it = m_recording->requests[index];
        if (it.endS <= timeS || it.service != m_service)
            continue;
        const auto next =
            std::ranges::upper_bound(it.changes, timeS, {}, &RecordedRequest::Change::atS);
        if (next == it.changes.begin())
            break;
        const auto now = std::prev(next);
        ++state.counts[qToUnderlying(now->leg)];
        tokens += it.inputTokens;
        cached += it.cachedTokens;
        if ((index % m_requestsPerDot != 0 && index != m_followed) ||
            (now->worker >= 0 && !isWatched(now->worker)))
            continue;
        // One that outlasts the recording goes at the pace of the followed one, or stands still.
        double endS = next == it.changes.end() ? it.endS : next->atS;
        if (std::isinf(endS) && now->leg == Leg::Decode && followed())
            endS = now->atS + (m_journey.last().toS - m_journey.last().fromS) * it.outputTokens /
                                  followed()->outputTokens;
        (index == m_followed ? own : state.dots).emplace_back() = {
            index,
            now->leg,
            std::min(1.0, (timeS - now->atS) / (endS - now->atS)),
            now->worker,
            now == it.changes.begin() ? -1 : std::prev(now)->worker,
            isHit(it)};
    }
    state.dots.insert(state.dots.end(), own.begin(), own.end());
    if (tokens > 0)
        state.hitRate = cached / tokens;
    return state;
}

std::span<const RecordedStep> Playback::steps(int worker, double fromS, double toS) const
{
    const std::vector<RecordedStep>& all = m_recording->workers[worker].steps;
    const auto first = std::ranges::upper_bound(all, fromS, {}, &RecordedStep::endS);
    return {first, std::max(first, std::ranges::upper_bound(all, toS, {}, &RecordedStep::startS))};
}

const RecordedStep* Playback::lastStep(int worker, double timeS) const
{
    const std::span<const RecordedStep> begun = steps(worker, -INFINITY, timeS);
    return begun.empty() ? nullptr : &begun.back();
}

int Playback::tokensAt(double timeS) const
{
    qsizetype all = 0;
    qsizetype done = 0;
    bool hasBegun = false;
    for (const Stretch& stretch : m_journey) {
        if (stretch.leg != Leg::Decode)
            continue;
        hasBegun = hasBegun || timeS >= stretch.fromS;
        for (const RecordedStep& step : steps(stretch.worker, stretch.fromS, stretch.toS))
            if (step.startS >= stretch.fromS && step.endS <= stretch.toS) {
                ++all;
                done += step.endS <= timeS ? 1 : 0;
            }
    }
    if (!hasBegun)
        return 0;
    return static_cast<int>(all == 0 ? 1 : 1 + (followed()->outputTokens - 1) * done / all);
}

double Playback::nextEventS(double timeS) const
{
    const auto ahead = std::ranges::upper_bound(m_journey, timeS, {}, &Stretch::toS);
    const bool isFollowing = ahead != m_journey.end();
    if (isFollowing && ahead->fromS > timeS)
        return ahead->fromS;
    const double endS = isFollowing ? ahead->toS : m_recording->durationS;
    const int worker =
        !isFollowing ? (lanes(Role::Both) + lanes(Role::Decode) + lanes(Role::Prefill)).value(0, -1)
        : ahead->leg == Leg::Prefill || ahead->leg == Leg::Decode ? ahead->worker
                                                                  : -1;
    const std::span<const RecordedStep> coming =
        worker < 0 ? std::span<const RecordedStep>() : steps(worker, timeS, endS);
    return coming.empty() ? endS : std::min(endS, coming.front().endS);
}

} // namespace rackwright
