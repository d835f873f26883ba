#pragma once

#include <optional>

namespace rackwright {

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
double longestPromptTokens(const Workload& workload);

/// The standard deviation of the logarithm of a pause.
double pauseDeviation(const Workload& workload);
/// 0 without conversations.
double meanPauseS(const Workload& workload);

} // namespace rackwright
