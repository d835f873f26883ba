#include "core/calibration/results/run_import.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/tables/sheet.h"
#include "core/studies/capacity/day_curve.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_import.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <sys/stat.h>
#include <thread>

using namespace rackwright;
using namespace rackwright::test;

class PackedTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString saved(const QString& name, const QByteArray& bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes);
    }

    /// Runs a packer in the folder, and gives the path of the file that it makes.
    QString packed(const QString& made, const QString& line) const
    {
        QProcess packer;
        packer.setWorkingDirectory(m_folder.path());
        packer.startCommand(line);
        if (!packer.waitForFinished() || packer.exitCode() != 0)
            qFatal("%s failed", qUtf8Printable(line));
        return m_folder.filePath(made);
    }

    /// As a spreadsheet saves it, with numbers as numbers.
    QString workbook(const QString& name, const QList<QByteArray>& tables) const
    {
        QList<Sheet> sheets;
        for (const QByteArray& table : tables) {
            Sheet& sheet = sheets.emplace_back(Sheet{QString("Sheet %1").arg(sheets.size() + 1)});
            const QStringList lines = QString(table).trimmed().split('\n');
            for (const QString& title : lines.first().split(','))
                sheet.columns.append({title});
            for (const QString& line : lines.mid(1)) {
                QList<Sheet::Cell>& row = sheet.rows.emplace_back();
                for (const QString& cell : line.split(',')) {
                    bool isNumber = false;
                    const double number = cell.toDouble(&isNumber);
                    row.append({cell, isNumber ? std::optional(number) : std::nullopt});
                }
            }
        }
        return saved(name, *workbookOf(sheets, {}, {}));
    }

    QStringList formsOf(const QString& name, const QByteArray& table) const
    {
        saved(name, table);
        return {packed(name + ".gz", "gzip -kf " + name), packed(name + ".zst", "zstd -qf " + name),
                packed(name + ".zip", "zip -q " + name + ".zip " + name),
                packed(name + ".tgz", "tar czf " + name + ".tgz " + name),
                workbook(name + ".xlsx", {"Notes\nMeasured in March", table})};
    }

    /// Conversations of three turns, one beginning every second.
    static QByteArray conversations(int count)
    {
        QByteArray table = "time_s,input_length,output_length,session_id\n";
        for (int row = 0; row < 3 * count; ++row)
            table += QString("%1,%2,7,c%3\n")
                         .arg(std::floor(row / 3.0) + 0.125 * (row % 3))
                         .arg(100 + row)
                         .arg(row / 3)
                         .toLatin1();
        return table;
    }

    static Expected<ImportedTrace, InputError> traceIn(const QString& path, TracePart part = {},
                                                       qint64 most = ImportControl().maxRequests)
    {
        return importTrace(
            path,
            {.time = "time_s", .input = "input_length", .output = "output_length", .part = part},
            {{}, most});
    }

