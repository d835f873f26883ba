#include "core/calibration/calibrate.h"
#include "core/calibration/held_out_file.h"
#include "core/calibration/run_model.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/formats/tables/table_causes.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

#include <QStringEncoder>

using namespace rackwright;
using test::catalog;

namespace {

const QString header =
    "id,accelerator,model,software,weights,input_tokens,output_tokens,concurrency,"
    "mode,decode_workers,decode_devices,tpot_p50_s,output_tokens_per_s\n";
const QString row = "甲,h200,llama-3.3-70b,vllm,fp8,8192,1024,16,aggregated,1,4,0.0125,1234.5\n";

Run firstRun(const QString& text)
{
    return parseRuns(text.toUtf8(), catalog())->runs.first();
}

Run shippedRun(const QString& id)
{
    static const QList<Run> runs = shippedRuns(catalog());
    return *std::ranges::find(runs, id, &Run::id);
}

RunFigures predicted(const Run& run)
{
    const RunModel model(run, catalog());
    return model.predict(model.params());
}

} // namespace

class CalibrationTest : public QObject {
    Q_OBJECT

private slots:
    void readsTablesAsPeopleSaveThem_data()
    {
        const QString clean = header + row;
        const auto changed = [&](const char* from, const char* to) {
            return QString(clean).replace(from, to).toUtf8();
        };
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("GBK") << clean.toUtf8().replace("甲", "\xbc\xd7");
        QTest::newRow("CRLF") << changed("\n", "\r\n");
        QTest::newRow("tabs") << changed(",", "\t");
        QTest::newRow("spaces") << changed(",", " , ");
        QTest::newRow("decimal commas") << changed(",", ";")
                                               .replace("0.0125", "0,0125")
                                               .replace("1234.5", "1.234,5")
                                               .replace("8192", "8.192");
        QTest::newRow("grouped") << changed("8192", "\"8,192\"");
        QTest::newRow("titles and empty rows")
            << ("Runs of 3\" racks\n,,\n" + header + ",,,\n" + row + "\n").toUtf8();
        QTest::newRow("other case")
            << (QString(header).toUpper().replace('_', ' ') + row.toUpper()).toUtf8();
    }

