#include "core/hall/hall_limits.h"

#include "core/catalog/equipment.h"
#include "core/catalog/ranges.h"
#include "core/hall/cabling.h"

#include <QSet>

namespace rackwright {
namespace {

/// Sums of watts are not exact, and a limit that is just met holds.
constexpr double hallTolerance = 1 + 1e-9;

Problem hallWarning(ProblemCode code, double needed, double limit)
{
    return {.code = code, .severity = Severity::Warning, .values = {needed, limit}};
}

double upToDecimetres(double metres)
{
    return std::ceil(metres * 10 - 1e-6) / 10;
}

/// A deeper hall, or else a wider one.
std::optional<Fix> largerHall(const HallPlan& plan)
{
    for (const auto side : {&Hall::depthM, &Hall::widthM}) {
        HallPlan larger = plan;
        (larger.hall.*side).reset();
        const QSize neededMm = layOutFloor(larger).value().sizeMm;
        const bool isDepth = side == &Hall::depthM;
        const double metres =
            upToDecimetres((isDepth ? neededMm.height() : neededMm.width()) / 1000.0);
        larger.hall.*side = metres;
        if (ranges::hallSideM.contains(metres) && layOutFloor(larger).value().misplaced(false) == 0)
            return Fix{.kind = isDepth ? Fix::Kind::SetHallDepth : Fix::Kind::SetHallWidth,
                       .value = metres};
    }
    return std::nullopt;
}

void addFloorProblems(QList<Problem>& problems, const HallPlan& plan, const FloorPlan& floor)
{
    for (const bool moved : {false, true}) {
        const double count = floor.misplaced(moved);
        if (count == 0)
            continue;
        Problem problem =
            moved ? hallWarning(ProblemCode::FloorBlocked, count, 0)
                  : hallWarning(ProblemCode::OutsideHall, plan.cabinets(), plan.cabinets() - count);
        Fix putBack{Fix::Kind::PutBack};
        QSet<Id> seen{Id::None};
        for (const PlacedUnit& unit : floor.units) {
            if (!unit.isMisplaced || unit.isMoved != moved)
                continue;
            putBack.units.append(unit.key);
            for (const int load : unit.loads)
                if (const Id rack = plan.loads[load].rack; !seen.contains(rack))
                    problem.culprits.append(*seen.insert(rack));
        }
        problem.fix = moved ? putBack : largerHall(plan);
        problems.append(problem);
    }
    // Only a very large floor is worth cabling to find out.
    const QSize sizeMm = floor.boundsMm().size();
    const double acrossM = (sizeMm.width() + sizeMm.height()) / 1000.0;
    if (1.1 * acrossM <
        figureValue(usualEquipment(*plan.catalog, EquipmentKind::Optic, 0, 1.1 * acrossM).reachM))
        return;
    CableRun longest;
    for (const CableRun& run : cablesOf(plan, floor))
        longest = run.lengthM > std::max(longest.lengthM, run.reachM()) ? run : longest;
    if (longest.cable)
        problems.append(hallWarning(ProblemCode::CableTooLong, longest.lengthM, longest.reachM()));
}

void addWeightProblem(QList<Problem>& problems, const HallPlan& plan)
{
    const Hall& hall = plan.hall;
    const double heaviest = plan.heaviestKgPerM2();
    if (heaviest <= hall.floorKgPerM2 * hallTolerance)
        return;
    Problem problem = hallWarning(ProblemCode::FloorOverloaded, heaviest, hall.floorKgPerM2);
    for (const CabinetLoad& load : plan.loads)
        if (load.rack != Id::None && plan.kgPerM2(load) > hall.floorKgPerM2)
            problem.culprits.append(load.rack);
    const double pitchM = plan.rowDepthMm / 1000.0 + (hall.coldAisleM + hall.hotAisleM) / 2;
    const double aisleM =
        upToDecimetres(hall.coldAisleM + 2 * pitchM * (heaviest / hall.floorKgPerM2 - 1));
    if (ranges::aisleM.contains(aisleM))
        problem.fix = Fix{.kind = Fix::Kind::SetColdAisle, .value = aisleM};
    problems.append(problem);
}

/// Each offers the one budget that keeps all three limits.
void addWattsProblems(QList<Problem>& problems, const HallPlan& plan)
{
    // On less than this share of their peak, racks would be switched off more than slowed.
    constexpr double leastShare = 0.3;
    const Hall& hall = plan.hall;
    const Cooling& cooling = plan.cooling;
    QList<Problem> found;
    double slowedShare = 1;
    double fewerShare = 1;
    // `fixedW` stays whatever the racks draw.
    const auto check = [&](ProblemCode code, double neededW, double fixedW,
                           std::optional<double> limitW) {
        if (!limitW || neededW <= *limitW * hallTolerance)
            return;
        found.append(hallWarning(code, neededW, *limitW));
        slowedShare = std::min(slowedShare, (*limitW - fixedW) / std::max(1.0, neededW - fixedW));
        fewerShare = std::min(fewerShare, *limitW / neededW);
    };
    check(ProblemCode::HallPowerExceeded, plan.itW() + cooling.cdusW(),
          plan.fabricW + cooling.cdusW(), hall.powerW);
    check(ProblemCode::HallLiquidExceeded, cooling.waterW(), cooling.cdusW(), hall.liquidW);
    check(ProblemCode::HallAirExceeded, cooling.airW, plan.fabricW, hall.airW);
    for (Problem& problem : found) {
        problem.values.append(std::floor(fewerShare * plan.cabinets(CabinetKind::Rack)));
        if (slowedShare < leastShare)
            continue;
        // To the three digits that are shown.
        const double budgetW = plan.fabricW + slowedShare * plan.racksW;
        const double stepW = std::pow(10, std::floor(std::log10(budgetW)) - 2);
        problem.fix =
            Fix{.kind = Fix::Kind::LowerSiteBudget, .value = stepW * std::floor(budgetW / stepW)};
    }
    problems += found;
}

} // namespace

HallUse tightestLimitOf(const HallPlan& plan)
{
    using enum HallLimit;
    const Hall& hall = plan.hall;
    double floorShare = hall.widthM && hall.depthM ? rowShareOf(plan) : 0;
    if (floorShare <= 1 && (hall.widthM || hall.depthM)) {
        const std::optional<FloorPlan> floor = layOutFloor(plan);
        const double outside =
            floor ? floor->misplaced(false) : plan.cabinets() - ranges::maxCabinets;
        floorShare = outside > 0 ? 1 + outside / plan.cabinets() : floorShare;
    }
    const double weightShare = plan.heaviestKgPerM2() / hall.floorKgPerM2;
    return std::ranges::max(
        {HallUse{Floor, floorShare}, HallUse{Weight, weightShare > 1 ? weightShare : 0},
         HallUse{Power, (plan.itW() + plan.cooling.cdusW()) / hall.powerW.value_or(INFINITY)},
         HallUse{Liquid, plan.cooling.waterW() / hall.liquidW.value_or(INFINITY)},
         HallUse{Air, plan.cooling.airW / hall.airW.value_or(INFINITY)},
         HallUse{Network, plan.fabric.tiers > 1 ? plan.fabric.leaves / plan.fabric.mostLeaves : 0}},
        {}, &HallUse::share);
}

QList<Problem> hallProblems(const HallPlan& plan)
{
    using enum ProblemCode;
    const Hall& hall = plan.hall;
    QList<Problem> problems;
    // A floor that follows the racks always holds them.
    if (hall.widthM || hall.depthM || hall.columnPitchM || !hall.moves.isEmpty()) {
        if (const std::optional<FloorPlan> floor = layOutFloor(plan))
            addFloorProblems(problems, plan, *floor);
        else
            problems.append(hallWarning(TooManyCabinets, plan.cabinets(), ranges::maxCabinets));
    }
    addWeightProblem(problems, plan);
    addWattsProblems(problems, plan);
    if (const FabricPlan& fabric = plan.fabric; fabric.leaves > fabric.mostLeaves) {
        Problem problem = hallWarning(FabricTooLarge, fabric.leaves, fabric.mostLeaves);
        if (!plan.allowsThreeTiers)
            problem.fix = Fix{Fix::Kind::AllowThreeTiers};
        problems.append(problem);
    }
    return problems;
}

} // namespace rackwright
