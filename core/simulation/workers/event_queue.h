#pragma once

#include <QtGlobal>

#include <queue>
#include <tuple>

namespace rackwright {

struct Event {
    /// The comment names what `subject` is.
    enum class Kind : quint8 {
        Arrival,     ///< service; `epoch` is the ticket of a later turn, or else 0
        AtWorker,    ///< request: it has been routed, and its prefix read
        StepEnd,     ///< worker
        PromptDone,  ///< request: out of the last pipeline stage
        HandedOver,  ///< request: ready for a decode worker
        Transferred, ///< request: its KV has reached that worker
        Timeout,     ///< request: its client has waited long enough
        Loaded,      ///< worker: it has its weights
        Incident,    ///< index in Scenario::incidents
        Control,
        Moment
    };

    double atS = 0;
    Kind kind = Kind::Arrival;
    int subject = 0;
    quint32 epoch = 0; ///< the subject's; if that has moved on, the event is void
    quint64 order = 0;

    bool operator>(const Event& other) const
    {
        return std::tie(atS, order) > std::tie(other.atS, other.order);
    }
};

/// Events of the same time come in the order in which they were added.
class EventQueue {
public:
    explicit EventQueue(double startS) : m_nowS(startS) {}

    double nowS() const { return m_nowS; }
    bool isEmpty() const { return m_events.empty(); }

    void add(double atS, Event::Kind kind, int subject = 0, quint32 epoch = 0)
    {
        m_events.push({atS, kind, subject, epoch, m_added++});
    }
    Event next()
    {
        const Event event = m_events.top();
        m_events.pop();
        m_nowS = event.atS;
        return event;
    }

private:
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_events;
    double m_nowS;
    quint64 m_added = 0;
};

} // namespace rackwright
