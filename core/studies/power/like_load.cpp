#include "core/studies/power/like_load.h"

#include "core/catalog/ranges.h"
#include "core/engine/search/power_sharing.h"
#include "core/engine/service_result.h"

#include <cmath>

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

} // namespace

PowerFigures atLikeLoad(Design design, const Catalog& catalog, const Evaluation& plan,
                        const Evaluation& reference)
{
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        Service& service = design.services[index];
        const ServiceResult& carried = reference.services[index];
        const double accelerators = workingAccelerators(carried);
        const double users = carried.point ? carried.point->concurrency : 0;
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

} // namespace rackwright
