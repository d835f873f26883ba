#pragma once

#include "core/simulation/workers/prefix_cache.h"
#include "core/simulation/workers/recorder.h"
#include "core/simulation/workers/router.h"
#include "core/simulation/workers/stepper.h"

#include <functional>

namespace rackwright {

/// What all services of one simulation share.
struct SimulatedSite {
    const PlacedDeployment& placement;
    int parts;
    int copyParts; ///< SiteParts::ofCopies
    EventQueue& events;
    Requests& requests;
    Fleet& fleet;
    Stepper& stepper;
    QList<RequestRecord>& records;
    Recorder* recorder = nullptr;
};

/// Takes the requests of one service from their arrival to their last token: routing, cache read,
/// prefill, hand-over, KV transfer and decode.
class Server {
public:
    /// `left` is called once for each request, when its client has an answer, is refused or gives
    /// up.
    Server(const SimulatedSite& site, int service, const ServiceState& planned,
           const ServiceState& saturated, const Trace* trace,
           std::function<void(const Request&, RequestStatus)> left);

    void accept(int slot);
    /// Puts a conversation into the cache, as if its last prompt had just been computed.
    void remember(int conversation, int tokens);
    /// One about a request or a worker of this service, and not void.
    void handle(const Event& event);
    /// The worker has gone down or come up. Requests that it had start again elsewhere.
    void followWorker(int worker);

    PrefixCache& cache() { return m_cache; }
    Totals totals() const;
    double waiting() const { return gauge(Request::Stage::Waiting).value(); }
    bool isOpen() const { return m_router.isOpenApart() || m_router.isOpen(Role::Both); }
    double kvUse() const;
    qint64 preemptions() const { return m_preemptions; }
    qint64 interruptions() const { return m_interruptions; }

private:
    struct Waiter {
        int slot;
        quint32 epoch;
    };
    /// What the router weighs, for a class of workers that prefill.
    struct RoutingTimes {
        double coldPromptS = 0; ///< one of the mean length
        double loadS = 0;       ///< what each unit of the worker's load costs a request
        /// Work that is done again also delays everyone who comes after it, by this factor in all.
        double crowding = 1;
    };

    const Gauge& gauge(Request::Stage stage) const { return m_inStage[qToUnderlying(stage)]; }
    double nowS() const { return m_site.events.nowS(); }
    void later(double atS, Event::Kind kind, int slot);
    void setStage(Request& request, Request::Stage stage);
    void record(int slot, Leg leg) const;
    void seat(Request& request, int worker, double load);
    void unseat(Request& request);
    void noteRestart(const Request& request, qint64& count);

    void route(int slot);
    const RoutingTimes& timesOf(int worker) const
    {
        return m_times[m_site.fleet[worker].kind - m_model.classes.data()];
    }
    int workerFor(const Request& request, Role role) const;
    void promptDone(int slot);
    void admitToDecode();
    bool tryDecodeOn(int worker, int slot);
    void startDecoding(int slot);
    void leave(int slot, RequestStatus status);
    void abandon(int slot);

    void endStep(int worker);
    /// Begins a step on the worker if it is in none and has work.
    void wake(int worker);

    SimulatedSite m_site;
    const ServiceModel& m_model;
    const Service& m_service;
    std::function<void(const Request&, RequestStatus)> m_left;
    bool m_isCacheAware;
    Router m_router;
    PrefixCache m_cache;
    SharedLink m_kvLink;
    Random m_random;
    std::vector<int> m_oneOfEachClass;
    std::vector<RoutingTimes> m_times;

    std::deque<int> m_unrouted; ///< while no worker is up
    std::deque<Waiter> m_toDecode;
    BatchChanges m_begun;
    BatchChanges m_ended;

    Totals m_totals;
    std::array<Gauge, 4> m_inStage;
    qint64 m_preemptions = 0;
    qint64 m_interruptions = 0;
};

} // namespace rackwright
