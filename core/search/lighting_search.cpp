#include "core/search/lighting_search.h"

namespace rackwright {
namespace {

/// Steps of 4% in what a tray reserves reach every count of up to 25 trays.
constexpr double reserveStep = 1.04;
constexpr int reserveSteps = 56;

bool keepsServices(const Deployment& before, const Layouts& layoutsBefore, const Deployment& after,
                   const Layouts& layoutsAfter)
{
    for (int service = 0; service < before.inventory.design.services.size(); ++service)
        if (hasWorkers(before, layoutsBefore, service) && !hasWorkers(after, layoutsAfter, service))
            return false;
    return true;
}

} // namespace

bool runsOn(const Deployment& installed, const Layouts& layouts, const Deployment& powered)
{
    return keepsServices(installed, layouts, powered, anyLayouts(powered));
}

Choice chooseLighting(std::unique_ptr<Deployment> most, const std::stop_token& stop)
{
    const Inventory& inventory = most->inventory;
    Choice best{.layouts = chooseLayouts(*most, stop)};
    best.deployment = std::move(most);

    Lighting last = best.deployment->lighting;
    bool throttled = best.layouts.throttled;
    for (int step = reserveSteps; step >= 0 && throttled && !stop.stop_requested(); --step) {
        Lighting lighting = lightingWithin(inventory, std::pow(reserveStep, -step));
        if (lighting == last)
            continue;
        last = lighting;
        auto fewer = std::make_unique<Deployment>(inventory, std::move(lighting));
        LayoutChoice layouts = chooseLayouts(*fewer, stop);
        if (!keepsServices(*best.deployment, best.layouts.layouts, *fewer, layouts.layouts))
            break;
        throttled = layouts.throttled;
        if (layouts.merit.beats(best.layouts.merit))
            best = {std::move(fewer), std::move(layouts)};
    }
    return best;
}

} // namespace rackwright
