#include "core/catalog/catalog_json.h"
#include "tests/support/commands.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

class CalibrationCommandsTest : public QObject {
    Q_OBJECT

    struct Output : CommandRun {
        QStringList column(const QString& name) const
        {
            const CsvTable table = *parseCsv(out.toUtf8(), "id");
            QStringList cells;
            for (const CsvRow& row : table.rows)
                cells.append(row.cells.value(table.columns.indexOf(name), "no such column"));
            return cells;
        }

        double number(const QString& name, int row = 0) const
        {
            return column(name).at(row).toDouble();
        }

        double tpotError() const
        {
            double sum = 0;
            for (int row = 0; row < column("id").size(); ++row)
                sum +=
                    std::abs(number("predicted_tpot_p50_s", row) / number("tpot_p50_s", row) - 1);
            return sum;
        }
    };

    const Catalog m_catalog = shippedCatalog();
    const QByteArray m_runs = slowRunsCsv(m_catalog, {512, 2048});
    QTemporaryDir m_folder;

    /// "@" stands for the scratch folder, in which runs.csv holds `table`.
    Output run(const QString& line, const QByteArray& table) const
    {
        writeFile(m_folder.filePath("runs.csv"), table);
        return {runIn(m_folder.path(), line)};
    }

private slots:
    void predictAddsTheEnginesFiguresToEachRow()
    {
        const Output result = run("predict @/runs.csv", m_runs);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.err, "");
        QVERIFY(result.out.startsWith(m_runs.left(m_runs.indexOf('\n')) + ",status,predicted_"));
        QCOMPARE(result.column("status"), QStringList(6, "ok"));
        COMPARE_NEAR(result.number("predicted_tpot_p50_s") * 1.5, result.number("tpot_p50_s"),
                     1e-5);
        const double throughput = result.number("predicted_output_tokens_per_s");
        QVERIFY(result.number("predicted_output_tokens_per_s_low") > 0);
        QVERIFY(result.number("predicted_output_tokens_per_s_low") < throughput);
        QVERIFY(result.number("predicted_output_tokens_per_s_high") > throughput);
        QCOMPARE(run("predict @/runs.csv", result.out.toUtf8()).out, result.out);
    }

    void measuredColumnsNeverAffectAPrediction()
    {
        const QList<RunRecord> records = parseRuns(m_runs, m_catalog)->records;
        QList<RunRecord> without = records;
        QList<RunRecord> wild = records;
        for (qsizetype row = 0; row < records.size(); ++row)
            for (const FigureColumn& column : figureColumns) {
                without[row].remove(column.name);
                wild[row][column.name] = "777";
            }
        const Output usual = run("predict @/runs.csv", m_runs);
        for (const QList<RunRecord>& other : {without, wild}) {
            const Output result = run("predict @/runs.csv", recordsCsv(other));
            for (const FigureColumn& column : figureColumns) {
                const QString name = QString("predicted_") + column.name;
                QVERIFY(usual.number(name) > 0);
                QCOMPARE(result.column(name), usual.column(name));
            }
        }
    }

    void aRunThatCannotRunHasAStatusAndNoFigures()
    {
        const Output result =
            run("predict @/runs.csv", QByteArray(m_runs).replace("llama-3.3-70b", "deepseek-r1"));
        QCOMPARE(result.status, 0);
        QCOMPARE(result.column("status"), QStringList(6, "weights_do_not_fit"));
        QCOMPARE(result.column("predicted_tpot_p50_s"), QStringList(6, ""));
    }

    void unknownSoftwareIsPredictedWithAWarning()
    {
        const Output result = run("predict @/runs.csv", QByteArray(m_runs).replace("vllm", "mine"));
        QCOMPARE(result.column("status"), QStringList(6, "ok"));
        QVERIFY2(result.err.contains("mine / h200"), qPrintable(result.err));
    }

    void fittedProfilesPredictTheRunsBetter_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("from nothing") << "";
        QTest::newRow("adjusted") << "--adjust";
    }

    void fittedProfilesPredictTheRunsBetter()
    {
        QFETCH(QString, options);
        const Output fit = run("calibrate @/runs.csv -o @/mine.json " + options, m_runs);
        QCOMPARE(fit.status, 0);
        QVERIFY2(fit.out.contains("6 of 6") && fit.out.contains("held out"), qPrintable(fit.out));
        QVERIFY(run("predict @/runs.csv --profiles @/mine.json", m_runs).tpotError() <
                run("predict @/runs.csv", m_runs).tpotError() / 2);
    }

    void adjustingToRunsThatAgreeChangesNoPrediction()
    {
        const QByteArray agreeing = slowRunsCsv(m_catalog, {512}, 1);
        const Output fit = run("calibrate @/runs.csv --adjust -o @/same.json", agreeing);
        QVERIFY2(fit.out.contains("needs at least two series"), qPrintable(fit.out));
        // Other lengths, and a figure that the runs did not measure.
        const QString ttft = "predicted_ttft_p50_s";
        COMPARE_NEAR(run("predict @/runs.csv --profiles @/same.json", m_runs).number(ttft, 5),
                     run("predict @/runs.csv", m_runs).number(ttft, 5), 0.01);
    }

    void aHeldOutPredictionOwesNothingToItsSeries()
    {
        const auto heldOut = [this](const QByteArray& second) {
            writeFile(m_folder.filePath("second.csv"), second);
            run("calibrate @/runs.csv @/second.csv --adjust -o @/p.json --held-out @/held.csv",
                slowRunsCsv(m_catalog, {512}));
            return Output{{.out = fileBytes(m_folder.filePath("held.csv"))}}.column("tpot_p50_s");
        };
        const QStringList slow = heldOut(slowRunsCsv(m_catalog, {2048}));
        const QStringList slower = heldOut(slowRunsCsv(m_catalog, {2048}, 2));
        QCOMPARE(slow.size(), 6);
        QCOMPARE(slow.mid(3), slower.mid(3));
        QVERIFY(slow.first().toDouble() < slower.first().toDouble());
    }

    void badInputGivesOneMessage_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("message");
        QTest::newRow("no file") << "predict @/gone.csv" << m_runs << "cannot be read";
        QTest::newRow("bad cell") << "predict @/runs.csv" << QByteArray(m_runs).replace("h200", "x")
                                  << "line 2, column accelerator";
        QTest::newRow("no profiles")
            << "predict @/runs.csv --profiles @/gone.json" << m_runs << "gone.json";
        QTest::newRow("no output") << "calibrate @/runs.csv" << m_runs << "-o FILE";
        QTest::newRow("nothing to fit")
            << "calibrate @/runs.csv -o @/none.json"
            << QByteArray(m_runs).replace("llama-3.3-70b", "deepseek-r1") << "No run has both";
    }

    void badInputGivesOneMessage()
    {
        QFETCH(QString, line);
        QFETCH(QByteArray, table);
        QFETCH(QString, message);
        const Output result = run(line, table);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(message), qPrintable(result.err));
        QVERIFY(!QFile::exists(m_folder.filePath("none.json")));
    }
};

QTEST_GUILESS_MAIN(CalibrationCommandsTest)
#include "calibration_commands_test.moc"
