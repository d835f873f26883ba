#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_text.h"
#include "core/traces/trace_packing.h"
#include "core/traces/trace_statistics.h"
#include "tests/support/files.h"
#include "tests/support/samples.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;

namespace {

using Requests = QList<TraceRequest>;
using Turns = QList<TraceTurn>;

/// Single quotes keep the JSON readable, and out of the raw strings that moc misreads.
QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray aiperf()
{
    return json("{'session_id':'a','input_length':40,'output_length':10,'timestamp':0}\n"
                "{'session_id':'a','input_length':5,'output_length':20,'delay':3000}\n"
                "{'session_id':'a','input_length':6,'output_length':30,'delay':1500}\n"
                "{'session_id':'b','input_length':16,'output_length':7,'timestamp':1000}\n");
}

QByteArray weka()
{
    return json("{'block_size':4,'hash_id_scope':'local','requests':["
                "{'t':0,'in':8,'out':1,'hash_ids':[1,2],'api_time':2,'think_time':0},"
                "{'t':5,'type':'subagent','requests':["
                "{'t':0,'in':4,'out':2,'hash_ids':[7],'api_time':1,'think_time':0},"
                "{'t':20,'in':9,'out':3,'hash_ids':[7,8],'think_time':19}]},"
                "{'t':10,'in':13,'out':4,'hash_ids':[1,2,3],'think_time':8}]}");
}

} // namespace

class TraceConversationsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QByteArray& bytes)
    {
        return test::writeFile(m_folder.filePath("t.json"), bytes);
    }

    /// After a failure, a trace that equals none that a test expects.
    ImportedTrace read(const QByteArray& bytes)
    {
        const auto imported = importTrace(saved(bytes));
        if (imported)
            return *imported;
        qCritical("%s", qPrintable(errorText(imported.error())));
        return {.trace = {.requests = {TraceRequest()}}};
    }