    void readsTablesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, bytes);
        const auto read = parseRuns(bytes, catalog());
        if (!read)
            QFAIL(qPrintable(errorText(read.error(), {})));
        QCOMPARE(read->runs.size(), 1);
        QCOMPARE(read->table.rows.first().cells.first(), "甲");
        const Run& run = read->runs.first();
        QCOMPARE(run.service.modelId, "llama-3.3-70b");
        QCOMPARE(run.service.workload.inputTokens, 8192);
        QCOMPARE(run.measured.tpotS, 0.0125);
        QCOMPARE(run.measured.outputTokensPerS, 1234.5);
    }

    void aBadRowIsNamedByLineAndColumn_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("unit") << "0.0125" << "12 ms"
                              << "line 3, column tpot_p50_s: \"12 ms\" is not a number";
        QTest::newRow("fraction") << ",16," << ",1.5,"
                                  << "line 3, column concurrency: \"1.5\" is not a number";
        QTest::newRow("negative") << "1234.5" << "-1"
                                  << "line 3, column output_tokens_per_s: -1 is out of range";
        QTest::newRow("chip") << "h200" << "h300"
                              << "line 3, column accelerator: \"h300\" is not known";
        QTest::newRow("empty") << "8192" << "" << "line 3, column input_tokens: The cell is empty";
        QTest::newRow("stray comma") << "8192" << "8,192" << "line 3: The row has 14 cells";
        QTest::newRow("quote") << "h200" << "\"h200" << "line 3: A quote opens";
    }

    void aBadRowIsNamedByLineAndColumn()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        const auto read =
            parseRuns((header + row + QString(row).replace(from, to)).toUtf8(), catalog());
        QVERIFY(!read);
        const QString text = errorText(read.error(), "runs.csv");
        QVERIFY2(text.contains(message), qPrintable(text));
    }

    void stagesMustDivideTheDevices()
    {
        const QString table = "decode_pp," + header + "2," + row;
        QCOMPARE(firstRun(table).pools.first().stages, 2);
        const auto read = parseRuns(QString(table).replace("\n2,", "\n3,").toUtf8(), catalog());
        QVERIFY(!read);
        const QString text = errorText(read.error(), "runs.csv");
        QVERIFY2(text.contains("column decode_pp") && text.contains("1, 2, 4"), qPrintable(text));
    }

    void aMarkThatCouldMeanEitherIsRefused()
    {
        QCOMPARE(parseNumber("1,234", {}).error(), TableCause::AmbiguousNumber);
        QCOMPARE(*parseNumber("1,234", ','), 1.234);
        QCOMPARE(*parseNumber("1,234", '.'), 1234.0);
        QCOMPARE(*parseNumber("0,125", {}), 0.125);
    }

    void aRunIsSolvedAsItsDesignIs()
    {
        const Run run = firstRun(header + QString(row).replace(",1,4,", ",8,4,"));
        RunModel model(run, catalog());
        Design design = test::systemDesign("h200-servers");
        Service& service = design.services.first();
        const Id id = service.id;
        service = run.service;
        service.id = id;
        service.pinned = {{Role::Both, "h200", {.tensor = 4}}};
        const OperatingPoint point = test::pointOf(design);
        const RunFigures figures = model.predict(model.params());
        QCOMPARE(*figures.tpotS, 1 / *point.tokensPerSPerUser);
        QCOMPARE(*figures.ttftS, *point.ttftS);
        QCOMPARE(*figures.outputTokensPerS, 10 / 10.3 * point.outputTokensPerS);
    }

    void aRunThatCannotFitSaysSo()
    {
        const Run run = firstRun(header + QString(row).replace("llama-3.3-70b", "deepseek-r1"));
        QCOMPARE(RunModel(run, catalog()).obstacle(), ProblemCode::WeightsDoNotFit);
        QVERIFY(!calibrate({run}, catalog()));
    }

    void aFitRecoversWhatMadeTheData()
    {
        ProfileParameters truth;
        truth.weightBandwidthEfficiency = 0.5;
        truth.matmulEfficiency = 0.45;
        QList<Run> runs;
        for (const char* input : {"128", "512", "2048", "8192", "16384"})
            for (const char* layout : {",1,1,", ",1,2,", ",1,8,"})
                for (const char* users : {",1,", ",8,", ",32,"}) {
                    Run run = firstRun(header + QString(row)
                                                    .replace("8192", input)
                                                    .replace(",1,4,", layout)
                                                    .replace(",16,", users));
                    run.measured = RunModel(run, catalog()).predict(truth);
                    runs.append(run);
                }
        const Calibration calibration = *calibrate(runs, catalog());
        const ProfileParameters found = parametersOf(calibration.profiles.first());
        COMPARE_NEAR(found.weightBandwidthEfficiency, 0.5, 0.1);
        COMPARE_NEAR(found.matmulEfficiency, 0.45, 0.1);
        const ErrorSummary error =
            errorOf(runs, calibration.heldOut[HoldOut::Series], &RunFigures::tpotS);
        QCOMPARE(error.rows, 45);
        QVERIFY(error.mean < 0.03);
    }

    /// Fails when the engine or the measurements have changed and the profiles were not refitted.
    void shippedProfilesAreTheFitOfTheShippedRuns()
    {
        const QList<Run> runs = shippedRuns(catalog());
        const Calibration calibration = *calibrate(runs, catalog());
        QCOMPARE(calibration.answered, runs.size());
        QCOMPARE(calibration.profiles.size(), catalog().profiles.size());
        for (SoftwareProfile fitted : calibration.profiles) {
            const SoftwareProfile shipped = catalog().profiles.value(fitted.id);
            // Another maths library may end the fit at a slightly different point.
            for (const Parameter& parameter : parameterTable())
                COMPARE_NEAR(fitted.parameters[parameter.name], shipped.parameters[parameter.name],
                             0.02);
            fitted.parameters = shipped.parameters;
            QCOMPARE(fitted.ranges.size(), 6);
            QCOMPARE(shipped.ranges.size(), 6);
            for (qsizetype index = 0; index < fitted.ranges.size(); ++index)
                for (Band Bands::* figure :
                     {&Bands::ttft, &Bands::tpot, &Bands::throughput, &Bands::energy})
                    for (double Band::* end : {&Band::low, &Band::high})
                        for (Bands ErrorRange::* bands :
                             {&ErrorRange::bands, &ErrorRange::longContext})
                            COMPARE_NEAR(fitted.ranges[index].*bands.*figure.*end,
                                         shipped.ranges[index].*bands.*figure.*end, 0.02);
            fitted.ranges = shipped.ranges;
            QCOMPARE(fitted, shipped);
        }

        const QHash<QString, RunFigures> stored = shippedHeldOut();
        const QList<RunFigures> bySetup = calibration.heldOut[HoldOut::Setup];
        QCOMPARE(stored.size(), runs.size());
        for (qsizetype index = 0; index < runs.size(); ++index)
            if (runs[index].measured.tpotS)
                COMPARE_NEAR(*stored[runs[index].id].tpotS, *bySetup[index].tpotS, 0.02);

        // The errors that the project holds itself to.
        const QList<RunFigures> bySeries = calibration.heldOut[HoldOut::Series];
        const RunFigure tpot = &RunFigures::tpotS;
        const RunFigure throughput = &RunFigures::outputTokensPerS;
        const QList<RunFigures> nvl72 =
            only(runs, bySeries, [](const Run& run) { return run.acceleratorId.startsWith("gb"); });
        QCOMPARE_LE(errorOf(runs, bySeries, tpot).mean, 0.10);
        QCOMPARE_LE(errorOf(runs, bySeries, throughput).mean, 0.10);
        QCOMPARE_LE(errorOf(runs, nvl72, tpot).mean, 0.12);
        QCOMPARE_LE(errorOf(runs, nvl72, throughput).mean, 0.14);
        QCOMPARE_LE(errorOf(runs, bySeries, &RunFigures::ttftS).median, 0.20);
        QCOMPARE_LE(errorOf(runs, only(runs, bySeries, isDisaggregated), &RunFigures::ttftS).median,
                    0.35);
        QCOMPARE_LE(errorOf(runs, calibration.heldOut[HoldOut::Chip], tpot).mean, 0.15);
        QCOMPARE_LE(errorOf(runs, calibration.heldOut[HoldOut::Model], tpot).mean, 0.15);
        const RunFigure watts = &RunFigures::acceleratorW;
        const QList<RunFigures> byRow = calibration.heldOut[HoldOut::Row];
        QCOMPARE_LE(errorOf(runs, bySeries, &RunFigures::joulesPerOutputToken).mean, 0.15);
        QCOMPARE_LE(errorOf(runs, byRow, watts).mean, 0.10);
        QCOMPARE(errorOf(runs, byRow, watts).rows, errorOf(runs, bySeries, watts).rows);
        const QHash<QString, RunFigures> storedByRow = shippedHeldOut(HoldOut::Row);
        for (qsizetype index = 0; index < runs.size(); ++index)
            if (runs[index].measured.acceleratorW)
                COMPARE_NEAR(storedByRow[runs[index].id].acceleratorW.value(),
                             *byRow[index].acceleratorW, 0.02);
        QCOMPARE_LE(errorOf(runs, bySetup, tpot).mean, 0.13);
        QCOMPARE_LE(errorOf(runs, bySetup, throughput).mean, 0.14);
        const QList<RunFigures> longContext = only(runs, bySetup, [](const Run& run) {
            return run.service.workload.inputTokens >= 16'000;
        });
        QCOMPARE_LE(errorOf(runs, longContext, throughput).median, 0.12);
        QCOMPARE_LE(errorOf(runs, longContext, throughput).mean, 0.18);
        for (const RunFigure figure : {throughput, tpot}) {
            const double coverage = coverageOf(runs, bySetup, figure).value();
            QVERIFY(coverage > 0.7 && coverage < 0.9);
        }
    }

    void publishedDeploymentsComeOutAsPublished_data()
    {
        QTest::addColumn<double>("tolerance");
        for (const char* id : {"cm-prefill", "cm-prefill-balanced", "cm-decode", "cm-decode-fast"})
            QTest::newRow(id) << 0.10;
        for (const char* id : {"mlperf51-r1-offline-gb200", "mlperf51-r1-offline-gb300"})
            QTest::newRow(id) << 0.15;
        for (const char* id : {"mlperf51-405b-interactive-gb200", "mlperf51-405b-interactive-b200",
                               "mlperf51-405b-interactive-h200"})
            QTest::newRow(id) << 0.20;
    }

    void publishedDeploymentsComeOutAsPublished()
    {
        QFETCH(double, tolerance);
        const Run run = shippedRun(QTest::currentDataTag());
        const RunFigure figure =
            run.measured.tpotS ? &RunFigures::tpotS : &RunFigures::outputTokensPerS;
        COMPARE_NEAR(*(predicted(run).*figure), *(run.measured.*figure), tolerance);
    }

    void cloudMatrixGainsWhatItsAblationsDid()
    {
        const auto gain = [](const Run& with, auto&& remove) {
            Run run = with;
            remove(run.service.techniques);
            return *predicted(with).outputTokensPerS / *predicted(run).outputTokensPerS - 1;
        };
        const auto oneBatch = [](Techniques& used) { used.microbatchOverlap = false; };
        const auto noMtp = [](Techniques& used) { used.draftTokens = 0; };
        const auto between = [](double value, double low, double high) {
            return low <= value && value <= high;
        };
        // The paper: 23 to 31% in prefill, 5.8 to 9.4% in decode, and 6 to 49% from MTP.
        QVERIFY(between(gain(shippedRun("cm-prefill"), oneBatch), 0.18, 0.36));
        QVERIFY(between(gain(shippedRun("cm-decode"), oneBatch), 0.03, 0.13));
        QVERIFY(between(gain(shippedRun("cm-decode"), noMtp), 0.06, 0.49));
        QVERIFY(gain(shippedRun("cm-decode-fast"), noMtp) > gain(shippedRun("cm-decode"), noMtp));
    }

    void aHeldOutRunCannotMoveItsOwnPrediction()
    {
        QList<Run> runs{firstRun(header + row),
                        firstRun(header + QString(row).replace("8192", "1024"))};
        const auto heldOut = [&] {
            return calibrate(runs, catalog())->heldOut.value(HoldOut::Series);
        };
        const QList<RunFigures> before = heldOut();
        *runs.first().measured.tpotS *= 0.8;
        const QList<RunFigures> after = heldOut();
        QCOMPARE(after.first().tpotS, before.first().tpotS);
        QVERIFY(after.last().tpotS != before.last().tpotS);
    }

    void aHeldOutRowCannotMoveItsOwnWatts()
    {
        QList<Run> runs;
        for (const int users : {4, 16, 64}) {
            runs.append(firstRun(header + row));
            runs.last().service.load.users = users;
            runs.last().measured = {.acceleratorW = 400 + 3 * users};
        }
        const auto heldOut = [&] {
            return calibrate(runs, catalog())->heldOut.value(HoldOut::Row);
        };
        const QList<RunFigures> before = heldOut();
        runs.first().measured.acceleratorW = 300;
        const QList<RunFigures> after = heldOut();
        QCOMPARE(after.first().acceleratorW.value(), before.first().acceleratorW.value());
        QVERIFY(after.last().acceleratorW.value() < before.last().acceleratorW.value());
    }

    void aRangeHoldsTheMiddleEightTenths()
    {
        QList<Run> runs;
        QList<RunFigures> predictions;
        for (int index = 0; index < 100; ++index) {
            const double measured = 0.5 + index / 100.0;
            runs.append({.pools = {{}}, .measured = {measured, measured, measured}});
            predictions.append({1, 1, 1});
        }
        const QList<ErrorRange> found = rangesOf(runs, {{HoldOut::Series, predictions}});
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().bands.tpot, (Band{0.6, 1.39}));
        QVERIFY(rangesOf(runs.first(10), {{HoldOut::Series, predictions.first(10)}}).isEmpty());
    }

    void longPromptsHaveTheRangeOfTheirOwnErrors()
    {
        const auto widthAt = [](const char* input) {
            const Band tpot =
                RunModel(firstRun(header + QString(row).replace("8192", input)), catalog())
                    .bands()
                    ->tpot;
            return tpot.high / tpot.low;
        };
        QCOMPARE(widthAt("15000"), widthAt("8192"));
        QCOMPARE_GT(widthAt("16000"), widthAt("15000"));
    }

    void anAdjustedProfileClaimsNoNarrowerRange()
    {
        QList<Run> runs;
        for (const char* input : {"512", "2048", "8192"})
            for (int users = 1; users <= 10; ++users) {
                Run run = firstRun(header + QString(row).replace("8192", input));
                run.service.load.users = users;
                run.measured = predicted(run);
                runs.append(run);
            }
        const SoftwareProfile adjusted =
            calibrate(runs, catalog(), {.start = FitStart::Catalog})->profiles.first();
        QCOMPARE(adjusted.ranges, catalog().profiles[adjusted.id].ranges);
    }

    void aStoppedFitGivesNothing()
    {
        std::stop_source stop;
        const auto stopAtOnce = [&](int, int) { stop.request_stop(); };
        QVERIFY(!calibrate({firstRun(header + row)}, catalog(),
                           {.stop = stop.get_token(), .progress = stopAtOnce}));
    }
};

QTEST_GUILESS_MAIN(CalibrationTest)
#include "calibration_test.moc"
