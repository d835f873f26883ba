#include "core/base/job_control.h"

#include "core/base/side_by_side.h"

#include <atomic>
#include <cmath>

namespace rackwright {

void JobControl::report(double share) const
{
    if (progress)
        progress(share);
}

JobControl JobControl::part(double from, double to) const
{
    return {stop,
            [whole = *this, from, to](double share) { whole.report(std::lerp(from, to, share)); }};
}

JobControl JobControl::step(qsizetype index, qsizetype count) const
{
    const double share = 1 / static_cast<double>(count);
    return part(share * static_cast<double>(index), share * static_cast<double>(index + 1));
}

void JobControl::forEach(qsizetype count, const std::function<void(qsizetype)>& work) const
{
    std::atomic<int> done = 0;
    sideBySide(count, [&](qsizetype index) {
        if (isStopped())
            return;
        work(index);
        report(++done / static_cast<double>(count));
    });
}

} // namespace rackwright
