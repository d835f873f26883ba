#include "core/studies/hall/resilience.h"

#include "core/base/root.h"
#include "core/engine/evaluate.h"
#include "core/engine/search/merit.h"
#include "core/metrics/cost.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/optimiser/recipe.h"

#include <cmath>

namespace rackwright {
namespace {

/// The failure rate is for a node of so many.
constexpr double acceleratorsPerNode = 8;

/// Its load over the most that meets its targets.
double loadShareOf(const Service& service, const ServiceResult& now, const ServiceResult& most)
{
    if (!most.point || !most.point->meetsTargets || !now.point)
        return 1;
    const auto load = service.load.kind == LoadKind::Users ? &OperatingPoint::people
                                                           : &OperatingPoint::requestsPerS;
    return std::min(1.0, (*now.point).*load / (*most.point).*load);
}

} // namespace

FeedLoss feedLossOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    const std::stop_token& stop)
{
    FeedLoss loss;
    if (design.hall.feeds == Feeds::Single)
        return loss;
    Design after = withLayoutsPinned(design, evaluation);
    for (PowerGroup& group : after.site.groups)
        for (Block& block : group.blocks)
            for (Rack& rack : block.racks) {
                const auto shelves =
                    static_cast<int>(std::ranges::count_if(rack.trays, [&](const Tray& tray) {
                        return catalog.tray(tray.specId).supplyW.has_value();
                    }));
                // Shelves that were kept spare take over.
                rack.spareShelves = std::max(
                    rack.spareShelves, design.hall.feeds == Feeds::AAndB ? (shelves + 1) / 2 : 1);
                loss.hasOtherRacks =
                    loss.hasOtherRacks || !catalog.rack(rack.specId).needsPowerShelves;
            }
    const Evaluation left = evaluateWithoutCurves(after, catalog, stop);
    for (const PowerResult& power : left.power)
        if (power.supplyW)
            loss.leastSupplyW = std::min(*power.supplyW, loss.leastSupplyW.value_or(INFINITY));
    if (!left.total || stop.stop_requested())
        return loss;
    loss.meetsTargets = left.total->meetsTargets;
    loss.keptShare = 1;
    for (qsizetype index = 0; index < design.services.size(); ++index)
        if (const std::optional<OperatingPoint>& before = evaluation.services[index].point)
            loss.keptShare = std::min(
                loss.keptShare, left.services[index].point.value_or(OperatingPoint()).requestsPerS /
                                    before->requestsPerS);
    return loss;
}

double chanceOfAtMost(double most, double count, double chance)
{
    // The binomial distribution, by the ratio of each term to the last, where it is not nil.
    const double reach = 10 * std::sqrt(count * chance * (1 - chance)) + 10;
    const auto first = static_cast<qint64>(std::max(0.0, count * chance - reach));
    const auto last = static_cast<qint64>(std::min(count, count * chance + reach));
    double term = 1;
    double within = 0;
    double all = 0;
    for (qint64 index = first; index <= last; ++index) {
        const auto down = static_cast<double>(index);
        all += term;
        within += down <= most ? term : 0;
        term *= (count - down) / (down + 1) * chance / (1 - chance);
    }
    return within / all;
}

std::optional<FailureOutlook> failureOutlookOf(const Design& design, const Catalog& catalog,
                                               const Evaluation& evaluation,
                                               const std::stop_token& stop)
{
    constexpr double mostDownShare = 0.99;
    constexpr int mostSpares = 1'000'000'000;
    if (!evaluation.total || !evaluation.total->meetsTargets)
        return std::nullopt;
    Design full = withLayoutsPinned(design, evaluation);
    for (Service& service : full.services)
        service = atCapacity(service);
    const Evaluation most = std::ranges::all_of(design.services, runsAtCapacity)
                                ? evaluation
                                : evaluateWithoutCurves(full, catalog, stop);

    const Hall& hall = design.hall;
    const double perAcceleratorH =
        hall.failuresPer1000NodeDays / 1000 / acceleratorsPerNode / hoursInDay;
    FailureOutlook outlook{.failuresPerYear =
                               perAcceleratorH * hoursPerYear * evaluation.poweredAccelerators,
                           .heldShare = 1};
    double pools = 0;
    for (const ServiceResult& service : evaluation.services)
        pools += static_cast<double>(service.pools.size());
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const ServiceResult& service = evaluation.services[index];
        const double loadShare =
            loadShareOf(design.services[index], service, most.services.value(index));
        for (const PoolResult& pool : service.pools) {
            if (pool.workers == 0)
                continue;
            // A worker stops with any one of its accelerators.
            const double each = (pool.accelerators - pool.stranded) / pool.workers;
            const double down =
                std::min(mostDownShare, 1 - std::pow(1 + perAcceleratorH * hall.repairH, -each));
            const double idle = pool.workers - std::ceil(pool.workers * loadShare - 1e-9);
            const auto heldWith = [&](double spares) {
                return chanceOfAtMost(idle + spares, pool.workers + spares, down);
            };
            const int spares =
                leastCount(1, mostSpares,
                           [&](int oneMore) {
                               return heldWith(oneMore - 1) >= std::pow(hall.heldShare, 1 / pools);
                           }) -
                1;
            outlook.pools.append({service.service, pool.role, pool.acceleratorId, pool.workers,
                                  down, 1.0 * spares, std::ceil(spares * each)});
            outlook.capacityShare = std::min(outlook.capacityShare, 1 - down);
            outlook.heldShare *= heldWith(0);
        }
    }
    if (outlook.heldShare >= hall.heldShare)
        for (PoolSpares& pool : outlook.pools)
            pool.spareWorkers = pool.spareAccelerators = 0;
    return outlook;
}

} // namespace rackwright
