#include "core/base/job_control.h"

#include <QTest>
#include <QThreadPool>

#include <atomic>

using namespace rackwright;

class SideBySideTest : public QObject {
    Q_OBJECT

private slots:
    void doesEachTaskOnceEvenFromAFullPool()
    {
        QThreadPool& pool = workPool();
        const int jobs = 2 * pool.maxThreadCount();
        std::array<std::atomic<int>, 12> calls{};
        for (int job = 0; job < jobs; ++job)
            pool.start([&] {
                sideBySide(3, [&](qsizetype outer) {
                    sideBySide(4, [&](qsizetype inner) { ++calls.at(4 * outer + inner); });
                });
            });
        pool.waitForDone();
        for (const std::atomic<int>& count : calls)
            QCOMPARE(count.load(), jobs);
    }
};

QTEST_GUILESS_MAIN(SideBySideTest)
#include "side_by_side_test.moc"
