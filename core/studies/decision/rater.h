#pragma once

#include "core/studies/decision/entrant.h"
#include "core/studies/optimiser/service_search.h"

#include <mutex>

namespace rackwright::decision {

/// So many `copies` of a block of `factor` parts, at the most load that meets the targets, in the
/// best roles and settings that are found. It may miss the targets, or not run.
Trial bestBlock(const Design& part, int factor, int copies, Brief brief, const Catalog& catalog,
                const std::stop_token& stop);

/// Conversations take ten times as long as other workloads, so they are searched less widely.
bool isSlowToSolve(const Design& design);

/// Why a design of one service misses its targets at any load.
Shortfall shortfallOf(const Trial& trial);

/// What is not as the brief and the catalog say, for one entrant.
struct Skew {
    double price = 1;
    double throughput = 1;
    QList<int> draftTokens; ///< for each service; they are not searched again
};

/// Outlines sites from one quick search for each system and service. Safe on several threads.
class Rater {
public:
    /// `known` are the ratings of an earlier search.
    Rater(QMap<QString, Rating> known, std::stop_token stop)
        : m_known(std::move(known)), m_stop(std::move(stop))
    {
    }

    Rating ratingOf(const Design& part, const Catalog& catalog, Freedom freedom = {});
    /// In whole systems or servers.
    Outline outlineOf(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog);
    /// The same in fractions of them, and without a limit for a rack, so that it follows its inputs
    /// smoothly and quickly.
    Outline smoothOutlineOf(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog,
                            const Skew& skew);
    /// Those that were asked for.
    QMap<QString, Rating> used() const;

private:
    Outline outline(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog,
                    const std::optional<Skew>& smooth);

    const QMap<QString, Rating> m_known;
    std::stop_token m_stop;
    mutable std::mutex m_mutex;
    QMap<QString, Rating> m_used;
};

} // namespace rackwright::decision