private slots:
    void aiperfTurnsCarryTheirHistory()
    {
        const ImportedTrace imported = read(aiperf());
        const Trace& trace = imported.trace;
        QVERIFY(trace.requests == Requests({{0, 40, 10}, {1, 16, 7}, {3, 55, 20}, {4.5, 81, 30}}));
        QVERIFY(trace.turns == Turns({{}, {}, {0, 3}, {2, 1.5}}));
        QCOMPARE(trace.blockTokens, 16);
        QCOMPARE(trace.blocks, QList<quint32>({0, 1, 2, 3, 0, 1, 4, 5, 0, 1, 4, 6, 7, 8}));
        QCOMPARE(importNotes(imported), QStringList());
        QCOMPARE(statisticsOf(trace).conversations, 2);
        QCOMPARE(statisticsOf(trace).medianPauseS, 2.25);
    }

    void contextModeOfTheFirstTurnHoldsForAll()
    {
        const QByteArray mode = json("'timestamp':0,'context_mode':'message_array_with_responses'");
        QVERIFY(read(aiperf().replace(json("'timestamp':0"), mode)).trace.requests ==
                Requests({{0, 40, 10}, {1, 16, 7}, {3, 5, 20}, {4.5, 6, 30}}));
    }

    void timedTurnsAreWholePromptsWithANote()
    {
        const ImportedTrace imported = read(aiperf().replace("delay", "timestamp"));
        QVERIFY(imported.trace.requests ==
                Requests({{0, 40, 10}, {1, 16, 7}, {1.5, 6, 30}, {3, 5, 20}}));
        QVERIFY(imported.trace.turns == Turns({{}, {}, {0, -1}, {2, -1}}));
        QVERIFY(imported.assumedWholePrompts);
    }

    void skippedTurnsPassOnTheirPauseAndText()
    {
        const Trace middle = read(aiperf().replace(":20,", ":0,")).trace;
        QVERIFY(middle.requests == Requests({{0, 40, 10}, {1, 16, 7}, {4.5, 61, 30}}));
        QVERIFY(middle.turns == Turns({{}, {}, {0, 4.5}}));
        const Trace first = read(aiperf().replace(":10,", ":null,")).trace;
        QVERIFY(first.requests == Requests({{0, 16, 7}, {2, 45, 20}, {3.5, 71, 30}}));
        QVERIFY(first.turns == Turns({{}, {}, {1, 1.5}}));
    }

    void conversationsNeedNoTimes()
    {
        const Trace trace =
            read("session_id,input_length,output_length,delay\na,4,1,\nb,5,2,\na,6,3,0\n").trace;
        QVERIFY(trace.requests == Requests({{0, 4, 1}, {0, 5, 2}, {0, 11, 3}}));
        QVERIFY(trace.turns == Turns({{}, {}, {0, 0}}));
    }

    void delaysMayFirstAppearLate()
    {
        QByteArray file;
        for (int row = 0; row < 30; ++row)
            file += json("{'input_length':1,'output_length':1,'timestamp':0}\n");
        const ImportedTrace imported = read(file + aiperf());
        QCOMPARE(imported.form, TraceForm::Aiperf);
        QCOMPARE(statisticsOf(imported.trace).conversations, 32);
        QCOMPARE(imported.trace.requests.last().inputTokens, 81);
    }

    void blocksOfAFirstTurnStaySharedInLaterOnes()
    {
        const Trace trace = read("session_id;timestamp;delay;input_length;output_length;hash_ids\n"
                                 "a;0;;1100;500;7 8 9\nb;0;;512;1;7\na;;10;100;1;50\n")
                                .trace;
        QCOMPARE(trace.blocks, QList<quint32>({0, 1, 2, 0, 0, 1, 3, 4}));
    }

    void wekaSubagentsBranchFromTheirParent()
    {
        const ImportedTrace imported = read(weka());
        const Trace& trace = imported.trace;
        QVERIFY(trace.requests == Requests({{0, 8, 1}, {5, 4, 2}, {10, 13, 4}, {25, 9, 3}}));
        QVERIFY(trace.turns == Turns({{}, {0, 3}, {0, 8}, {1, 19}}));
        QCOMPARE(trace.blockTokens, 4);
        QCOMPARE(trace.blocks, QList<quint32>({0, 1, 2, 0, 1, 3, 2, 4}));
        QCOMPARE(importNotes(imported), QStringList());
        const QByteArray absolute =
            weka().replace(json("'t':0,'in':4"), json("'t':5,'in':4")).replace(":20,", ":25,");
        QVERIFY(read(absolute).trace == trace);
    }

    void wekaConversationsKeepLocalBlocksApart()
    {
        const Trace lines = read(weka() + '\n' + weka()).trace;
        QVERIFY(read('[' + weka() + ",\n" + weka() + ']').trace == lines);
        QCOMPARE(statisticsOf(lines).conversations, 2);
        QCOMPARE(statisticsOf(lines).reusableBlocks, 6);
        const Trace global = read(weka().replace("local", "global").repeated(2)).trace;
        QCOMPARE(statisticsOf(global).reusableBlocks, 11);
    }

    void bailianParentsMayBeMissingSkippedOrListedLater()
    {
        const Trace trace =
            read("chat_id,parent_chat_id,timestamp,input_length,output_length,hash_ids\n"
                 "2,1,1.5,32,2,5 6\n1,-1,0.0,16,1,5\n3,2,2,9,0,\n4,3,3,9,4,\n"
                 "5,99,4,9,5,\n6,6,5,9,6,\n7,8,6,9,7,\n8,7,7,9,8,\n")
                .trace;
        QVERIFY(trace.turns == Turns({{}, {0}, {1}, {}, {}, {}, {5}}));
        QCOMPARE(trace.requests.value(1).atS, 1.5);
        QCOMPARE(trace.blockTokens, 16);
    }

    void badInputNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<InputCause>("cause");
        QTest::addColumn<QString>("where");
        const auto row = [](const char* name, QByteArray file, const char* from, const char* to,
                            InputCause cause, const char* where) {
            QTest::newRow(name) << file.replace(json(from), json(to)) << cause << QString(where);
        };
        using Cause = TraceCause;
        row("negative delay", aiperf(), "3000", "-1", Cause::NotAPause, "line 2");
        row("NaN delay", aiperf(), "3000", "NaN", Cause::BadJson, ":NaN");
        row("misspelt delay", aiperf(), "delay", "dealy", Cause::NearKey, "dealy");
        row("misspelt session", aiperf(), "session_", "sesion_", Cause::NearKey, "sesion_id");
        row("misspelt time", aiperf(), "timestamp", "tiemstamp", Cause::NearColumn, "tiemstamp");
        row("mode", aiperf(), ":3000", ":1,'context_mode':'x'", Cause::UnknownContextMode,
            "line 2");
        row("history", aiperf(), ":40,", ":16777216,", Cause::LongHistory, "line 2");
        row("long pause", aiperf(), "3000", "3e11", Cause::NotAPause, "line 2");
        row("span", aiperf().replace("1500", "8e10"), "3000", "8e10", Cause::LongPauses, "1,000");
        row("order", aiperf(), "'delay':1500", "'timestamp':1", Cause::TurnOutOfOrder, "line 3");
        row("NaN", weka(), ":19", ":NaN", Cause::BadJson, "think_time\":NaN");
        row("cut short", weka().left(90), "x", "x", Cause::CutShort, "line 1");
        row("length", weka(), ":9,", ":-9,", Cause::NotACount, "requests[1].requests[1].in");
        row("time", weka(), ":10,", ":'soon',", Cause::NotSeconds, "requests[2].t");
        row("block size", weka(), "size':4", "size':0", Cause::NotABlockSize, "block_size");
        row("wrong size", weka(), "size':4", "size':64", Cause::WrongBlockSize, "requests[0]");
        row("two sizes", weka() + weka().replace("e\":4", "e\":8"), "x", "x",
            Cause::MixedBlockSizes, "block_size");
        row("no list", weka(), "'subagent','requests'", "'subagent','r'", Cause::NotRequests,
            "requests[1].requests");
        row("misspelt blocks", weka(), "hash_ids", "hash_id", Cause::NearKey, "hash_ids");
    }

    void badInputNamesItsCause()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const InputCause, cause);
        QFETCH(const QString, where);
        const auto imported = importTrace(saved(file));
        QVERIFY(!imported);
        const QString text = errorText(imported.error());
        QVERIFY2(imported.error().cause == cause && text.contains(where), qPrintable(text));
        QVERIFY(cause == TraceCause::NearColumn || isTrace(saved(file)));
    }

    void turnsSurviveImportPackingAndRepeating()
    {
        QRandomGenerator random(16);
        for (int round = 0; round < 50; ++round) {
            // A request's output is its session, so that each link can be checked.
            QByteArray file = "session_id,timestamp,input_length,output_length,think_time_s\n"
                              "9,0,1,9,\n";
            for (int row = random.bounded(1, 60); row > 0; --row) {
                const int session = random.bounded(1, 6);
                const double pause = round % 2 ? random.bounded(9.0) : random.bounded(90) / 10.0;
                file += QString("%1,%2,%3,%1,%4\n")
                            .arg(session)
                            .arg(random.bounded(1, 30))
                            .arg(random.bounded(row % 7 ? 1 : 0, 4))
                            .arg(row % 5 ? QString::number(pause, 'f', 15) : "")
                            .toLatin1();
            }
            const Trace once = read(file).trace;
            const Trace trace = repeated(once, 3);
            QCOMPARE(trace.turns.size(), trace.requests.size());
            QHash<int, int> last;
            for (int index = 0; index < trace.requests.size(); ++index) {
                if (index % once.requests.size() == 0)
                    last.clear();
                QCOMPARE(trace.turns[index].previous,
                         last.value(trace.requests[index].outputTokens, -1));
                last[trace.requests[index].outputTokens] = index;
            }
            const std::optional<Trace> again = unpackedRequests(packedRequests(trace));
            QVERIFY(again && again->requests == trace.requests && again->turns == trace.turns);
        }
    }

    void packedTurnsAreOptionalAndChecked()
    {
        const QByteArray plain = QByteArray::fromHex("020000 000501 030602");
        const Trace trace{.requests = {{0, 5, 1}, {3, 6, 2}}};
        QCOMPARE(packedRequests(trace), plain);
        QVERIFY(unpackedRequests(plain) == trace);
        const auto with = [&](const char* hex) {
            return unpackedRequests(plain + QByteArray::fromHex(hex));
        };
        QVERIFY(with("01 0000 0110").value_or(trace).turns == Turns({{}, {0, 1.5}}));
        for (const char* bad : {"00", "01 0000 01", "01 0000 0210", "01 0100 0110", "0b 0000 0110",
                                "01 0000 0110 00", "00 0000 01ffffff7f"})
            QVERIFY2(!with(bad), bad);
    }

    void samplesYieldTheirTotals_data()
    {
        QTest::addColumn<QList<qint64>>("totals");
        const auto row = [](const char* file, const QList<qint64>& totals) {
            QTest::newRow(file) << totals;
        };
        row("aiperf-multiturn-sessions.jsonl", {200, 109, 241'330, 87'015});
        row("weka-trace_0165.json", {7, 1, 134'786, 1545, 64, 2103, 2103 - 331});
        row("weka-trace_0291-subagent.json", {32, 1, 2'254'119, 19'504, 64, 35'209});
        row("bailian-two-rows.jsonl", {2, 2, 1023, 1626, 16, 65});
        row("coding-agent-16.jsonl", {652, 16, 48'504'504, 238'093, 512});
    }

    void samplesYieldTheirTotals()
    {
        QFETCH(const QList<qint64>, totals);
        const QString path = test::samplesFolder() + "/traces/" + QTest::currentDataTag();
        if (!QFile::exists(path))
            QSKIP("The public traces are not in ../shared/samples or $RACKWRIGHT_SAMPLES");
        const TraceStatistics found = statisticsOf(read(test::fileBytes(path)).trace);
        const QList<qint64> all{found.requests,      found.conversations, found.inputTokens,
                                found.outputTokens,  found.blockTokens,   found.blocks,
                                found.reusableBlocks};
        QCOMPARE(all.first(totals.size()), totals);
    }
};

QTEST_GUILESS_MAIN(TraceConversationsTest)
#include "trace_conversations_test.moc"
