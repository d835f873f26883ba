#pragma once

#include <QElapsedTimer>

#include <algorithm>
#include <vector>

namespace rackwright::test {

struct Timing {
    double medianMs = 0;
    double p95Ms = 0;
};

/// Of `work(run)`, for benchmarks.
template <typename Work>
Timing timed(int runs, Work&& work)
{
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        QElapsedTimer timer;
        timer.start();
        work(run);
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times[times.size() * 95 / 100]};
}

} // namespace rackwright::test
