#include "core/studies/decision/verification.h"

#include "core/engine/evaluate.h"
#include "core/simulation/simulate.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/optimiser/failures.h"
#include "core/studies/optimiser/goal.h"
#include "core/studies/optimiser/roles.h"

namespace rackwright::decision {
namespace {

/// What misses its targets carries no more than this share of its demand.
constexpr double mostCarried = 0.99;

/// For each service with a demand that the design misses, the share that it carries.
QList<Shortfall> missesOf(const Design& design, const Evaluation& evaluation,
                          const StudyBrief& brief, const Catalog& catalog)
{
    QList<Shortfall> misses;
    for (int index = 0; index < design.services.size(); ++index) {
        if (brief.needs[index].takesTheRest() || !isMissing(evaluation, index))
            continue;
        Design alone = serviceAlone(design, index);
        const Load asked = alone.services.first().load;
        alone.services.first() = atCapacity(alone.services.first());
        const std::optional<OperatingPoint> most = evaluateWithoutCurves(alone, catalog).total;
        const double share =
            most && most->meetsTargets ? servedBy(*most, asked) / demandOf(asked) : 0;
        misses.append({Shortfall::Kind::Load, std::min(mostCarried, share), index});
    }
    return misses;
}

Service atShareOf(Service service, const OperatingPoint& point, double share)
{
    service.workload.arrivals = arrivalsOf(service);
    service.load =
        isOpenLoop(service)
            ? Load{.kind = LoadKind::RequestRate,
                   .requestsPerS = std::max(ranges::requestsPerS.min, share * point.requestsPerS)}
            : Load{LoadKind::Users,
                   static_cast<int>(std::clamp(share * point.people, 1.0, ranges::users.max))};
    return service;
}

/// The rest is most of a large site, and alone it falls into equal parts, of which one is enough.
void simulateRest(Verified& result, int index, const Evaluation& evaluation, const Catalog& catalog,
                  const std::stop_token& stop)
{
    Service& service = result.design.services[index];
    if (service.load.kind == LoadKind::Offline)
        return;
    const OperatingPoint& point = *evaluation.services[index].point;
    Design alone = serviceAlone(result.design, index);
    alone.services.first() = atShareOf(service, point, 1);
    const std::optional<double> share = heldShareApart(alone, catalog, {stop});
    result.wasSimulated = result.wasSimulated && share;
    if (share == 0)
        result.shortfalls.append({Shortfall::Kind::Load, 0, index});
    else if (share.value_or(1) < 1)
        service = atShareOf(service, point, *share);
}

} // namespace

Verified verified(Design design, const StudyBrief& brief, const Catalog& catalog,
                  const std::stop_token& stop)
{
    Verified result{design, excessesOf(footprintOf(design, catalog), roomIn(brief))};
    if (!result.shortfalls.isEmpty())
        return result;
    design.site.powerLimitW = brief.limits.powerW;
    result.design = design;

    const Evaluation evaluation = evaluateWithoutCurves(design, catalog, stop);
    if (stop.stop_requested())
        return {design, {Shortfall()}};
    const std::optional<qsizetype> rest = brief.rest();
    result.shortfalls = missesOf(design, evaluation, brief, catalog);
    if (result.shortfalls.isEmpty() && !evaluation.runs())
        result.shortfalls.append(Shortfall());
    else if (result.shortfalls.isEmpty() && rest && isMissing(evaluation, *rest))
        result.shortfalls.append({Shortfall::Kind::Load, 0, static_cast<int>(*rest)});
    if (!result.shortfalls.isEmpty())
        return result;
    for (const Design& left : afterFailures(design, catalog, evaluation, brief.redundancy))
        if (result.shortfalls.isEmpty())
            result.shortfalls =
                missesOf(left, evaluateWithoutCurves(left, catalog), brief, catalog);
    if (!result.shortfalls.isEmpty())
        return result;

    result.wasSimulated = true;
    for (int index = 0; index < design.services.size(); ++index) {
        const std::optional<double> share =
            index == rest ? 1 : heldShareApart(design, catalog, {stop}, index);
        result.wasSimulated = result.wasSimulated && share;
        if (share.value_or(1) < 1)
            result.shortfalls.append({Shortfall::Kind::Load, *share, index});
    }
    if (rest && result.shortfalls.isEmpty())
        simulateRest(result, static_cast<int>(*rest), evaluation, catalog, stop);
    return result;
}

} // namespace rackwright::decision
