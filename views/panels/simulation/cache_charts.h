#pragma once

#include "core/studies/cache/cache_study.h"
#include "views/charts/chart.h"

namespace rackwright {

/// Hit rate, TTFT and throughput against the size of the cache. ChartPoint::users is that size.
QList<Chart> cacheCharts(const CacheStudy& study);

} // namespace rackwright
