#pragma once

#include "core/search/layout_search.h"

#include <memory>
#include <stop_token>

namespace rackwright {

struct Choice {
    std::unique_ptr<Deployment> deployment;
    Layouts layouts;
};

/// True if every service that has workers in `installed` still has some with this lighting.
bool runsOn(const Deployment& installed, const Layouts& layouts, const Deployment& powered);

/// Under a tight budget, idle watts crowd out useful ones, and fewer trays at a higher clock do
/// more than all of them crawling. If a limit slows `most`, which must run, this tries lightings
/// with fewer trays and keeps the best.
Choice chooseLighting(std::unique_ptr<Deployment> most, const std::stop_token& stop);

} // namespace rackwright
