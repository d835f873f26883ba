#include "core/studies/power/policy_study.h"

#include "core/catalog/ranges.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/engine/placement/power_on_state.h"
#include "core/engine/search/power_sharing.h"
#include "core/engine/service_result.h"

#include <cmath>
#include <map>
#include <set>

namespace rackwright {
namespace {

double workingAccelerators(const ServiceResult& service)
{
    double count = 0;
    for (const PoolResult& pool : service.pools)
        count += pool.accelerators - pool.stranded;
    return count;
}

PowerOnState powerOnStateOf(const Inventory& inventory, const Evaluation& plan)
{
    PowerOnState powerOn = everythingPowered(inventory);
    for (size_t tray = 0; tray < inventory.trays.size(); ++tray)
        powerOn.powered[tray] = !plan.offTrays.contains(inventory.trays[tray].tray->id);
    for (size_t block = 0; block < inventory.blocks.size(); ++block)
        powerOn.copies[block] -= plan.offCopies.value(inventory.blocks[block]->id);
    return powerOn;
}

Layouts layoutsOf(const Deployment& deployment, const Evaluation& plan)
{
    Layouts layouts;
    for (const Pool& pool : deployment.pools) {
        std::optional<Layout>& layout = layouts.emplace_back();
        for (const PoolResult& planned : plan.services[pool.service].pools)
            if (planned.role == pool.job.role && planned.acceleratorId == pool.job.chip->id)
                layout = planned.layout;
    }
    return layouts;
}

constexpr double mostTrays = 1e10;
constexpr int evenBudgetSteps = 32;
/// The curve ends where throughput has fallen this far from its best, or the clock to this.
constexpr double lastThroughputShare = 0.9;
constexpr double lastClock = 0.35;

Design withPolicy(Design design, PowerPolicy policy)
{
    design.site.policy = policy;
    return design;
}

/// The design with those budgets multiplied by `factor`, or without them if it is absent.
Design withBudgetsScaled(Design design, std::optional<double> factor)
{
    const auto scale = [&](std::optional<double>& budgetW) {
        budgetW = budgetW && factor ? std::optional(*budgetW * *factor) : std::nullopt;
    };
    scale(design.site.powerLimitW);
    for (PowerGroup& group : design.site.groups) {
        scale(group.powerLimitW);
        for (Block& block : group.blocks)
            for (Rack& rack : block.racks)
                scale(rack.powerLimitW);
    }
    return design;
}

double traysOn(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    double count = 0;
    forEachTray(design, [&](const Location& at) {
        if (!catalog.tray(at.tray->specId).accelerators.isEmpty() &&
            !evaluation.offTrays.contains(at.tray->id))
            count += at.block->copies - evaluation.offCopies.value(at.block->id);
    });
    return count;
}

/// The largest whole number from `least` up for which `holds`, which is false from some number on;
/// `least` - 1 if there is none.
template <typename Predicate>
double lastCount(double least, const Predicate& holds)
{
    double low = least - 1;
    double high = least;
    while (high < mostTrays && holds(high))
        low = std::exchange(high, 2 * high);
    while (high - low > 1) {
        const double middle = std::floor((low + high) / 2);
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

class FitSearch {
public:
    /// `unbudgeted` is the design's result under the dynamic policy without its budgets.
    FitSearch(const Design& design, const Catalog& catalog, const Evaluation& unbudgeted,
              std::stop_token stop)
        : m_design(withPolicy(design, PowerPolicy::Dynamic)), m_catalog(catalog),
          m_unbudgeted(unbudgeted), m_stop(std::move(stop)),
          m_trays(traysOn(design, catalog, unbudgeted))
    {
    }

    std::optional<TrayFit> run()
    {
        const double mostOn = mostSwitchedOn(PowerPolicy::Dynamic);
        if (mostOn < 1 || m_stop.stop_requested())
            return std::nullopt;
        const double mostStatic = std::min(mostOn, mostSwitchedOn(PowerPolicy::Static));
        // Caps and feeds may slow the design whatever its budgets.
        const PowerFigures free = figuresWithBudgets({});
        const auto lastWhere = [&](double least, const auto& holds) {
            return lastCount(least, [&](double trays) {
                return trays <= mostOn && !m_stop.stop_requested() && holds(at(trays), trays);
            });
        };
        const double fullSpeed = lastWhere(1, [&](const PowerFigures& figures, double trays) {
            return figures.drawnW >= free.drawnW * trays / m_trays * (1 - 1e-6) &&
                   figures.clock >= free.clock * (1 - 1e-6);
        });
        const double last = std::max(
            {1.0, mostStatic, lastWhere(fullSpeed + 1, [&](const PowerFigures& figures, double) {
                 return figures.clock >= lastClock * free.clock;
             })});
        const double first = std::max(1.0, std::min(mostStatic, fullSpeed));
        return curve(first, last, mostStatic, fullSpeed);
    }

private:
    PowerFigures figuresWithBudgets(std::optional<double> factor) const
    {
        return atLikeLoad(withBudgetsScaled(m_design, factor), m_catalog, m_unbudgeted,
                          m_unbudgeted);
    }

    /// The most trays that the policy leaves on.
    double mostSwitchedOn(PowerPolicy policy) const
    {
        // A rack's feed may keep more trays off under this policy than under the dynamic one.
        const Design design = withPolicy(m_design, policy);
        const Design free = withBudgetsScaled(design, {});
        const Inventory inventory(free, m_catalog);
        const PowerOnState all = poweredWithin(inventory, {});
        double own = 0;
        for (size_t tray = 0; tray < inventory.trays.size(); ++tray)
            if (const TrayEntry& entry = inventory.trays[tray]; entry.accelerators > 0)
                own += all.powered[tray] ? all.copies[entry.block] : 0;
        const double running = policy == PowerPolicy::Static ? own : m_trays;
        return lastCount(1, [&](double trays) {
            if (running <= 0 || m_stop.stop_requested())
                return false;
            const Design budgeted = withBudgetsScaled(design, running / trays);
            const PowerOnState on = poweredWithin(Inventory(budgeted, m_catalog), {});
            return on.powered == all.powered && on.copies == all.copies;
        });
    }

    const PowerFigures& at(double trays)
    {
        const auto [place, isNew] = m_known.try_emplace(trays);
        PowerFigures& figures = place->second;
        if (isNew) {
            figures = figuresWithBudgets(m_trays / trays);
            for (double* sum : {&figures.tokensPerS, &figures.drawnW, &figures.provisionedW})
                *sum *= trays / m_trays;
        }
        return figures;
    }

    TrayFit curve(double first, double last, double mostStatic, double fullSpeed)
    {
        std::set<double> counts;
        double best = first;
        const auto add = [&](double trays) {
            trays = std::clamp(std::round(trays), first, last);
            if (!m_stop.stop_requested() || counts.empty()) {
                counts.insert(trays);
                if (at(trays).tokensPerS > at(best).tokensPerS)
                    best = trays;
            }
            return trays;
        };
        for (const double trays : {first, mostStatic, fullSpeed})
            add(trays);
        const double step = std::max(1.0, (last - first) / evenBudgetSteps);
        for (int index = 1; index <= evenBudgetSteps; ++index)
            if (const double trays = add(first + index * step);
                trays > 1.2 * best &&
                at(trays).tokensPerS < lastThroughputShare * at(best).tokensPerS)
                break;
        for (double reach = step; reach > 1;) {
            reach = std::ceil(reach / 2);
            const double centre = best;
            add(centre - reach);
            add(centre + reach);
        }

        TrayFit fit;
        for (const double trays : counts) {
            if (trays == mostStatic)
                fit.mostStatic = fit.points.size();
            if (trays == fullSpeed)
                fit.mostAtFullSpeed = fit.points.size();
            fit.points.append({trays, at(trays)});
        }
        fit.mostThroughput =
            std::ranges::max_element(
                fit.points, {}, [](const FitPoint& point) { return point.figures.tokensPerS; }) -
            fit.points.begin();
        return fit;
    }

    Design m_design;
    const Catalog& m_catalog;
    const Evaluation& m_unbudgeted;
    std::stop_token m_stop;
    double m_trays; ///< that run without the budgets
    std::map<double, PowerFigures> m_known;
};

PolicyResult resultUnder(const Design& design, const Catalog& catalog, const Evaluation& unbudgeted,
                         const std::stop_token& stop)
{
    const Evaluation evaluation = evaluateWithoutCurves(design, catalog, stop);
    PolicyResult result{.design = design};
    if (stop.stop_requested())
        return result;
    if (!evaluation.runs()) {
        result.obstacle = evaluation.problems.value(0);
        return result;
    }
    result.trays = traysOn(design, catalog, evaluation);
    result.accelerators = evaluation.poweredAccelerators;
    result.figures = figuresOf(design, evaluation);
    if (unbudgeted.runs())
        result.atLikeLoad = atLikeLoad(design, catalog, evaluation, unbudgeted);
    return result;
}

} // namespace

PowerFigures atLikeLoad(Design design, const Catalog& catalog, const Evaluation& plan,
                        const Evaluation& reference)
{
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        Service& service = design.services[index];
        const ServiceResult& carried = reference.services[index];
        const double accelerators = workingAccelerators(carried);
        const double users = carried.point ? carried.point->people : 0;
        service.targets = {.ttftS = {}, .ttftPercentile = Percentile::P99, .tokensPerSPerUser = {}};
        if (accelerators == 0 || service.load.kind == LoadKind::Offline)
            continue;
        const double share = workingAccelerators(plan.services[index]) / accelerators;
        if (service.load.kind == LoadKind::RequestRate)
            service.load.requestsPerS *= share;
        else
            service.load = {LoadKind::Users,
                            static_cast<int>(std::clamp(std::round(users * share),
                                                        ranges::users.min, ranges::users.max))};
    }

    const Inventory inventory(design, catalog);
    const Deployment deployment(inventory, powerOnStateOf(inventory, plan));
    PlacedDeployment placement(deployment, layoutsOf(deployment, plan));
    SiteState state = solve(placement, loadsOf(placement));
    if (design.site.policy == PowerPolicy::Dynamic)
        shareWatts(placement, state, {});

    PowerFigures figures{.services = QList<Latency>(design.services.size())};
    for (const Throttle& throttle : state.throttles)
        figures.clock = std::min(figures.clock, throttle.level);
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const OperatingPoint point = pointOf(placement, state, index);
        figures.tokensPerS += countedTokensPerS(design, point);
        figures.drawnW += point.drawnW;
        figures.provisionedW += point.provisionedW;
        const int service = placement.services()[index].service;
        if (state.services[index].overloaded)
            continue;
        Latency& latency = figures.services[service];
        latency.tokensPerSPerUser = point.tokensPerSPerUser;
        if (design.services.at(service).load.kind != LoadKind::Offline) {
            latency.ttftS = point.ttftS;
            latency.ttftP99S = point.ttftAtPercentileS;
        }
    }
    return figures;
}

bool hasBudget(const Design& design)
{
    // The budget of a group or rack with nothing in it limits nothing.
    bool found = false;
    forEachRack(design, [&](const Location& at) {
        found =
            found || (!at.rack->trays.isEmpty() &&
                      (design.site.powerLimitW || at.group->powerLimitW || at.rack->powerLimitW));
    });
    return found;
}

PolicyStudy studyPolicies(const Design& design, const Catalog& catalog, const std::stop_token& stop)
{
    const Design dynamic = withPolicy(design, PowerPolicy::Dynamic);
    const Evaluation unbudgeted =
        evaluateWithoutCurves(withBudgetsScaled(dynamic, {}), catalog, stop);
    PolicyStudy study{.underStatic = resultUnder(withPolicy(design, PowerPolicy::Static), catalog,
                                                 unbudgeted, stop),
                      .underDynamic = resultUnder(dynamic, catalog, unbudgeted, stop),
                      .installedTrays = traysOn(design, catalog, {})};
    if (hasBudget(design) && unbudgeted.runs() && !stop.stop_requested())
        study.fit = FitSearch(design, catalog, unbudgeted, stop).run();
    return study;
}

} // namespace rackwright