private slots:
    void everyFormGivesWhatThePlainFileDoes()
    {
        QByteArray day = "hour,users\n";
        for (int hour = 0; hour < 24; ++hour)
            day += QString("%1,%2\n").arg(hour).arg(1000.125 - 40 * hour, 0, 'f', 4).toLatin1();
        for (const QString& path : formsOf("day.csv", day))
            QVERIFY2(*readDayCurve(path) == *readDayCurve(m_folder.filePath("day.csv")),
                     qPrintable(path));
        for (const QString& path : formsOf("trace.csv", conversations(2000)))
            QVERIFY2(traceIn(path)->trace.requests ==
                         traceIn(m_folder.filePath("trace.csv"))->trace.requests,
                     qPrintable(path));
        const QByteArray runs =
            "id,accelerator,model,software,weights,input_tokens,output_tokens,concurrency,mode,"
            "decode_workers,decode_devices,ttft_p50_s\n"
            "=甲,h200,llama-3.3-70b,vllm,fp8,8192,128,4,aggregated,1,2,1.8750\n";
        for (const QString& path : formsOf("runs.csv", runs)) {
            QVERIFY(holdsRuns(path));
            QCOMPARE(importRuns({path}, catalog()).records,
                     importRuns({m_folder.filePath("runs.csv")}, catalog()).records);
        }
    }

    void aPipeIsReadOnce()
    {
        const QString path = m_folder.filePath("pipe");
        QCOMPARE(mkfifo(qPrintable(path), 0600), 0);
        const std::jthread writer([&] { writeFile(path, conversations(10)); });
        const auto file = rereadable(path, maxTraceBytes);
        QCOMPARE(traceIn(file->path)->trace.requests.size(), 30);
    }

    void whatCannotBeReadIsNamed()
    {
        const auto causeOf = [](const QString& path) {
            return readUnpacked(path, 1'000'000).error().cause;
        };
        QCOMPARE(causeOf(saved("a.parquet", "PAR1\x15\x04")), PackedCause::Parquet);
        saved("one.json", vllmResult());
        saved("two.json", vllmResult({{"max_concurrency", 8}}));
        const QString both = packed("both.zip", "zip -q both.zip one.json two.json");
        QCOMPARE(causeOf(both), PackedCause::SeveralMembers);
        QCOMPARE(importRuns({both}, catalog()).results.size(), 2);
        QCOMPARE(causeOf(workbook("two.xlsx", {conversations(2), conversations(3)})),
                 PackedCause::SeveralSheets);
        saved("big.csv", conversations(30'000));
        const QString big = packed("big.csv.gz", "gzip -f big.csv");
        QCOMPARE(causeOf(big), PackedCause::TooLarge);
        QCOMPARE(traceIn(saved("cut.gz", fileBytes(big).left(200'000))).error().cause,
                 PackedCause::Damaged);
        QByteArray changed = fileBytes(big);
        changed[changed.size() - 6] = static_cast<char>(~changed[changed.size() - 6]);
        QCOMPARE(traceIn(saved("changed.gz", changed)).error().cause, PackedCause::Damaged);

        workbook("formula.xlsx", {conversations(2)});
        const QString sheet =
            packed("xl/worksheets/sheet1.xml", "unzip -qo formula.xlsx xl/worksheets/sheet1.xml");
        writeFile(sheet, fileBytes(sheet).replace("<v>0</v>", "<f>1/2</f><v/>"));
        QCOMPARE(causeOf(packed("formula.xlsx", "zip -q formula.xlsx xl/worksheets/sheet1.xml")),
                 PackedCause::UnsavedFormula);
    }

    void aWindowCountsFromTheEarliestRow()
    {
        QByteArrayList lines = conversations(100).trimmed().split('\n');
        const QString path = saved("window.csv", lines.join('\n'));
        QCOMPARE(traceIn(path, {}, 100).error().cause, TraceCause::TooManyRequests);
        const ImportedTrace part = *traceIn(path, {10, 20}, 100);
        QCOMPARE(part.trace.requests.size(), 30);
        QCOMPARE(part.trace.requests.first().inputTokens, 130);
        QCOMPARE(part.rowsLeftOut, 270);
        std::ranges::reverse(lines.begin() + 1, lines.end());
        QVERIFY(
            traceIn(saved("newest-first.csv", lines.join('\n')), {10, 20}, 100)->trace.requests ==
            part.trace.requests);
        QCOMPARE(traceIn(path, {500}).error().cause, TraceCause::EmptyPart);
    }

    void aSampleKeepsWholeConversations()
    {
        const Trace sample =
            traceIn(saved("sample.csv", conversations(4000)), {.share = 0.1}, 2000)->trace;
        const auto kept = std::ranges::count(sample.turns, -1, &TraceTurn::previous);
        QVERIFY(kept > 340 && kept < 460);
        QCOMPARE(sample.requests.size(), 3 * kept);
        const QString blocks = saved(
            "blocks.csv", "time_s,input_length,output_length,hash_ids\n0,500,5,[1]\n1,500,5,[1]\n");
        QCOMPARE(traceIn(blocks, {.share = 0.5}).error().cause, TraceCause::SampleLosesReuse);
    }
};

QTEST_GUILESS_MAIN(PackedTest)
#include "packed_test.moc"
