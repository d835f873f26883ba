#include "core/studies/decision/rater.h"

#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/optimiser/site_plan.h"

#include <set>

namespace rackwright::decision {
namespace {

/// Workers of the large models span about so many accelerators.
constexpr double wideEnough = 64;
/// Queues hardly get shorter in a larger pool than of so many.
constexpr double pooledAccelerators = 512;
/// No limit of a site is missed by a factor of e to this power.
constexpr double outOfReach = 100;

Rating rate(const Design& part, const Catalog& catalog, Freedom freedom,
            const std::stop_token& stop)
{
    const Effort effort = isSlowToSolve(part) ? Effort::Glance : Effort::Quick;
    const double accelerators = installedAccelerators(part, catalog);
    const QList<int> factors = blockFactors(part);
    const auto wide = std::ranges::find_if(
        factors, [&](int factor) { return factor * accelerators >= wideEnough; });
    Rating rating;
    for (const int factor :
         std::set{wide == factors.end() ? factors.last() : *wide, factors.last()}) {
        const int copies = qCeil(pooledAccelerators / (factor * accelerators));
        const Trial found =
            bestBlock(part, factor, copies, {.freedom = freedom, .effort = effort}, catalog, stop);
        if (!found.standing.meetsTargets()) {
            rating.shortfall = shortfallOf(found);
            // A larger block makes room for a model, but no request faster.
            if (found.evaluation.runs())
                break;
            continue;
        }
        const double parts = factor * copies;
        const OperatingPoint& point = *found.evaluation.total;
        const Yield yield = yieldOf(found.design, found.evaluation);
        return {factor,
                servedBy(point, part.services.first().load) / parts,
                yield.tokensPerS / parts,
                peakOf(withBusyBudgets(found.design, found.evaluation), catalog) / parts,
                yield.drawnW / parts,
                yield.idleW / parts,
                std::min(1.0, point.accelerators / parts / accelerators)};
    }
    return rating;
}

/// The parts that one service has, and what each takes and costs.
struct Share {
    Rating rating;
    Footprint each{};
    double racksEach = 0;
    std::optional<double> costPerHour;
    double step = 1; ///< the least that can be bought
    double parts = 0;
    double purchaseEach = 0; ///< without leases
};

Share shareOf(const Design& part, const Rating& rating, const Catalog& catalog, const Skew& skew)
{
    using enum Shortfall::Kind;
    Share share{rating, footprintEach(part, catalog), rackCount(part)};
    share.rating.served *= skew.throughput;
    share.rating.tokensPerS *= skew.throughput;
    share.each[qToUnderlying(Power)] = rating.peakW;
    share.each[qToUnderlying(Purchase)] *= skew.price * rating.poweredShare;
    share.each[qToUnderlying(Accelerators)] *= rating.poweredShare;
    // Of many, since they share their switches and CDUs.
    const int copies = std::min(manyCopies, mostCopies(part));
    const Design many = timesCopies(part, copies);
    if (const std::optional<double> hardware = hardwarePerHour(many, catalog))
        share.costPerHour = *hardware / copies * skew.price * rating.poweredShare +
                            *electricityPerHour(part, rating.idleW, rating.drawnW);
    share.purchaseEach =
        purchaseOf(many, catalog).value_or(0) / copies * skew.price * rating.poweredShare;
    share.step = isSoldWhole(part, catalog) ? 1 : 1.0 / trayCount(part);
    return share;
}

std::optional<double> meritOf(const StudyBrief& brief, const QList<Share>& shares)
{
    constexpr double secondsPerHour = 3600;
    const Criterion criterion = criterionOf(brief);
    const Share& rest = shares[brief.rest().value_or(0)];
    if (criterion == Criterion::Throughput)
        return rest.parts * rest.rating.tokensPerS;
    if (!rest.costPerHour)
        return std::nullopt;
    if (criterion == Criterion::TokenCost)
        return 1e6 * *rest.costPerHour /
               (rest.rating.tokensPerS * brief.economics.utilisation * secondsPerHour);
    double perHour = 0;
    for (const Share& share : shares)
        perHour += share.parts * *share.costPerHour;
    return perHour * hoursPerYear * brief.economics.lifetimeYears;
}

} // namespace

Trial bestBlock(const Design& part, int factor, int copies, Brief brief, const Catalog& catalog,
                const std::stop_token& stop)
{
    Design design = withLargerBlocks(part, factor);
    design = timesCopies(design, std::min(copies, mostCopies(design)));
    brief.goal.countsUsers = part.services.first().load.kind == LoadKind::Users;
    design.services.first() = atCapacity(part.services.first());
    const QList<Trial> found = searchService(design, catalog, 0, brief, {stop}).trials;
    return found.isEmpty() ? trialOf(design, catalog, brief.goal, stop) : found.first();
}

bool isSlowToSolve(const Design& design)
{
    return std::ranges::any_of(design.services, &Workload::hasConversations, &Service::workload);
}

Shortfall shortfallOf(const Trial& trial)
{
    for (const Problem& problem : trial.evaluation.problems) {
        if (problem.code == ProblemCode::SpeedTargetMissed)
            return {Shortfall::Kind::Speed, problem.values[0]};
        if (problem.code == ProblemCode::TtftTargetMissed)
            return {Shortfall::Kind::Ttft, problem.values[0]};
    }
    return {};
}

Rating Rater::ratingOf(const Design& part, const Catalog& catalog, Freedom freedom)
{
    // The hall and the size of a demand have no bearing on a rating.
    Design stamped = part;
    stamped.hall = {};
    stamped.services.first().load = {part.services.first().load.kind};
    const QString stamp = stampOf({freedom.mtp}, stamped, catalog);
    std::unique_lock lock(m_mutex);
    if (!m_used.contains(stamp)) {
        lock.unlock();
        const Rating rating =
            m_known.contains(stamp) ? m_known[stamp] : rate(part, catalog, freedom, m_stop);
        lock.lock();
        // One that was cut short must not be taken for the hardware's.
        if (m_stop.stop_requested())
            return {.shortfall = Shortfall()};
        m_used.insert(stamp, rating);
    }
    return m_used[stamp];
}

Outline Rater::outlineOf(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog)
{
    return outline(brief, entrant, catalog, {});
}

Outline Rater::smoothOutlineOf(const StudyBrief& brief, const Entrant& entrant,
                               const Catalog& catalog, const Skew& skew)
{
    StudyBrief unthrottled = brief;
    unthrottled.limits.rackW.reset();
    return outline(unthrottled, entrant, catalog, skew);
}

QMap<QString, Rating> Rater::used() const
{
    const std::lock_guard lock(m_mutex);
    return m_used;
}

Outline Rater::outline(const StudyBrief& brief, const Entrant& entrant, const Catalog& catalog,
                       const std::optional<Skew>& smooth)
{
    Outline result{entrant.systemId};
    QList<Share> shares;
    Footprint taken{};
    for (const StudyService& need : brief.needs) {
        Design part = partFor(brief, entrant, shares.size(), catalog);
        if (smooth)
            part.services.first().techniques.draftTokens = smooth->draftTokens[shares.size()];
        const Rating rating = ratingOf(part, catalog, {.mtp = !smooth});
        if (const std::optional<Shortfall>& miss = rating.shortfall) {
            const Targets& targets = need.service.targets;
            const std::optional<double> target =
                miss->kind == Shortfall::Kind::Ttft ? targets.ttftS : targets.tokensPerSPerUser;
            result.shortfall = {miss->kind, miss->needed, static_cast<int>(shares.size())};
            result.excess = outOfReach + (miss->needed > 0 && target
                                              ? std::abs(std::log(miss->needed / *target))
                                              : outOfReach);
            return result;
        }
        Share& share = shares.emplace_back(shareOf(dressed(part, brief, entrant, catalog), rating,
                                                   catalog, smooth.value_or(Skew())));
        if (need.takesTheRest())
            continue;
        const double spare = brief.redundancy == Redundancy::None   ? 0
                             : brief.redundancy == Redundancy::Rack ? 1 / share.racksEach
                                                                    : 1.0 / trayCount(part);
        share.parts = demandOf(need.service.load) / share.rating.served + spare;
        share.parts = smooth ? share.parts : share.step * std::ceil(share.parts / share.step);
        taken = less(taken, share.each, -share.parts);
    }
    const Footprint room = roomIn(brief);
    if (const std::optional<qsizetype> index = brief.rest()) {
        Share& rest = shares[*index];
        const double parts = timesIn(rest.each, less(room, taken));
        rest.parts =
            std::max(rest.step, smooth ? parts : rest.step * std::floor(parts / rest.step));
        Footprint unpowered = rest.each;
        unpowered[qToUnderlying(Shortfall::Kind::Power)] = 0;
        // One system more, with all of them slowed, uses the watts that whole ones leave.
        if (criterionOf(brief) == Criterion::Throughput && parts > rest.parts &&
            timesIn(unpowered, less(room, taken)) >= rest.parts + rest.step)
            rest.parts = parts * (1 - 1e-9);
        taken = less(taken, rest.each, -rest.parts);
    }
    double purchase = 0;
    for (const Share& share : std::as_const(shares)) {
        const double bought =
            smooth ? share.parts : share.step * std::ceil(share.parts / share.step - 1e-6);
        result.racks += std::ceil(bought * share.racksEach);
        purchase += bought * share.purchaseEach;
    }
    result.peakW = taken[qToUnderlying(Shortfall::Kind::Power)];
    if (shares.first().costPerHour)
        result.purchase = purchase;
    result.merit = meritOf(brief, shares);
    if (const QList<Shortfall> excesses = excessesOf(taken, room); !excesses.isEmpty()) {
        result.shortfall = excesses.first();
        result.excess =
            std::log(excesses.first().needed / room[qToUnderlying(excesses.first().kind)]);
    } else if (!result.merit || (brief.limits.purchase && !result.purchase)) {
        result.shortfall = {Shortfall::Kind::NoPrice};
    }
    return result;
}

} // namespace rackwright::decision
