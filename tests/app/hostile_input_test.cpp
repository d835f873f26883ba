#include "app/cli/arguments/settings.h"
#include "tests/support/designs.h"
#include "tests/support/parsers.h"
#include "views/widgets/number_entry.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// Mostly a number or a word for an extreme one, which gets further than a broken byte.
QByteArray mutated(QByteArray bytes, QRandomGenerator& random)
{
    static const QByteArrayList extremes =
        QByteArray("0 -1 1 2 3 7 0.5 0.001 1e-300 1e308 100 256 1024 4096 65536 100000 1048576 "
                   "16777216 2147483647 2147483648 9223372036854775808 NaN null true \"\" [] {} "
                   "\"%1\" \"<b>\" \"spare\" \"both\" \"mla\" , \" \\ \n \xff")
            .split(' ');
    static const QRegularExpression value(R"((?<![\w"-])-?\d[\d.]*(e[+-]?\d+)?|"\w+"(?!:))");
    const auto below = [&](qsizetype count) { return random.bounded(std::max<qint64>(1, count)); };
    for (qint64 changes = 1 + below(3); changes > 0 && !bytes.isEmpty(); --changes) {
        const qsizetype at = below(bytes.size());
        const QByteArray& extreme = extremes[below(extremes.size())];
        const QRegularExpressionMatch next = value.match(QString::fromLatin1(bytes), at);
        switch (below(10)) {
        case 0: bytes[at] = static_cast<char>(below(256)); break;
        case 1: bytes.remove(at, 1 + below(40)); break;
        case 2: bytes.insert(at, bytes.mid(below(bytes.size()), 1 + below(80))); break;
        default:
            bytes.replace(next.hasMatch() ? next.capturedStart() : at, next.capturedLength(),
                          extreme);
        }
    }
    return bytes;
}

Parser settings()
{
    return {"settings",
            {"input_tokens=4096 concurrency=100 cache_reuse=0.5 power_budget_kw=90 copies=2",
             "model=llama-3.1-8b request_rate=2.5 arrivals=bursty accelerator_cap_w=900"},
            [design = exampleDesign("gb300-nvl72")](const QByteArray& bytes) {
                return bool(cli::applySettings(design, catalog(), QString(bytes).split(' ')));
            }};
}

Parser typedNumbers()
{
    return {"typed number", {"1,264.4 kW", "1.5e2", "120千瓦"}, [](const QByteArray& bytes) {
                const NumberRule rule{ranges::powerLimitW, "kW", Quantity::Watts, 3};
                const auto number = readNumber(bytes, rule);
                if (number && !rule.range.contains(*number))
                    qFatal("\"%s\" was read as a value out of range", bytes.constData());
                return bool(number);
            }};
}

} // namespace

/// A seeded fuzz of every reader. RACKWRIGHT_MUTATIONS sets how many inputs each gets.
class HostileInputTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QList<Parser> m_parsers = coreParsers(m_folder.filePath("input"))
                              << settings() << typedNumbers();

private slots:
    void acceptsOrRefusesInWords_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Parser& each : std::as_const(m_parsers))
            QTest::newRow(qPrintable(each.name)) << index++;
    }

    void acceptsOrRefusesInWords()
    {
        QFETCH(const int, index);
        const Parser& parser = m_parsers.at(index);
        for (const QByteArray& seed : parser.seeds)
            QVERIFY2(parser.accepts(seed), seed.left(60));
        const int count = qEnvironmentVariable("RACKWRIGHT_MUTATIONS", "600").toInt();
        QRandomGenerator random(1);
        int accepted = 0;
        for (int number = 0; number < count; ++number)
            accepted +=
                parser.accepts(mutated(parser.seeds[number % parser.seeds.size()], random)) ? 1 : 0;
        // Or else the changes would not reach what lies behind the reader.
        QVERIFY2(accepted > 0 && accepted < count, qPrintable(QString::number(accepted)));
        for (const QByteArray& deep : {QByteArray(200'000, '['), QByteArray(200'000, '"')})
            QVERIFY(!parser.accepts(deep));
    }
};

QTEST_GUILESS_MAIN(HostileInputTest)
#include "hostile_input_test.moc"
