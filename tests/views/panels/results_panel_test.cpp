#include "core/design/edits/edits.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/studies/optimiser/recipe.h"
#include "tests/support/compare.h"
#include "tests/views/panels/results_fixture.h"
#include "views/charts/label_place.h"
#include "views/panels/results/headline_strip.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QPushButton>
#include <QSignalSpy>
#include <QTreeWidget>
#include <QWheelEvent>

using namespace rackwright;
using namespace rackwright::test;
using Series = PlotCanvas::Series;

namespace {

QPointF expectedPlace(PlotKind kind, const OperatingPoint& point)
{
    switch (kind) {
    case PlotKind::Ttft: return {point.concurrency, *point.ttftS};
    case PlotKind::Speed: return {point.concurrency, *point.tokensPerSPerUser};
    case PlotKind::Efficiency: return {point.concurrency, point.outputTokensPerS / point.drawnW};
    case PlotKind::Tradeoff: break;
    }
    return {*point.tokensPerSPerUser, point.outputTokensPerS};
}

} // namespace

class ResultsPanelTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    void cleanup() { m_language.setLanguage(Language::English); }

    void plotsHoldTheEvaluationsValues()
    {
        const ShownResults shown;
        for (const PlotKind kind : plotKinds) {
            QList<QPointF> curve;
            QList<QPointF> within;
            for (const OperatingPoint& point : shown.result().curve) {
                curve.append(expectedPlace(kind, point));
                if (point.meetsTargets)
                    within.append(curve.last());
            }
            QVERIFY(within.size() > 10 && within.size() < curve.size());
            QCOMPARE(shown.plotted(kind, Series::Curve), curve);
            QCOMPARE(shown.plotted(kind, Series::WithinTargets), within);
            QCOMPARE(shown.plotted(kind, Series::OperatingPoint),
                     {expectedPlace(kind, *shown.result().point)});
            QVERIFY(shown.plotted(kind, Series::Ghost).isEmpty());
            QVERIFY(shown.plotted(kind, Series::Percentile).isEmpty());
        }
        QCOMPARE(shown.plotted(PlotKind::Ttft, Series::TargetLine).value(0).y(), 5.0);
        QCOMPARE(shown.plotted(PlotKind::Speed, Series::TargetLine).value(0).y(), 20.0);
        QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::TargetLine).value(0).x(), 20.0);
    }

    void headlinesComeWithTheirInputs()
    {
        ShownResults shown;
        shown.changeService([](Service& service) {
            service.workload.inputTokens = 3000;
            service.workload.cacheReuse = 0.25;
            service.weights = WeightFormat::Fp8;
            service.load = {LoadKind::Users, 300};
        });
        const OperatingPoint& point = *shown.result().point;
        const ResultsPanel& panel = shown.panel;
        QCOMPARE(panel.headline(Metric::Ttft).amount.text(),
                 secondsText(*point.ttftS) + ", median");
        QCOMPARE(panel.headline(Metric::Speed).amount.number, numberText(*point.tokensPerSPerUser));
        QCOMPARE(panel.headline(Metric::Throughput).detail,
                 numberText(point.outputTokensPerS / 72) + " per accelerator");
        QCOMPARE(panel.headline(Metric::Users).amount.text(), "300 users");
        QCOMPARE(panel.headline(Metric::DrawnPower).amount.text(), wattsText(point.drawnW));
        QVERIFY(panel.headline(Metric::DrawnPower).detail.contains(wattsText(point.provisionedW)));
        QCOMPARE(panel.headline(Metric::DrawnPower).range,
                 "incl. " + wattsText(shown.document.outcome()->evaluation.powerSplit.fabricW) +
                     " scale-out");
        QCOMPARE(shown.text("bottleneck"), bottleneckText(shown.result()));
        QVERIFY(
            shown.text("powerConfidence").endsWith(confidenceName(shown.result().powerConfidence)));
        QCOMPARE(shown.text("inputs"),
                 "DeepSeek-R1 · FP8, KV FP8 (automatic) · 3,000 tokens in, 1,024 out · "
                 "25% reuse · 300 users · 72 accelerators (GB300)");
    }

    void conversationsCountPeople()
    {
        ShownResults shown;
        shown.changeService([](Service& service) {
            service.workload.turns = 8;
            service.load = {LoadKind::Users, 900};
        });
        const OperatingPoint& point = *shown.result().point;
        QVERIFY(point.concurrency < 800);
        const Headline& people = shown.panel.headline(Metric::Users);
        QCOMPARE(people.caption, "People served");
        QCOMPARE(people.amount.text(), "900 people");
        QCOMPARE(people.range, numberText(point.concurrency) + " requests in flight");
        QCOMPARE(people.change, "");
        QVERIFY(shown.text("inputs").contains("8 turns, 82% reuse · 900 people"));

        PlotView& speed = shown.panel.plot(PlotKind::Speed);
        const QPointF place(900, *point.tokensPerSPerUser);
        QCOMPARE(speed.chart().x.label, "number of people");
        QCOMPARE(shown.plotted(PlotKind::Speed, Series::OperatingPoint), {place});
        moveMouse(speed, speed.canvas().pixelOf(place));
        QCOMPARE(speed.readOut().mid(3, 2), QStringList({"900 people", people.range}));
        QCOMPARE(shown.panel.plot(PlotKind::Ttft).readOut(), {secondsText(*point.ttftS)});
    }

    void theBandDoesNotDoubleBackWithTheCurve()
    {
        const ShownResults shown;
        Outcome outcome = *shown.document.outcome();
        outcome.design.services.first().workload.turns = 8;
        QList<OperatingPoint>& curve = outcome.evaluation.services.first().curve;
        const Subject subject = *subjectOf(&outcome, shown.document.service().id);
        const QList<QPointF> rising = chartOf(PlotKind::Tradeoff, subject, {}, {}).band;
        QVERIFY(!rising.isEmpty());
        OperatingPoint thrashing = curve.at(3);
        thrashing.people = 2 * curve.last().people;
        curve.append(thrashing);
        const Chart chart = chartOf(PlotKind::Tradeoff, subject, {}, {});
        QCOMPARE(chart.curve.last().users, thrashing.people);
        QCOMPARE(chart.band, rising);
    }

    void theLoadShowsRequestsThatTimeOut()
    {
        ShownResults shown;
        shown.changeService([](Service& service) {
            service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};
            service.load = {LoadKind::Users, 300};
            service.workload.timeoutS = 1000;
        });
        const Headline patient = shown.panel.headline(Metric::Users);
        QVERIFY(patient.detail.endsWith("requests/s") && patient.targetVerdict == Verdict::Neutral);

        const double medianS = *shown.result().point->ttftS;
        shown.changeService([=](Service& service) { service.workload.timeoutS = medianS; });
        const Headline& impatient = shown.panel.headline(Metric::Users);
        QCOMPARE(impatient.detail, percentText(shown.result().point->timedOutShare) + " time out");
        QCOMPARE(impatient.targetVerdict, Verdict::Bad);
    }

    void aTargetIsJudgedAtItsPercentile()
    {
        ShownResults shown;
        shown.changeService([](Service& service) {
            service.load = {LoadKind::Users, 500};
            service.targets.ttftPercentile = Percentile::P99;
        });
        OperatingPoint point = *shown.result().point;
        QCOMPARE(shown.panel.headline(Metric::Ttft).targetVerdict, Verdict::Good);
        QVERIFY(shown.plotted(PlotKind::Ttft, Series::Percentile)
                    .contains(QPointF(500, *point.ttftAtPercentileS)));
        QVERIFY(shown.legend().contains("p99"));

        // A target that the median meets and the tail misses.
        Outcome outcome = *shown.document.outcome();
        outcome.design = withLayoutsPinned(outcome.design, outcome.evaluation);
        outcome.design.services.first().targets.ttftS =
            (*point.ttftS + *point.ttftAtPercentileS) / 2;
        outcome.evaluation = evaluate(outcome.design, outcome.catalog);
        point = *outcome.evaluation.services.first().point;
        const Subject subject = *subjectOf(&outcome, shown.document.service().id);
        const Headline missed = headlineOf(Metric::Ttft, subject, {}, {});
        QCOMPARE(missed.targetVerdict, Verdict::Bad);
        QVERIFY(
            missed.detail.startsWith("p99 " + secondsText(*point.ttftAtPercentileS) + " misses"));
        QCOMPARE(headlineOf(Metric::Speed, subject, {}, {}).targetVerdict, Verdict::Good);
    }

    void aDragLeavesOneGhostAndSteadyAxes()
    {
        ShownResults shown;
        // Throttled from the start: the band, which the axes hold, widens when that sets in.
        shown.setBudget(0.95 * shown.result().point->drawnW);
        const QList<QPointF> before = shown.plotted(PlotKind::Tradeoff, Series::Curve);
        const OperatingPoint start = *shown.result().point;
        const ChartView view = shown.panel.plot(PlotKind::Tradeoff).view();
        QSignalSpy redrawn(&shown.panel, &ResultsPanel::outcomeShown);

        shown.document.beginGesture();
        for (const double share : {0.9, 0.8, 0.7}) {
            shown.setBudget(share * start.drawnW);
            QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::Ghost), before);
            QVERIFY(shown.plotted(PlotKind::Tradeoff, Series::Curve) != before);
            QCOMPARE(shown.panel.plot(PlotKind::Tradeoff).view().y.max, view.y.max);
        }
        QCOMPARE(redrawn.count(), 3);
        QVERIFY(shown.legend().contains("Before the last edit"));
        const Headline& throughput = shown.panel.headline(Metric::Throughput);
        QCOMPARE(throughput.change, "−" + percentText(1 - shown.result().point->outputTokensPerS /
                                                              start.outputTokensPerS));
        QCOMPARE(throughput.changeVerdict, Verdict::Bad);
    }

    void tokensPerWattNamesItsBasis()
    {
        ShownResults shown;
        for (const TokenBasis tokens : {TokenBasis::InputAndOutput, TokenBasis::Output})
            for (const WattBasis watts :
                 {WattBasis::Facility, WattBasis::Provisioned, WattBasis::Drawn}) {
                const QString name = efficiencyName({tokens, watts});
                QTest::keyClick(
                    &shown.panel.findChild<HeadlineStrip*>()->tile(Metric::TokensPerWatt),
                    Qt::Key_Space);
                QVERIFY(shown.choose(name));
                const double expected = shown.result().point->tokensPerSPerW({tokens, watts});
                QCOMPARE(shown.panel.headline(Metric::TokensPerWatt).detail, name);
                QCOMPARE(shown.panel.headline(Metric::TokensPerWatt).amount.number,
                         numberText(expected));
                QCOMPARE(shown.panel.plot(PlotKind::Efficiency).chart().y.label, name);
                QCOMPARE(shown.plotted(PlotKind::Efficiency, Series::OperatingPoint).value(0).y(),
                         expected);
            }
    }

    void aDesignThatCannotRunShowsItsFixAndNoFigures()
    {
        ShownResults shown;
        shown.setBudget(500);
        QVERIFY(!shown.panel.showsFigures());
        QVERIFY(shown.panel.headline(Metric::Ttft).amount.number.isEmpty());
        for (const PlotKind kind : plotKinds)
            QVERIFY(shown.plotted(kind, Series::Curve).isEmpty());
        const Outcome& outcome = *shown.document.outcome();
        QCOMPARE(shown.text("noticeText"),
                 problemText(outcome.evaluation.problems.first(), outcome.design, outcome.catalog));

        shown.panel.findChild<QPushButton*>("noticeFix")->click();
        awaitOutcome(shown.document);
        QVERIFY(shown.panel.showsFigures());
        QCOMPARE(shown.document.undoStack().count(), 2);
    }

    void anEmptyDesignInvites()
    {
        ShownResults shown;
        shown.document.reset({{emptyDesign()}, shown.document.catalog()});
        QVERIFY(!shown.panel.showsFigures());
        awaitOutcome(shown.document);
        QCOMPARE(shown.text("noticeTitle"), "Results appear here");
        QVERIFY(!shown.panel.findChild<QPushButton*>("noticeFix")->isVisible());
    }

    void aPhaseThatRunsElsewhereIsUnknown()
    {
        ShownResults shown;
        const ResultsPanel& panel = shown.panel;
        shown.changeService([](Service& service) { service.phases = Phases::DecodeOnly; });
        QCOMPARE(panel.headline(Metric::Ttft).amount.text(), "— unknown");
        QCOMPARE(panel.plot(PlotKind::Ttft).chart().absence, "Prefill runs elsewhere");
        QVERIFY(panel.headline(Metric::Speed).known);

        shown.changeService([](Service& service) { service.phases = Phases::PrefillOnly; });
        QVERIFY(panel.headline(Metric::Ttft).known);
        QVERIFY(!panel.headline(Metric::Speed).known);
        const OperatingPoint& point = *shown.result().point;
        QCOMPARE(panel.headline(Metric::TokensPerWatt).amount.number,
                 numberText(point.inputTokensPerS / point.drawnW));
        QCOMPARE(panel.headline(Metric::TokensPerWatt).detail,
                 efficiencyName({TokenBasis::InputAndOutput}));
        QCOMPARE(panel.plot(PlotKind::Speed).chart().y.label, "input tokens/s");
        QCOMPARE(shown.plotted(PlotKind::Speed, Series::OperatingPoint),
                 {QPointF(point.concurrency, point.inputTokensPerS)});
        QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::OperatingPoint),
                 {QPointF(*point.ttftS, point.inputTokensPerS)});
        QVERIFY(shown.plotted(PlotKind::Tradeoff, Series::Ghost).isEmpty());
        QCOMPARE(panel.headline(Metric::Throughput).caption, "Input throughput");
        QVERIFY(panel.headline(Metric::Throughput).change.isEmpty());
    }

    void otherLoadsKeepTheCurveHonest()
    {
        ShownResults shown;
        shown.changeService([](Service& service) { service.load.kind = LoadKind::RequestRate; });
        const QPointF operating = expectedPlace(PlotKind::Ttft, *shown.result().point);
        QCOMPARE(shown.plotted(PlotKind::Ttft, Series::OperatingPoint), {operating});
        QVERIFY(shown.plotted(PlotKind::Ttft, Series::Curve).contains(operating));

        shown.changeService([](Service& service) { service.load.kind = LoadKind::Offline; });
        QVERIFY(sentenceOf(shown.panel.headline(Metric::Ttft)).startsWith("TTFT: none (offline"));
        QVERIFY(shown.plotted(PlotKind::Ttft, Series::OperatingPoint).isEmpty());
        QList<QPointF> steady;
        for (const OperatingPoint& point : shown.result().curve)
            steady.append(expectedPlace(PlotKind::Tradeoff, point));
        QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::Curve), steady);
        QCOMPARE(shown.plotted(PlotKind::Tradeoff, Series::OperatingPoint),
                 {expectedPlace(PlotKind::Tradeoff, *shown.result().point)});
        QVERIFY(shown.plotted(PlotKind::Ttft, Series::TargetLine).isEmpty());
        QVERIFY(!shown.legend().contains("Misses"));
    }

    void severalServicesCanBeSwitched()
    {
        ShownResults shown;
        auto* services = shown.panel.findChild<QComboBox*>("service");
        QVERIFY(!services->isVisible());
        editAndAwait(shown.document, [&](Design& design) {
            design = addService(design, design.services.first().id)->design;
            design.services.last().name = "<b>%1</b>";
            design.services.last().load = {LoadKind::Users, 77};
            design = addSystem(design, shown.document.catalog(), "gb200-nvl72",
                               design.services.last().id)
                         ->design;
        });
        QTest::keyClick(services, Qt::Key_Down);
        QCOMPARE(services->currentText(), "2. <b>%1</b>");
        QCOMPARE(shown.document.service().name, "<b>%1</b>");
        QCOMPARE(shown.panel.headline(Metric::Users).amount.text(), "77 users");
        const QString totals = shown.text("totals");
        QVERIFY(totals.contains(wattsText(shown.document.outcome()->evaluation.total->drawnW)));
        QVERIFY(totals.contains(efficiencyName({})) && totals.contains("144 accelerators"));
        for (const QLabel* label : shown.panel.findChildren<QLabel*>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
    }

    void theServicesPageHasEachServiceAndTheTotal()
    {
        ShownResults shown;
        QVERIFY(!shown.panel.servicesAction().isEnabled());
        editAndAwait(shown.document, [&](Design& design) {
            for (int added = 0; added < 2; ++added)
                design = addService(design, design.services.first().id)->design;
            design.services[1].name = "=1+1";
            design.services[1].load = {LoadKind::Users, 77};
            design =
                addSystem(design, shown.document.catalog(), "gb200-nvl72", design.services[1].id)
                    ->design;
        });
        QCOMPARE(shown.text("scope"), "One service:");
        shown.panel.servicesAction().trigger();
        QCOMPARE(shown.text("scope"), "Whole site");
        auto* table = shown.panel.findChild<QTreeWidget*>("servicesTable");
        const auto cell = [&](int row, const QString& heading) {
            for (int column = 0; column < table->columnCount(); ++column)
                if (table->headerItem()->text(column) == heading)
                    return table->topLevelItem(row)->text(column);
            return QString("no such column");
        };
        const Evaluation evaluation = shown.document.outcome()->evaluation;
        QCOMPARE(cell(1, "Users"), "77");
        QCOMPARE(cell(1, "TTFT"), secondsText(evaluation.services[1].point->ttftS.value()));
        QCOMPARE(cell(2, "Bottleneck"), "No hardware");
        QCOMPARE(cell(2, "Draw"), "—");
        QCOMPARE(cell(3, "Draw"), wattsText(evaluation.total->drawnW));
        QCOMPARE(cell(3, "Accelerators"), "144");
        QCOMPARE(cell(3, "TTFT") + cell(3, "Tokens/s/user"), "");
        QCOMPARE(cell(3, "Targets"), "2 of 3 met");

        QTest::keySequence(table, QKeySequence::Copy);
        const QStringList lines =
            QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts);
        const auto copied = [&](int row, const QString& column) {
            return lines.at(row + 1).split('\t').at(lines.first().split('\t').indexOf(column));
        };
        QCOMPARE(copied(1, "service"), "'=1+1");
        QCOMPARE(copied(2, "status") + copied(2, "drawn_power_w"), "no_hardware");
        QCOMPARE(copied(3, "row") + copied(3, "ttft_p50_s") + copied(3, "ttft_p50_s_low"), "total");
        QVERIFY(std::abs(copied(0, "drawn_power_w").toDouble() +
                         copied(1, "drawn_power_w").toDouble() -
                         copied(3, "drawn_power_w").toDouble()) < 0.01);

        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualItemRect(table->topLevelItem(2)).center());
        QCOMPARE(shown.document.service().id, shown.document.design().services[2].id);
        QVERIFY(table->isVisible());
        QTest::keyClick(table, Qt::Key_Return);
        QCOMPARE(shown.text("noticeTitle"), "This service has no hardware yet");

        shown.panel.servicesAction().trigger();
        shown.document.undoStack().undo();
        awaitOutcome(shown.document);
        QVERIFY(!table->isVisible());
        QVERIFY(shown.panel.plot(PlotKind::Ttft).isVisible());
    }

    void theReadOutIsLinked()
    {
        const ShownResults shown;
        PlotView& speed = shown.panel.plot(PlotKind::Speed);
        const OperatingPoint& point = shown.result().curve.at(12);
        const Band tpot = shown.result().bands.value().tpot;
        moveMouse(speed, speed.canvas().pixelOf(expectedPlace(PlotKind::Speed, point)));
        QCOMPARE(speed.readOut(),
                 QStringList({numberText(*point.tokensPerSPerUser) + " tokens/s",
                              shortRangeText(Metric::Speed, {*point.tokensPerSPerUser / tpot.high,
                                                             *point.tokensPerSPerUser / tpot.low}),
                              "TPOT " + secondsText(1 / *point.tokensPerSPerUser),
                              numberText(point.concurrency) + " users"}));
        QCOMPARE(shown.panel.plot(PlotKind::Ttft).readOut(), {secondsText(*point.ttftS)});

        QTest::keyClick(&speed, Qt::Key_Right);
        QCOMPARE(speed.readOut().value(3),
                 numberText(shown.result().curve.at(13).concurrency) + " users");
        QTest::keyClick(&speed, Qt::Key_End);
        QCOMPARE(speed.readOut().last(), "misses a target");
        QTest::keyClick(&speed, Qt::Key_Escape);
        QVERIFY(shown.panel.plot(PlotKind::Ttft).readOut().isEmpty());
    }

    void zoomsPansAndResets()
    {
        ShownResults shown;
        PlotView& plot = shown.panel.plot(PlotKind::Tradeoff);
        const ChartView whole = plot.view();
        const QPoint centre = plot.canvas().area().center();
        QWheelEvent wheel(centre, plot.mapToGlobal(centre), {}, {0, 360}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&plot, &wheel);
        const ChartView close = plot.view();
        COMPARE_NEAR(lengthShare(close.x, whole.x, Scale::Linear), 0.512, 1e-9);

        QTest::mousePress(&plot, Qt::LeftButton, {}, centre);
        moveMouse(plot, centre - QPoint(20, 0), Qt::LeftButton);
        QTest::mouseRelease(&plot, Qt::LeftButton);
        COMPARE_NEAR(plot.view().x.min - close.x.min,
                     20 * (close.x.max - close.x.min) / plot.canvas().area().width(), 0.05);
        QTest::keyClick(&plot, Qt::Key_Up, Qt::ShiftModifier);
        QVERIFY(plot.view().y.min > close.y.min);

        shown.setBudget(0.9 * shown.result().point->drawnW);
        QVERIFY(plot.isZoomed());
        QTest::keyClick(&plot, Qt::Key_0);
        QVERIFY(!plot.isZoomed());
        QTest::keyClick(&plot, Qt::Key_Minus);
        QCOMPARE(plot.view().x.max, whole.x.max);
    }

    void anEnlargedPlotStaysCurrent()
    {
        ShownResults shown;
        QTest::keyClick(&shown.panel.plot(PlotKind::Efficiency), Qt::Key_Return);
        const auto* window = shown.panel.findChild<QDialog*>("enlargedPlot");
        QVERIFY(window && window->isVisible());
        const PlotCanvas& large = window->findChild<PlotView*>()->canvas();
        QVERIFY(large.height() > 2 * shown.panel.plot(PlotKind::Efficiency).height());
        shown.setBudget(0.8 * shown.result().point->drawnW);
        QCOMPARE(large.plotted(Series::OperatingPoint),
                 {expectedPlace(PlotKind::Efficiency, *shown.result().point)});
        shown.setBudget(500);
        QVERIFY(large.plotted(Series::Curve).isEmpty());
    }

    void followsTheLanguage()
    {
        const ShownResults shown;
        m_language.setLanguage(Language::Chinese);
        QTRY_COMPARE(shown.panel.headline(Metric::Ttft).caption, "首 Token 时延");
        QCOMPARE(shown.panel.plot(PlotKind::Ttft).chart().x.label, "并发用户数");
        QVERIFY(shown.text("inputs").contains("无前缀复用"));
        QVERIFY(shown.legend().contains("工作点"));
    }

    void axesHavePlainTicks()
    {
        const auto labels = [](Range range, Scale scale, int most) {
            QStringList texts;
            for (const double tick : ticksOf(range, scale, most))
                texts.append(tickText(tick));
            return texts.join(' ');
        };
        QCOMPARE(labels({1, 20'000}, Scale::Log, 5), "1 10 100 1k 10k");
        QCOMPARE(labels({0.2, 5}, Scale::Log, 5), "0.2 0.5 1 2 5");
        QCOMPARE(labels({1200, 1900}, Scale::Log, 6), "1.2k 1.4k 1.6k 1.8k");
        QCOMPARE(labels({0, 0.4}, Scale::Linear, 4), "0 0.1 0.2 0.3 0.4");
        QCOMPARE(labels({0, 1.5e6}, Scale::Linear, 4), "0 500k 1M 1.5M");
    }

    void thePlotsOverUsersShareOneAxis()
    {
        ShownResults shown;
        shown.changeService([](Service& service) { service.load = {LoadKind::Users, 150'000}; });
        for (const int users : {100, 101})
            shown.changeService([&](Service& service) { service.load.users = users; });
        shown.panel.setBasis({TokenBasis::InputAndOutput}); // which fits one plot afresh
        const Range users = shown.panel.plot(PlotKind::Ttft).view().x;
        for (const PlotKind kind : {PlotKind::Speed, PlotKind::Efficiency}) {
            QCOMPARE(shown.panel.plot(kind).view().x.min, users.min);
            QCOMPARE(shown.panel.plot(kind).view().x.max, users.max);
        }
    }

    void aTargetsLabelKeepsOffTheCurves()
    {
        Chart chart{.x = {.target = Target{20}}};
        const auto box = [&] {
            return targetLabelBox(chart, {{0, 100}, {0, 100}}, Qt::Horizontal, {0.4, 0.1});
        };
        QCOMPARE(box(), QRectF(0.2, 0.9, 0.4, 0.1));
        chart.curve = {{.median = {0, 100}}, {.median = {100, 80}}};
        QCOMPARE(box(), QRectF(0.2, 0, 0.4, 0.1));
        chart.ghost = {{0, 10}, {100, 0}};
        QCOMPARE(box(), QRectF(0.2, 0.675, 0.4, 0.1));
    }

    void anAxisMovesOnlyWhenItMust()
    {
        QCOMPARE(steadyRange({0, 200}, {5, 90}, Scale::Linear).max, 200.0);
        QCOMPARE(steadyRange({0, 200}, {5, 210}, Scale::Linear).max, 300.0);
        QCOMPARE(steadyRange({0, 200}, {5, 30}, Scale::Linear).max, 40.0);
        QCOMPARE(steadyRange({0.1, 50}, {0.07, 30}, Scale::Log).min, 0.05);
    }
};

QTEST_MAIN(ResultsPanelTest)
#include "results_panel_test.moc"
