#pragma once

#include "core/search/layout_search.h"

#include <memory>

namespace rackwright {

struct Choice {
    std::unique_ptr<Deployment> deployment;
    LayoutChoice layouts;
};

/// True if every service that has workers in `installed` still has some with this lighting.
bool runsOn(const Deployment& installed, const Layouts& layouts, const Deployment& powered);

/// Under a tight budget, idle watts crowd out useful ones, and fewer trays at a higher clock do
/// more than all of them crawling. Starting from `most`, which must run, this switches trays off
/// step by step until no limit binds, and keeps the best.
Choice chooseLighting(std::unique_ptr<Deployment> most, const std::stop_token& stop);

} // namespace rackwright
