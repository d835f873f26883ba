#include "core/base/side_by_side.h"

#include <QCoreApplication>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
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

} // namespace rackwright
