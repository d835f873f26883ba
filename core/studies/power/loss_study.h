#pragma once

#include "core/studies/power/cap_study.h"

#include <stop_token>

namespace rackwright {

/// The shares of its draw that a design can be asked to give up.
constexpr Range lostShares{0.01, 0.9};
constexpr double usualLostShare = 0.2;
/// Throughputs closer than this share of the present one are far inside the model's error.
constexpr double closeCall = 0.02;

/// One way to draw less.
struct LossOption {
    enum class Kind {
        OneRole,  ///< a cap on it alone
        AllAlike, ///< every role capped at the same share of its TDP
        Dynamic   ///< a lower site budget, which the dynamic policy shares out
    };

    Kind kind = Kind::OneRole;
    Role role = Role::Spare; ///< of OneRole
    QList<double> limitsW;   ///< what it sets: the cap, each role's cap, or the budget
    Design design;           ///< with those
    /// Of `design`; absent if this way cannot give up enough.
    std::optional<PowerFigures> figures;
    /// If it cannot: the share that it gives up at its lowest cap, where the design runs there.
    std::optional<double> mostShare;

    /// Meeting the targets counts first, and then throughput. Both options must have figures.
    bool beats(const LossOption& other, double marginTokensPerS = 0) const;
};

struct LossStudy {
    double lostShare = 0;
    double allowedW = 0; ///< what is left to draw
    PowerFigures present;
    QList<LossOption> options; ///< each role, all alike if there are several, and dynamic

    /// Indices of the options that give up enough, the best first.
    QList<qsizetype> ranking() const;
    /// The best role, unless another way is clearly better. Absent if none gives up enough.
    std::optional<qsizetype> recommended() const;
    bool isCloseCall(const LossOption& a, const LossOption& b) const;
    double keptShare(const PowerFigures& left) const
    {
        return left.tokensPerS / present.tokensPerS;
    }
};

/// How the design can draw `lostShare` less than in `evaluation`, which is its own and must run.
/// After a stop request the result is incomplete and must be dropped.
LossStudy studyLoss(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    double lostShare, const std::stop_token& stop = {});

} // namespace rackwright
