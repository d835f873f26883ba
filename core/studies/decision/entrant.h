#pragma once

#include "core/engine/results/evaluation.h"
#include "core/studies/decision/answer.h"

// The hardware that a study may buy, and the designs that are made of it.
namespace rackwright::decision {

/// What candidates are ranked by.
enum class Criterion {
    Throughput, ///< of the service that takes the rest, in countedTokens() a second
    TokenCost,  ///< of a million of those
    LifeCost    ///< where every service has its demand
};

Criterion criterionOf(const StudyBrief& brief);

/// A system of the catalog, or a design of the user's.
struct Entrant {
    QString systemId;
    std::optional<Design> own;
    bool isAsBuilt = false;
};

/// Those with one of the brief's statuses and vendors, and those that it names.
QStringList allowedSystems(const StudyBrief& brief, const Catalog& catalog);

/// With the demand of that year, from 0 on.
StudyBrief inYear(StudyBrief brief, int year);
/// The years that need a plan of their own.
int plannedYears(const StudyBrief& brief);
/// Users or requests a second.
double demandOf(const Load& load);
/// The same of a result, in the unit of `asked`.
double servedBy(const OperatingPoint& point, const Load& asked);

/// The brief's services, without hardware.
Design siteFor(const StudyBrief& brief, const Entrant& entrant);
/// What the entrant repeats, for one of those services.
Design partFor(const StudyBrief& brief, const Entrant& entrant, qsizetype service,
               const Catalog& catalog);
/// With the brief's names and money, which no search depends on.
Design dressed(Design design, const StudyBrief& brief, const Entrant& entrant,
               const Catalog& catalog);
/// Trays that share switch trays are sold together. Other servers are sold one by one.
bool isSoldWhole(const Design& part, const Catalog& catalog);

/// Each rack is held to what it draws when its workers are busy. `evaluation` must run.
Design withBusyBudgets(Design design, const Evaluation& evaluation);
/// IT power with every rack at its peak, or at its budget if that is lower.
double peakOf(Design design, const Catalog& catalog);

/// How much of each of the site's limits something takes, in the order of Shortfall::Kind.
using Footprint = std::array<double, 5>;
/// A lease counts with all its payments over the life, and a price that is unknown as 0.
Footprint footprintOf(const Design& design, const Catalog& catalog);
/// Enough for their network and cooling to grow in proportion.
constexpr int manyCopies = 32;

/// Of one among many copies, which share their switches and CDUs.
Footprint footprintEach(const Design& part, const Catalog& catalog);

/// Whether a hall or a network has been given that could hold the design back.
bool hasHallLimits(const Hall& hall, const Fabric& fabric);

/// Infinite where there is no limit.
Footprint roomIn(const StudyBrief& brief);
/// How often `each` fits into `room`; not rounded.
double timesIn(const Footprint& each, const Footprint& room);
Footprint less(Footprint room, const Footprint& taken, double times = 1);
/// The furthest first.
QList<Shortfall> excessesOf(const Footprint& taken, const Footprint& room);

/// A digest of `inputs`, of the design, and of all in the catalog and the program that its
/// performance depends on.
QString stampOf(QJsonArray inputs, Design design, const Catalog& catalog);

} // namespace rackwright::decision
