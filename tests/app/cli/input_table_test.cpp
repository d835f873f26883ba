#include "core/design/inputs/input.h"
#include "core/design/json/design_json.h"
#include "core/metrics/metric.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

const QString example = "example:gb300-nvl72";

CommandRun run(const QStringList& arguments)
{
    return runIn({}, '"' + arguments.join("\" \"") + '"');
}

/// A value other than its default, as stored and as --set takes it.
std::pair<double, QString> otherValue(const Input& input)
{
    if (!input.isNumber()) {
        const auto other = std::ranges::find_if(input.options, [&](const Input::Option& option) {
            return option.value != input.defaultValue;
        });
        return {other->value, other->id};
    }
    const Range range = input.givenRange();
    const double given = range.max < 1.5 ? 0.5 : range.min < 2 ? 3 : 2 * range.min;
    return {given * input.storedPerGiven(), QString::number(given)};
}

QJsonValue evaluated(const QStringList& settings)
{
    QStringList arguments{"evaluate", example, "--json"};
    for (const QString& setting : settings)
        arguments << "--set" << setting;
    return run(arguments).json();
}

} // namespace

class InputTableTest : public QObject {
    Q_OBJECT

private slots:
    void everyInputIsSetStoredAndSwept()
    {
        const QTemporaryDir folder;
        for (const Input& input : inputTable()) {
            const auto [stored, typed] = otherValue(input);
            const QString assignment = input.key + ('=' + typed);
            const QString path = folder.filePath(input.key + QString(".json"));
            const CommandRun saved = run({"convert", example, "--set", assignment, "-o", path});
            QVERIFY2(saved.status == 0, qPrintable(saved.err));
            QCOMPARE(input.valueIn(readProject(path, catalog())->designs.first(), 0), stored);
            QVERIFY2(input.defaultValue != stored, input.key);

            const CommandRun swept = run({"sweep", example, "--vary", assignment});
            QVERIFY2(swept.out.startsWith(input.key + QString(",design,")), qPrintable(swept.err));
        }
    }

    void softwareAndLayoutsAreSet()
    {
        const QJsonValue pools = evaluated({"software=SGLang", "layout=dp4-ep4",
                                            "decode_layout=DP8 · EP8"})["services"][0]["pools"];
        QCOMPARE(pools.toArray().size(), 2);
        for (const QJsonValue pool : pools.toArray()) {
            QCOMPARE(pool["profile"], "blackwell-sglang");
            QCOMPARE(pool["pinned"], true);
            const int ranks = pool["role"] == "decode" ? 8 : 4;
            QCOMPARE(pool["layout"], layoutToJson({.data = ranks, .expert = ranks}));
        }
        QCOMPARE(evaluated({"layout=auto", "software=auto"}), evaluated({}));
    }

    void aValueThatCannotBeMeantIsRefused_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("cause");
        QTest::newRow("software") << QStringList{"software=vlm"} << "vllm";
        QTest::newRow("no degree") << QStringList{"layout=8"} << "such as tp4-pp2";
        QTest::newRow("degree twice") << QStringList{"layout=tp2-tp4"} << "each degree once";
        QTest::newRow("degree 0") << QStringList{"layout=tp0"} << "out of range";
        QTest::newRow("absent role")
            << QStringList{"both_layout=tp4"} << "no accelerators with this role";
        QTest::newRow("two loads")
            << QStringList{"load_kind=offline", "concurrency=8"} << "another kind of load";
    }

    void aValueThatCannotBeMeantIsRefused()
    {
        QFETCH(const QStringList, settings);
        QFETCH(const QString, cause);
        QStringList arguments{"evaluate", example};
        for (const QString& setting : settings)
            arguments << "--set" << setting;
        const CommandRun refused = run(arguments);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(cause), qPrintable(refused.err));
    }

    void aSweepGivesWhatEvaluateDoesWhateverTheOrderOfKeys()
    {
        const QJsonValue expected =
            evaluated({"layout=tp8", "decode_layout=dp24-ep24"})["tokens_per_s_per_user"];
        QVERIFY(expected != evaluated({"layout=tp8"})["tokens_per_s_per_user"]);
        for (const char* option : {"--vary", "--set"})
            QCOMPARE(run({"sweep", example, "--json", option, "decode_layout=dp24-ep24", "--vary",
                          "layout=tp8"})
                         .json()["rows"][0]["tokens_per_s_per_user"],
                     expected);
        QCOMPARE(
            run({"sweep", example, "--json", "--vary", "preset=chat", "--set", "input_tokens=999"})
                .json()["rows"][0]["output_tokens_per_s"],
            evaluated({"preset=chat", "input_tokens=999"})["output_tokens_per_s"]);
    }

    void balancingKeepsWhatIsSwept()
    {
        for (const char* values :
             {"draft_tokens=0,3", "max_batch_per_rank=4,16", "chunk_tokens=512,16384"}) {
            const QJsonValue rows =
                run({"sweep", example, "--json", "--rebalance", "--vary", values}).json()["rows"];
            QVERIFY2(rows[0]["output_tokens_per_s"] != rows[1]["output_tokens_per_s"], values);
        }
        QCOMPARE(run({"sweep", example, "--rebalance", "--vary", "layout=tp8"}).status, 2);
    }

    void aSweepSaysWhereTheLayoutsLeaveAnInputUnused()
    {
        const QString notes =
            run({"sweep", example, "--set", "layout=tp8", "--vary", "redundant_experts=0,32"}).err;
        QVERIFY2(notes.contains("At 32: ") && notes.contains("has no effect"), qPrintable(notes));
    }

    void eachMetricHasItsOwnRowAndOneGetter()
    {
        QCOMPARE(metricTable().back().metric, static_cast<Metric>(metricTable().size() - 1));
        for (const MetricSpec& spec : metricTable()) {
            QCOMPARE(&specOf(spec.metric), &spec);
            QVERIFY2((spec.ofPoint != nullptr) != (spec.ofDesign != nullptr), spec.key);
        }
    }

    void theManualHasTheGeneratedPages()
    {
        for (const QString page : {"settings", "metrics"})
            QCOMPARE(QString(fileBytes(":/docs/reference/" + page + ".md")),
                     run({"reference", page}).out);
    }
};

QTEST_GUILESS_MAIN(InputTableTest)
#include "input_table_test.moc"
