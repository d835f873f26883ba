#include "views/widgets/number_entry.h"

#include <QTest>

#include <rapidcheck.h>

using namespace rackwright;

namespace {

const QHash<QString, NumberRule> rules{
    {"length", {ranges::tokens, "tokens", Quantity::Length, 0, true}},
    {"users", {ranges::users, {}, Quantity::Count, 0, true}},
    {"percent", {ranges::draftAcceptance, "%", Quantity::Plain, -2}},
    {"budget", {ranges::powerLimitW, "kW", Quantity::Watts, 3}},
    {"ttft", {ranges::ttftTargetS, "s", Quantity::Seconds}},
    {"latency", {ranges::latencyUs, "µs", Quantity::Microseconds}}};

} // namespace

class NumberEntryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void accepts_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<double>("stored");
        const auto row = [](const char* rule, const char* typed, double stored) {
            QTest::addRow("%s %s", rule, typed) << QString(rule) << QString(typed) << stored;
        };
        for (const char* typed : {"8192", "8,192", " 8 192 ", "８１９２", "８，１９２", "+8192",
                                  "8192.0", "8192 tokens", "8.192e3"})
            row("length", typed, 8192);
        row("length", "3.2万", 32'000);
        row("length", "8k", 8192);
        row("length", "1M", 1'048'576);
        row("length", "16,777,216", 16'777'216);
        row("users", "8k", 8000);
        row("users", "1.1M", 1'100'000);
        row("percent", "57", 0.57);
        row("percent", "７４。５％", 0.745);
        row("percent", "99%", 0.99);
        row("budget", "264.4", 264'400);
        row("budget", "1.2 MW", 1'200'000);
        row("budget", "900w", 900);
        row("budget", "120千瓦", 120'000);
        row("ttft", "500 ms", 0.5);
        row("ttft", ".5", 0.5);
        row("latency", "0", 0);
        row("latency", "1.5ms", 1500);
        row("latency", "7 us", 7);
    }
    void accepts()
    {
        QFETCH(QString, rule);
        QFETCH(QString, typed);
        QFETCH(double, stored);
        const auto number = readNumber(typed, rules[rule]);
        QVERIFY2(number, number ? "" : qPrintable(number.error()));
        QVERIFY(*number == stored); // exactly: QCOMPARE would allow a rounding error
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* rule, const char* typed, const char* reason) {
            QTest::addRow("%s %s", rule, typed)
                << QString(rule) << QString(typed) << QString(reason);
        };
        row("length", "", "cannot be empty");
        row("length", "-5", "cannot be negative");
        row("length", "−5", "cannot be negative");
        row("length", "0", "out of range");
        row("length", "16777217", "out of range");
        row("length", "1e999", "out of range");
        row("length", "100.5", "not a whole number");

        for (const char* typed : {"abc", "nan", "inf", "0x10", "1.2.3", "12 34", "%1"})
            row("length", typed, "is not a number");
        for (const char* typed : {"1,5", "0,500", "81,92", "1.000,5"})
            row("budget", typed, "use a point");
        row("length", "10²", "does not take the unit");
        row("budget", "100k", "does not take the unit");
        row("budget", "5 s", "does not take the unit");
        row("percent", "99.5", "out of range");
    }
    void refuses()
    {
        QFETCH(QString, rule);
        QFETCH(QString, typed);
        QFETCH(QString, reason);
        const auto number = readNumber(typed, rules[rule]);
        QVERIFY(!number);
        QVERIFY2(number.error().contains(reason), qPrintable(number.error()));
        QVERIFY(number.error().endsWith(allowedText(rules[rule])));
    }

    void givesTheRangeInTheUnitShown()
    {
        QCOMPARE(allowedText(rules["length"]), "Enter a whole number from 1 to 16,777,216 tokens.");
        QCOMPARE(allowedText(rules["percent"]), "Enter a number from 0 to 99%.");
        QCOMPARE(allowedText(rules["budget"]), "Enter a number from 0.001 to 100,000,000 kW.");
    }

    void readsBackWhatItShows()
    {
        QVERIFY(rc::check([] {
            const double watts = *rc::gen::inRange(100, 2'000'000'000) / 100.0;
            RC_ASSERT(*readNumber(entryText(watts, rules["budget"]), rules["budget"]) == watts);
            const double share = *rc::gen::inRange(0, 9901) / 10'000.0;
            RC_ASSERT(*readNumber(entryText(share, rules["percent"]), rules["percent"]) == share);
        }));
    }
};

QTEST_GUILESS_MAIN(NumberEntryTest)
#include "number_entry_test.moc"
