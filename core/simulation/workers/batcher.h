#pragma once

#include "core/simulation/workers/random.h"
#include "core/simulation/workers/request.h"
#include "core/simulation/workers/step_pricer.h"

#include <deque>
#include <queue>

namespace rackwright {

/// What a step, or the making of one, did to requests.
struct BatchChanges {
    std::vector<int> admitted;  ///< began to prefill
    std::vector<int> prefilled; ///< they keep their room
    std::vector<int> finished;  ///< they have left
    std::vector<int> preempted; ///< they have left, with the tokens that they made
    double madeTokens = 0;

    void clear();
};

/// The continuous batch of one worker, and its KV memory. Each attention-data-parallel group has
/// its own requests and room, and a step lasts as long as the busiest group needs.
///
/// A request is admitted if room can be set aside for its prompt and the profile's share of an
/// average answer. When answers outgrow a group's room, its newest request is preempted, and the
/// group admits nothing until one finishes. The oldest always goes on, so eviction cannot go round.
class Batcher {
public:
    Batcher(const WorkerClass& workers, Requests& requests);

    bool couldEverHold(const Request& request) const;
    /// For its prompt to be computed.
    void enqueue(int slot, bool first = false);
    /// False if it was not in the queue.
    bool dequeue(int slot);
    /// The emptiest group that has room for the request now.
    std::optional<int> groupFor(const Request& request) const;
    /// Takes that room, for a request whose prompt was computed elsewhere.
    void admit(int slot, int group);
    /// It must have room here. It decodes from the next step on.
    void decode(int slot) { m_joining.push_back(slot); }
    /// It must have room here, and be neither prefilling nor decoding.
    void release(int slot);

    /// Absent if there is nothing to do.
    std::optional<StepContent> beginStep(Random& random, BatchChanges& changes);
    void endStep(BatchChanges& changes);
    /// Empties the worker, and returns all that was in it or queued for it.
    std::vector<int> evacuate();

    double usedBytes() const { return m_usedBytes; } ///< on one rank of each group
    double roomBytes() const { return m_roomBytes * static_cast<double>(m_groups.size()); }

private:
    struct Group {
        int held = 0;
        int decoding = 0;
        int newest = -1;
        bool isBlocked = false;
        double committedBytes = 0;
        double usedBytes = 0;
        double bytesPerStep = 0;
        double contextTokens = 0;
        double tokensPerStep = 0;
        double promptTokens = 0; ///< still to compute

        std::vector<int> prompts;
    };
    struct Ending {
        qint64 step;
        int slot;
        quint32 epoch;

        bool operator>(const Ending& other) const
        {
            return std::tie(step, slot) > std::tie(other.step, other.slot);
        }
    };

    double bytesOf(double tokens) const;
    double committedBytesOf(const Request& request) const;
    void startDecoding(int slot, Random& random);
    void stopDecoding(Request& request);
    void preempt(Group& group, BatchChanges& changes);
    bool gathersPrompts() const;
    StepLoad promptLoad() const;

    const WorkerClass* m_workers;
    Requests* m_requests;
    bool m_decodes;
    double m_roomBytes;
    double m_chunkTokens;
    double m_reservedTokens;
    int m_mostInGroup;

    std::vector<Group> m_groups;
    std::deque<int> m_queue;
    std::vector<int> m_joining;
    std::priority_queue<Ending, std::vector<Ending>, std::greater<>> m_endings;
    qint64 m_step = 0;
    qint64 m_lastPromptStep = std::numeric_limits<int>::min();
    int m_decoding = 0;
    int m_groupsWithPrompts = 0;
    double m_usedBytes = 0;
};

} // namespace rackwright
