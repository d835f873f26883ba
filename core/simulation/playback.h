#pragma once

#include "core/simulation/workers/recording.h"

#include <array>
#include <memory>
#include <span>

namespace rackwright {

/// Which request is followed.
enum class Followed { Typical, Slowest, Hit, Miss };

/// One service of a recording, at any time in it.
class Playback {
public:
    /// A stretch of a request's life.
    struct Stretch {
        Leg leg = Leg::Lookup;
        double fromS = 0;
        double toS = 0;
        int worker = -1;
    };

    /// A request on a watched worker.
    struct Dot {
        int request = 0; ///< index in Recording::requests
        Leg leg = Leg::Lookup;
        double progress = 0; ///< through its leg, in time
        int worker = -1;
        int before = -1; ///< the worker that its KV comes from
        bool isHit = false;
    };

    struct State {
        std::array<int, legCount> counts{}; ///< of all the service's requests
        std::vector<Dot> dots;              ///< one in requestsPerDot(), and last the followed one
        std::optional<double> hitRate;      ///< of the prompt tokens of those in the system
    };

    Playback(std::shared_ptr<const Recording> recording, int service, Followed which);

    const Recording& recording() const { return *m_recording; }
    /// Its watched workers of that role, and the number of all.
    const QList<int>& lanes(Role role) const { return m_lanes[qToUnderlying(role)]; }
    int workers(Role role) const { return m_workers[qToUnderlying(role)]; }
    int requestsPerDot() const { return m_requestsPerDot; }

    State at(double timeS) const;
    /// Those that overlap that time.
    std::span<const RecordedStep> steps(int worker, double fromS, double toS) const;
    /// The worker's last one that has begun; null if there is none.
    const RecordedStep* lastStep(int worker, double timeS) const;

    /// Null if no request of the kind began and finished on watched workers.
    const RecordedRequest* followed() const;
    const QList<Stretch>& journey() const { return m_journey; }
    /// Its arrival, or 0 without one.
    double originS() const { return m_journey.isEmpty() ? 0 : m_journey.first().fromS; }
    /// From its arrival.
    std::optional<double> ttftS() const;
    /// The tokens of its answer so far. They come at the ends of its worker's steps.
    int tokensAt(double timeS) const;
    /// The time of the next thing that happens to it, or to the first worker.
    double nextEventS(double timeS) const;

private:
    bool isWatched(int worker) const
    {
        return worker >= 0 && m_recording->workers[worker].isWatched;
    }
    void follow(Followed which);

    std::shared_ptr<const Recording> m_recording;
    int m_service;
    std::array<QList<int>, 4> m_lanes;
    std::array<int, 4> m_workers{};
    int m_requestsPerDot = 1;
    int m_followed = -1;
    QList<Stretch> m_journey;
};

} // namespace rackwright
