#pragma once

#include <optional>

namespace rackwright {

enum class Arrivals {
    AsLoad,     ///< see arrivalsOf()
    ClosedLoop, ///< each user sends the next request when the last is answered
    Poisson,
    Bursty ///< Poisson, at a rate that switches at random between bursts and quiet
};

enum class LengthShape {
    Uniform,  ///< within the workload's spread
    LogNormal ///< with the workload's means, and a long tail that the model's context cuts off
};

struct Workload {
    int inputTokens = 8192; ///< mean
    int outputTokens = 1024;
    double lengthSpread = 0.2; ///< lengths are uniform within mean x (1 +- spread)

    // Conversations have no use for these two: their reuse and their working set follow from the
    // turns and the number of people.
    double cacheReuse = 0;        ///< share of prompt tokens that repeat an earlier prefix
    double prefixSetTokens = 1e8; ///< distinct prefix tokens in use: what a cache has to hold

    int turns = 1;         ///< of a conversation; 1 if requests stand alone
    int turnTokens = 1024; ///< that a later prompt adds to the one before, its answer included
    double pauseS = 10;    ///< median, from an answer to the next prompt
    double pauseTail = 4;  ///< pauses are log-normal, with a p90 of so many medians
    int systemTokens = 0;  ///< at the start of every prompt, and the same in all conversations

    std::optional<double> timeoutS; ///< a client gives up if its first token takes longer

    Arrivals arrivals = Arrivals::AsLoad;
    double burstFactor = 2; ///< the rate in a burst, over the mean
    double burstS = 5;      ///< its mean length
    LengthShape lengths = LengthShape::Uniform;
    double lengthVariation = 1; ///< of a log-normal length: its standard deviation over its mean

    double audioS = 30; ///< of a request to a speech model, in place of its prompt

    // The longest of a trace that is replayed, and otherwise 0. They are not stored.
    int tracedPromptTokens = 0;
    int tracedRequestTokens = 0;

    bool hasLongTail() const { return lengths == LengthShape::LogNormal && lengthVariation > 0; }
    bool hasConversations() const { return turns > 1; }
    bool operator==(const Workload&) const = default;
};

/// The prompts of a conversation, which grow evenly around the workload's mean. One that would
/// outgrow that mean starts afresh sooner, as an agent does when it compacts its context.
struct ConversationShape {
    int turns = 1;
    double systemTokens = 0;
    double firstTokens = 0; ///< the system prompt included
    double turnTokens = 0;

    /// The first turn is 0.
    double tokensAt(double turn) const { return firstTokens + turn * turnTokens; }
    double lastTokens() const { return tokensAt(turns - 1); }
};

/// The workload must have conversations.
ConversationShape conversationOf(const Workload& workload);

/// The share of prompt tokens that a cache without bounds would find.
double reuseOf(const Workload& workload);
/// The variance of a length over its squared mean.
double lengthVariance(const Workload& workload);

/// A length that a worker must be able to hold, as a multiple of the mean. A long tail has no end,
/// so there it is the length that one in a thousand exceeds.
double longestLengthScale(const Workload& workload);

/// The share of the time that bursts take.
double burstShare(const Workload& workload);

/// The standard deviation of the logarithm of a pause.
double pauseDeviation(const Workload& workload);
/// 0 without conversations.
double meanPauseS(const Workload& workload);

} // namespace rackwright
