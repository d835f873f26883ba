#include "core/base/job_control.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <cmath>
#include <mutex>

namespace rackwright {

QThreadPool& workPool()
{
    static QThreadPool pool;
    // As with the global pool, no job outlives the application.
    static std::once_flag once;
    std::call_once(once, [] { qAddPostRoutine([] { pool.waitForDone(); }); });
    return pool;
}

void sideBySide(qsizetype count, const std::function<void(qsizetype)>& work)
{
    std::atomic<qsizetype> next = 0;
    const auto takeAll = [&] {
        for (qsizetype index = next++; index < count; index = next++)
            work(index);
    };
    QSemaphore done;
    int helpers = 0;
    while (helpers < count - 1 && workPool().tryStart([&] {
        takeAll();
        done.release();
    }))
        ++helpers;
    takeAll();
    done.acquire(helpers);
}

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
