#pragma once

#include <QtGlobal>

#include <vector>

namespace rackwright {

/// A request while it is in the system.
struct Request {
    enum class Stage : quint8 { Gone, Waiting, Prefilling, Decoding };

    double arrivalS = 0;
    double firstTokenS = 0;
    int record = -1;     ///< -1 if it is not counted
    int traceIndex = -1; ///< -1 unless it has blocks in a trace
    int service = 0;
    int inputTokens = 0;
    int outputTokens = 0;
    int madeTokens = 0; ///< up to the time that it last began to decode
    bool hasFirstToken = false;
    bool isDisaggregated = false;
    Stage stage = Stage::Gone;
    /// Rises whenever it leaves a worker unfinished, and with each use of its slot, so that events
    /// from before can be told.
    quint32 epoch = 0;

    double promptDone = 0; ///< of inputTokens + madeTokens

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

} // namespace rackwright
