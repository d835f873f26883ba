#pragma once

#include "core/hall/hall_limits.h"
#include "core/studies/decision/ledger.h"

namespace rackwright::decision {

/// A plan with its figures.
struct Contender {
    Plan plan;
    Evaluation evaluation; ///< of the last planned year, without curves
    double peakW = 0;
    std::optional<double> purchase; ///< over all years; absent if it is unknown, or it has no size
    std::optional<Ledger> ledger;
    std::optional<double> merit; ///< in the brief's Criterion; absent if it has a shortfall
    std::optional<double> chanceBest;

    const Design& design() const { return plan.years.last(); }
    /// False if no amount of its hardware would do, so that its design is only a sample.
    bool isSized() const;
};

/// What a second kind of chip adds to a system, apart from what its first kind adds. The numbers
/// are indexes in Decision::contenders.
struct Addition {
    qsizetype with = 0;
    qsizetype without = 0;
    std::optional<qsizetype> neither; ///< the best that has none of their chips
    QString baseChipId;
    QString addedChipId;
};

/// The contenders if one service ran another model.
struct Alternative {
    int service = 0;
    QString modelId;
    QList<Contender> contenders;
};

/// An answer with all that follows from it.
struct Decision {
    Answer answer;
    Catalog catalog;
    QList<Contender> contenders; ///< the best first, and then those that fall short by the least
    QList<Addition> additions;
    QList<Alternative> alternatives;

    const StudyBrief& brief() const { return answer.brief; }
    /// Those that meet the brief.
    qsizetype ranked() const;
    /// The logarithm of the factor by which one ranked contender is better than another.
    double marginOf(qsizetype first, qsizetype second) const;
    /// Those of systems that have no plan.
    QList<Outline> outlinesLeft() const;
};

/// It evaluates each plan, but for those of `known`, which are for the same brief and catalog.
Decision decisionOf(const Answer& answer, const Catalog& catalog,
                    const QList<Contender>& known = {});

/// The system that has just the one of its two kinds of chip which decodes. Empty if there is none.
QString baseSystemOf(const QString& systemId, const Catalog& catalog);

/// The limit of the brief that a contender takes the most of.
struct TightestLimit {
    Shortfall::Kind kind = Shortfall::Kind::Power;
    HallLimit ofHall = HallLimit::Floor; ///< if that is the hall
    double share = 0;
};

/// Its share is 0 if the brief has none.
TightestLimit tightestLimitOf(const Contender& contender, const Decision& decision);

/// Those that are in its pools.
double acceleratorsOf(const Contender& contender, qsizetype service);
/// The service's tokens a second: output tokens, unless it only prefills.
double tokensOf(const Contender& contender, qsizetype service);

} // namespace rackwright::decision
