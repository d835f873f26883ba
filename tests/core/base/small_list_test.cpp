#include "core/base/small_list.h"

#include <QTest>

#include <malloc.h>

using namespace rackwright;

class SmallListTest : public QObject {
    Q_OBJECT

private slots:
    void movingOneOverAnotherKeepsItsValuesAndNoMemory()
    {
        const auto filled = [](qsizetype count, double value) {
            SmallList<double, 2> list;
            list.insert(list.cend(), count, value);
            return list;
        };
        SmallList<double, 2> held;
        const size_t before = mallinfo2().uordblks;
        for (int round = 0; round < 1000; ++round)
            for (const qsizetype count : {1000, 500, 1}) {
                held = filled(count, round);
                QCOMPARE(held.size(), count);
                QCOMPARE(held.last(), round);
            }
        QVERIFY(mallinfo2().uordblks < before + 100'000);
    }
};

QTEST_GUILESS_MAIN(SmallListTest)
#include "small_list_test.moc"
