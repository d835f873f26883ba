#include "core/base/side_by_side.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace rackwright {

void sideBySide(qsizetype count, const std::function<void(qsizetype)>& work)
{
    std::atomic<qsizetype> next = 0;
    const auto takeAll = [&] {
        for (qsizetype index = next++; index < count; index = next++)
            work(index);
    };
    QSemaphore done;
    int helpers = 0;
    while (helpers < count - 1 && QThreadPool::globalInstance()->tryStart([&] {
        takeAll();
        done.release();
    }))
        ++helpers;
    takeAll();
    done.acquire(helpers);
}

} // namespace rackwright
