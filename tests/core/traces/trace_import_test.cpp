#include "core/formats/tables/table_causes.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"
#include "core/traces/trace_statistics.h"
#include "tests/support/files.h"

#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;

namespace {

QByteArray azure(const QByteArray& rows)
{
    return "TIMESTAMP,ContextTokens,GeneratedTokens\n" + rows;
}

QByteArray clean()
{
    return azure("2024-03-25 23:59:58.50,1200,30\n2024-03-26 00:00:01.00,80,7\n"
                 "2024-03-26 00:01:00.25,4000,500\n");
}

QByteArray utf16(const QByteArray& text)
{
    return QStringEncoder(QStringEncoder::Utf16LE,
                          QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
}

} // namespace

class TraceImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QByteArray& bytes)
    {
        return test::writeFile(m_folder.filePath("t.csv"), bytes);
    }

private slots:
    void everySpellingGivesTheSameRequests_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::newRow("clean") << clean();
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + clean().replace("\n", "\r\n");
        QTest::newRow("Unicode text") << utf16(clean().replace(',', '\t'));
        QTest::newRow("decimal comma") << clean().replace(',', ';').replace('.', ',');
        QTest::newRow("title and empty rows")
            << "March traffic,,\n\n" + clean().replace("30\n", "30\n,,\n\n");
        QTest::newRow("thousands") << clean().replace("1200", "\"1,200\"");
        QTest::newRow("time zones") << azure("2024-03-25T23:59:58.5Z,1200,30\n"
                                             "2024-03-26T08:00:01+08:00,80,7\n"
                                             "2024-03-25T19:01:00.25-0500,4000,500");
        QTest::newRow("American") << azure("3/25/2024 11:59:58.5 PM,1200,30\n"
                                           "3/26/2024 12:00:01 AM,80,7\n"
                                           "3/26/2024 12:01:00.25 AM,4000,500\n");
        QTest::newRow("Chinese dates") << azure("2024年3月25日 23:59:58.5,1200,30\n"
                                                "2024年3月26日 0:00:01,80,7\n"
                                                "2024年3月26日 0:01:00.25,4000,500\n");
        QTest::newRow("unsorted BurstGPT")
            << QByteArray("Timestamp,Model,Request tokens,Response tokens,Total tokens,Log Type\n"
                          "71.75,A,4000,500,4500,API log\n10,A,1200,30,1230,API log\n"
                          "12.5,B,80,7,87,API log\n");
        QTest::newRow("Mooncake") << QByteArray(
            "{\"timestamp\":0,\"input_length\":1200,\"output_length\":30}\n\n"
            "{\"output_length\":7,\"input_length\":80,\"timestamp\":2500}\n"
            "{\"timestamp\":61750,\"input_length\":4000,\"output_length\":500}");
    }

    void everySpellingGivesTheSameRequests()
    {
        QFETCH(const QByteArray, file);
        const auto imported = importTrace(saved(file));
        if (!imported)
            QFAIL(qPrintable(errorText(imported.error(), "t.csv")));
        const QList<TraceRequest> expected{{0, 1200, 30}, {2.5, 80, 7}, {61.75, 4000, 500}};
        QVERIFY(imported->trace.requests == expected);
        QCOMPARE(imported->trace.skippedRows, 0);
    }

    void badInputNamesLineAndCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<InputCause>("code");
        QTest::addColumn<int>("line");
        QTest::newRow("empty") << QByteArray() << TraceCause::EmptyFile << 0;
        QTest::newRow("no rows") << azure("") << TraceCause::NoRequests << 0;
        QTest::newRow("negative") << clean().replace(",80,", ",-80,") << TraceCause::NotACount << 3;
        QTest::newRow("fraction") << clean().replace(",80,", ",80.5,") << TraceCause::NotACount
                                  << 3;
        QTest::newRow("absurd") << clean().replace(",80,", ",8e12,") << TraceCause::OutOfRange << 3;
        QTest::newRow("no such day")
            << clean().replace("03-25", "02-30") << TraceCause::NotATime << 2;
        QTest::newRow("no seconds")
            << clean().replace(":00.25", "") << TraceCause::RoundedTimes << 4;
        QTest::newRow("open quote")
            << clean().replace(",80", ",\"80") << TableCause::OpenQuote << 3;
        QTest::newRow("extra cell")
            << clean().replace("4000", "4,000") << TableCause::ExtraCells << 4;
        QTest::newRow("day or month") << azure("01/02/2024 10:00:00,5,5\n02/02/2024 10:00:00,5,5\n")
                                      << TraceCause::AmbiguousDate << 2;
        QTest::newRow("block size")
            << QByteArray(
                   R"({"timestamp":0,"input_length":64,"output_length":1,"hash_ids":[1,2,3,4]})")
            << TraceCause::WrongBlockSize << 1;
        QTest::newRow("objects for blocks")
            << QByteArray(
                   R"({"timestamp":0,"input_length":64,"output_length":1,"hash_ids":[{"id":1},{"id":2}]})")
            << TraceCause::NotBlocks << 1;
    }

    void badInputNamesLineAndCause()
    {
        QFETCH(const QByteArray, file);
        QFETCH(const InputCause, code);
        QFETCH(const int, line);
        const auto imported = importTrace(saved(file));
        QVERIFY(!imported);
        QCOMPARE(imported.error().cause, code);
        QCOMPARE(imported.error().line, line);
    }

    void skippedRowsAreCountedByCause()
    {
        const auto imported = importTrace(
            saved(clean() + "2024-03-26 00:02:00,10,0\n2024-03-26 00:03:00,,4\nTotal,5290,541\n"
                            "2024-03-26 00:04:00,10,0\n"));
        QCOMPARE(imported->trace.requests.size(), 3);
        QCOMPARE(imported->trace.skippedRows, 4);
        const QMap<SkipCause, SkippedRows> expected{{SkipCause::NoOutput, {2, 5}},
                                                    {SkipCause::EmptyCell, {1, 6}},
                                                    {SkipCause::NotARequest, {1, 7}}};
        QVERIFY(imported->skipped == expected);
    }

    void otherColumnsAreGuessedButMustBeChosen()
    {
        const QString path = saved("user,completion_tokens,prompt_tokens,start\n"
                                   "a,5,100,1000\nb,6,200,3500\n");
        QCOMPARE(importTrace(path).error().cause, TraceCause::UnknownColumns);
        TraceMapping mapping = previewTrace(path)->mapping;
        QCOMPARE(importTrace(path, mapping).error().cause, TraceCause::UnknownTimeUnit);
        mapping.timeUnit = TimeUnit::Milliseconds;
        const QList<TraceRequest> expected{{0, 100, 5}, {2.5, 200, 6}};
        QVERIFY(importTrace(path, mapping)->trace.requests == expected);
    }

    void countsTheBlocksThatRepeat()
    {
        const auto imported = importTrace(saved(
            R"({"timestamp":0,"input_length":1100,"output_length":3,"hash_ids":[70,71,72]}
               {"timestamp":900,"input_length":1600,"output_length":4,"hash_ids":[70,71,5,6]}
               {"timestamp":2000,"input_length":20,"output_length":5,"hash_ids":[9]})"));
        const TraceStatistics expected{3, 2, 1.5, 2720, 12, 1600, 5, 8, 2, 512};
        QVERIFY(statisticsOf(imported->trace) == expected);
    }

    void refusesMoreThanTheLimit()
    {
        QVERIFY(ImportControl().maxRequests >= 10'000'000);
        QVERIFY(importTrace(saved(clean()), {}, {.maxRequests = 3}));
        QCOMPARE(importTrace(saved(clean()), {}, {.maxRequests = 2}).error().cause,
                 TraceCause::TooManyRequests);
        // Lines are counted before any is read, so the bad one is never reached.
        const QByteArray many = azure(QByteArray("2024-03-25 10:00:00,-1,1\n").repeated(500));
        QCOMPARE(importTrace(saved(many), {}, {.maxRequests = 100}).error().cause,
                 TraceCause::TooManyRequests);
    }
};

QTEST_GUILESS_MAIN(TraceImportTest)
#include "trace_import_test.moc"
