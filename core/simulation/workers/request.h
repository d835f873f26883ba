#pragma once

#include "core/simulation/workers/simulation.h"

#include <QtGlobal>

#include <vector>

namespace rackwright {

/// A request while it is in the system.
struct Request {
    enum class Stage : quint8 { Gone, Waiting, Prefilling, Decoding };

    double arrivalS = 0;
    double firstTokenS = 0;
    int record = -1;       ///< -1 if it is not counted
    int traceIndex = -1;   ///< -1 unless it has blocks in a trace
    int conversation = -1; ///< -1 unless it is a turn of the workload's conversations
    quint32 ticket = 0;    ///< by which its traffic knows what follows it
    int service = 0;
    int inputTokens = 0;
    int outputTokens = 0;
    int madeTokens = 0; ///< up to the time that it last began to decode
    bool hasFirstToken = false;
    bool isAbandoned = false; ///< by its client, while work on it goes on
    bool isDisaggregated = false;
    Stage stage = Stage::Gone;
    /// Rises whenever it leaves a worker unfinished, and with each use of its slot, so that events
    /// from before can be told.
    quint32 epoch = 0;

    double promptDone = 0; ///< of inputTokens + madeTokens

    double stallS = 0; ///< of reading its prefix, what is left for its worker to wait for

    double pollingS = 0; ///< until a busy prefill worker has noticed it, and its finished transfer

    // Its place in a worker.
    int worker = -1;
    double load = 0; ///< what the router counts for it there
    int group = -1;  ///< -1 until it has KV room
    int older = -1;
    int newer = -1;
    double committedBytes = 0;
    double startBytes = 0;
    double bytesPerStep = 0;
    double tokensPerStep = 0;
    qint64 firstStep = 0;

    int contextTokens() const { return inputTokens + madeTokens; }
};

/// Slots are used again, so memory follows the requests in the system and not all that there were.
class Requests {
public:
    Request& operator[](int slot) { return m_slots[slot]; }
    int size() const { return static_cast<int>(m_slots.size()); }

    /// References to other requests do not survive it.
    int add()
    {
        if (m_free.empty()) {
            m_slots.emplace_back();
            return size() - 1;
        }
        const int slot = m_free.back();
        m_free.pop_back();
        return slot;
    }
    void remove(int slot)
    {
        m_slots[slot] = {.epoch = m_slots[slot].epoch + 1};
        m_free.push_back(slot);
    }

private:
    std::vector<Request> m_slots;
    std::vector<int> m_free;
};

/// A value that changes in steps, and its integral over time.
class Gauge {
public:
    double value() const { return m_value; }
    double integral(double nowS) const { return m_integral + m_value * (nowS - m_sinceS); }

    void set(double nowS, double value)
    {
        m_integral = integral(nowS);
        m_sinceS = nowS;
        m_value = value;
    }
    void add(double nowS, double change) { set(nowS, m_value + change); }

private:
    double m_value = 0;
    double m_integral = 0;
    double m_sinceS = 0;
};

/// What one service has done since the simulation began, warm-up included. Rates come from the
/// difference between two of these.
struct Totals {
    double arrivals = 0;
    double finished = 0;
    double outputTokens = 0;
    double promptTokens = 0; ///< that were looked up in the cache
    PerTier<double> hitTokens{};
    double waitingS = 0; ///< request-seconds
    double prefillingS = 0;
    double decodingS = 0;
    double cacheBusyS = 0;
    double transferBusyS = 0;

    double allHitTokens() const { return hitTokens[0] + hitTokens[1] + hitTokens[2]; }
};

} // namespace rackwright
