#include "core/engine/text/trust_text.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/metrics/output/curve_csv.h"
#include "tests/support/compare.h"
#include "tests/views/panels/results_fixture.h"
#include "views/charts/figure_sheet.h"
#include "views/charts/legend.h"
#include "views/charts/plot_canvas.h"
#include "views/panels/results/explain_page.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QRegularExpression>
#include <QToolButton>

using namespace rackwright;
using namespace rackwright::test;
using Series = PlotCanvas::Series;

namespace {

Subject subjectIn(const ShownResults& shown)
{
    return *subjectOf(shown.document.outcome(), shown.document.service().id);
}

ExplainPage& pageOf(const ShownResults& shown)
{
    return *shown.panel.findChild<ExplainPage*>();
}

/// The job of the example, on a third of its accelerators.
Run usersRun()
{
    return {.id = "<b>mine</b>",
            .date = "2026-01-05",
            .acceleratorId = "gb300",
            .service = {.weights = WeightFormat::Fp8,
                        .software = "sglang",
                        .load = {LoadKind::Users, 7}},
            .pools = {{Role::Prefill, 2, 4}, {Role::Decode, 1, 16, true, 16}},
            .measured = {1.5, 0.1, 60, 900, 300}};
}

} // namespace

/// The ranges, the measured runs and the Explain page of the results panel.
class ExplainOverlayTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    void cleanup() { m_language.setLanguage(Language::English); }

    void everyCurveHasItsBand()
    {
        const ShownResults shown;
        const Bands bands = shown.result().bands.value();
        const OperatingPoint& first = shown.result().curve.first();
        const double users = first.concurrency;
        const double speed = *first.tokensPerSPerUser;
        const auto expect = [&](PlotKind kind, QPointF low, QPointF high) {
            const QList<QPointF> band = shown.plotted(kind, Series::Band);
            QCOMPARE(band.size(), 2 * shown.result().curve.size() + (kind == PlotKind::Tradeoff));
            QCOMPARE(band.first(), low);
            QCOMPARE(band.last(), high);
        };
        expect(PlotKind::Ttft, {users, *first.ttftS * bands.ttft.low},
               {users, *first.ttftS * bands.ttft.high});
        expect(PlotKind::Speed, {users, speed / bands.tpot.high}, {users, speed / bands.tpot.low});
        expect(PlotKind::Efficiency, {users, first.tokensPerSPerW() / bands.energy.high},
               {users, first.tokensPerSPerW() / bands.energy.low});
        expect(PlotKind::Tradeoff,
               {speed / bands.tpot.high, first.outputTokensPerS * bands.throughput.low},
               {speed / bands.tpot.low, first.outputTokensPerS * bands.throughput.high});

        const double ttftS = *shown.result().point->ttftS;
        const Headline& tile = shown.panel.headline(Metric::Ttft);
        QCOMPARE(tile.range, "80%: " + rangeText({ttftS * bands.ttft.low, ttftS * bands.ttft.high},
                                                 secondsText));
        QVERIFY(tile.explanation.contains("held out of the fit"));
        QVERIFY(shown.legend().contains("80% range"));
    }

    void anUnknownRangeIsSaid()
    {
        const ShownResults shown;
        Outcome outcome = *shown.document.outcome();
        outcome.evaluation.services.first().bands.reset();
        const Subject subject = *subjectOf(&outcome, shown.document.service().id);
        QCOMPARE(headlineOf(Metric::Speed, subject, {}, {}).range, "80% range unknown");
        const Chart chart = chartOf(PlotKind::Speed, subject, {}, {});
        QVERIFY(chart.band.isEmpty());
        QCOMPARE(legendOf({&chart, 1}).last().text, "80% range unknown");
    }

    void theSheetGivesBudgetsStrandedChipsAndDoubts()
    {
        ShownResults shown;
        editAndAwait(shown.document, [](Design& design) {
            design.site.powerLimitW = 500e3;
            design.site.groups.first().blocks.first().racks.first().powerLimitW = 100e3;
            design.services.first().pinned = {{Role::Decode, "gb300", {.data = 8, .expert = 8}, 1}};
        });
        const QString caption = sheetOf(subjectIn(shown), {}, {}, {}).caption.join('\n');
        const auto decode =
            std::ranges::find(shown.result().pools, Role::Decode, &PoolResult::role);
        QVERIFY2(caption.contains("Power budgets: site 500 kW · rack 100 kW · dynamic policy."),
                 qPrintable(caption));
        QVERIFY(caption.contains("of which " + countText(decode->accelerators - 8) + " stranded"));

        editAndAwait(shown.document, [](Design& design) { design.site.acceleratorCapW = 700; });
        const QString reason = "A power limit slows GB300";
        QVERIFY(sheetOf(subjectIn(shown), {}, {}, {}).caption.join(' ').contains(reason));
        QVERIFY(shown.panel.findChild<QLabel*>("speedConfidence")->toolTip().contains(reason));
    }

    void overlaysPublishedRunsAndTheUsersOwn()
    {
        ShownResults shown;
        shown.panel.setUserRuns({usersRun()});
        QVERIFY(shown.plotted(PlotKind::Speed, Series::UsersOwn).isEmpty());
        shown.panel.findChild<QCheckBox*>("overlay")->click();
        QVERIFY(shown.legend().contains("Reading the measured runs"));
        QTRY_VERIFY_WITH_TIMEOUT(shown.legend().contains("Measured, other set-up"), 60'000);

        QCOMPARE(shown.plotted(PlotKind::Ttft, Series::UsersOwn), {QPointF(21, 1.5)});
        QCOMPARE(shown.plotted(PlotKind::Speed, Series::UsersOwn), {QPointF(21, 10)});
        QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::UsersOwn), {QPointF(10, 180)});
        QVERIFY(!shown.plotted(PlotKind::Tradeoff, Series::OtherRecipe).isEmpty());
        QVERIFY(shown.panel.plot(PlotKind::Efficiency).chart().measured.isEmpty());

        PlotView& speed = shown.panel.plot(PlotKind::Speed);
        moveMouse(speed, speed.canvas().pixelOf({21, 10}));
        QCOMPARE(
            speed.readOut(),
            QStringList({"Your run · <b>mine</b> · 2026-01-05",
                         "21 users · TTFT 1.50 s · 10.0 tokens/s per user · 180 tokens/s out",
                         "SGLang · FP8 weights · with speculation",
                         "Prefill: 2 × 4 accelerators (TP4)",
                         "Decode: 1 × 16 accelerators (DP16 · EP16)", "8,192 tokens in, 1,024 out",
                         "Users and throughput scaled ×3.00, from 24 to 72 accelerators"}));
        QTest::keyClick(&speed, Qt::Key_M);
        QCOMPARE(speed.readOut().last(), "Measured by SemiAnalysis InferenceX");

        shown.changeService([](Service& service) { service.workload.inputTokens = 3000; });
        QVERIFY(shown.legend().contains("No measured run is near this design"));
        QVERIFY(shown.plotted(PlotKind::Tradeoff, Series::OtherRecipe).isEmpty());
        shown.panel.overlayAction().trigger();
        QVERIFY(!shown.legend().contains("easured"));
    }

    void explainFollowsEditsOnlyWhileShown()
    {
        ShownResults shown;
        const ExplainPage& page = pageOf(shown);
        QVERIFY(!page.content() && !page.isVisible());
        QVERIFY(QTest::qWaitForWindowActive(&shown.panel));
        QTest::keyClick(&shown.panel, Qt::Key_F7);
        QVERIFY(page.isVisible() &&
                shown.panel.findChild<QToolButton*>("showExplain")->isChecked());

        shown.changeService([](Service& service) { service.workload.inputTokens = 3000; });
        const ExplainContent content = page.content().value();
        QCOMPARE(content.ttft.columns.at(0).total, secondsText(*shown.result().point->ttftS));
        QCOMPARE(content.steps.columns.size(), 2);
        QCOMPARE(content.roofline.marks.size(), 2);
        for (qsizetype index = 0; index < 2; ++index) {
            const StepExplanation& step = shown.result().pools[index].steps.first();
            const BarTable::Column& column = content.steps.columns[index];
            QCOMPARE(column.total, secondsText(step.seconds()));
            QCOMPARE(column.cells.last().value, secondsText(step.fixedS));
            double shares = 0;
            for (const BarTable::Cell& cell : column.cells)
                shares += cell.share;
            COMPARE_NEAR(shares, 1, 1e-6);
        }

        shown.changeService([](Service& service) { service.load.kind = LoadKind::Offline; });
        QVERIFY(page.content()->ttft.absence.contains("offline load has no TTFT"));
        shown.panel.findChild<QToolButton*>("showPlots")->click();
        QVERIFY(!page.content() && !shown.panel.explainAction().isChecked());
        QVERIFY(!shown.panel.plot(PlotKind::Ttft).chart().operating);
    }

    void explainFitsInBothLanguagesAndExplainsEveryPart()
    {
        const ShownResults shown;
        ExplainPage& page = pageOf(shown);
        shown.panel.explainAction().trigger();
        for (const Language language : {Language::Chinese, Language::English}) {
            m_language.setLanguage(language);
            QCoreApplication::processEvents();
            page.grab();
            QVERIFY(page.spots().size() > 25);
            for (const Spot& spot : page.spots())
                QVERIFY2(!spot.text.isEmpty() && page.rect().contains(spot.rect),
                         qPrintable(spot.text));
        }
        QTest::keyClick(&page, Qt::Key_Right);
        QVERIFY(page.accessibleDescription().startsWith("A typical prefill step"));
    }

    void explainIsExported()
    {
        const ShownResults shown;
        shown.panel.explainAction().trigger();
        shown.panel.findChild<QToolButton*>("export")->click();
        QVERIFY(shown.choose("Copy Data"));
        const QString table = QGuiApplication::clipboard()->text();
        QCOMPARE(table, explanationCsv(shown.result(), '\t'));
        double ttftS = 0;
        for (const QString& line : table.split('\n').filter(QRegularExpression("^ttft\t")))
            ttftS += line.section('\t', 5, 5).toDouble();
        COMPARE_NEAR(ttftS, *shown.result().point->ttftS, 1e-6);

        shown.panel.findChild<QToolButton*>("export")->click();
        QVERIFY(shown.choose("Copy Image"));
        FigureSheet sheet = sheetOf(subjectIn(shown), {}, {}, {});
        sheet.explanation = pageOf(shown).content();
        QCOMPARE(QGuiApplication::clipboard()->image(), imageOf(sheet));
    }
};

QTEST_MAIN(ExplainOverlayTest)
#include "explain_overlay_test.moc"
