#include "core/metrics/prices.h"
#include "core/studies/sweep/limits.h"
#include "core/studies/sweep/sweep_inputs.h"
#include "core/studies/text/sweep_text.h"
#include "core/validation/examples.h"
#include "tests/support/compare.h"
#include "tests/support/searches.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

QList<Variant> variantsOf(const QStringList& ids)
{
    QList<Variant> variants;
    for (const QString& id : ids)
        variants.append({exampleDesign(id), catalog()});
    return variants;
}

SweepAxis axisOf(const QList<Variant>& designs, const QString& key, Range span, int count)
{
    const QList<SweepInput> inputs = sweepInputs(designs);
    return std::ranges::find(inputs, key, &SweepInput::key)->axis(span, count);
}

double gainOf(const LimitStudy& study, Resource resource)
{
    return std::ranges::find(study.gains, resource, &ResourceGain::resource)->gain;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private slots:
    void valuesAreRound()
    {
        QCOMPARE(valuesOver({1024, 131'072}, 8, true),
                 (QList<double>{1024, 2048, 4096, 8192, 16'384, 32'768, 65'536, 131'072}));
        QCOMPARE(valuesOver({0, 0.9}, 4, false), (QList<double>{0, 0.3, 0.6, 0.9}));
        QCOMPARE(valuesOver({1, 3}, 9, true), (QList<double>{1, 2, 3}));
        QCOMPARE(valuesOver({5, 5}, 3, false), QList<double>{5});
    }

    void aPointIsTheEvaluationOfItsDesign()
    {
        const QList<Variant> designs = variantsOf({"gb200-nvl72"});
        const QList<SweepPoint> points =
            sweep({designs, axisOf(designs, "input_tokens", {1024, 4096}, 2),
                   axisOf(designs, "power_budget_kw", {80, 100}, 2)});
        QCOMPARE(points.size(), 4);
        Design third = withJob(designs.first().design, "deepseek-r1", 4096, 1024);
        third.site.powerLimitW = 80'000;
        QCOMPARE(points[2].cells.first().evaluation.total, pointOf(third));
    }

    void everyInputChangesItsDesignAndRunsOverItsUsualSpan()
    {
        const QList<Variant> designs = variantsOf({"gb300-nvl72"});
        for (const SweepInput& input : sweepInputs(designs)) {
            const QList<SweepPoint> points = sweep({designs, input.axis(input.usual, 2)});
            QVERIFY2(points.first().cells.first().variant != points.last().cells.first().variant,
                     qPrintable(input.key));
            QVERIFY2(points.last().cells.first().evaluation.runs(), qPrintable(input.key));
        }
    }

    void everyPresetNamesWhatExists()
    {
        for (const SweepPreset& preset : sweepPresets()) {
            for (const QString& id : preset.examples)
                QVERIFY(findExample(catalog(), id));
            for (const SweepPreset::Axis& axis : preset.axes)
                QCOMPARE(std::ranges::count(sweepInputs(variantsOf(preset.examples)), axis.key,
                                            &SweepInput::key),
                         1);
        }
    }

    /// The cost of a token is in proportion to the price, so where the lines cross is known.
    void aCrossoverIsWhereTheFiguresAreEqual()
    {
        const QList<Variant> designs = variantsOf({"gb200-nvl72", "gb300-nvl72"});
        const SweepQuestion question{designs, axisOf(designs, "hourly_price.gb300", {1, 6}, 6)};
        const QList<SweepPoint> points = sweep(question);
        const QList<Crossover> found = crossoversOf(question.x, points, Metric::Cost);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first().overtaker, 0);
        const double lead = pointOf(designs[1].design).outputTokensPerS /
                            pointOf(designs[0].design).outputTokensPerS;
        COMPARE_NEAR(found.first().x, catalog().prices["gb200"].hourlyUsd->value * lead, 0.003);
        QCOMPARE(found.first().clearFromX.value(), 2.5);
        QVERIFY(crossoversOf(question.x, points, Metric::Throughput).isEmpty());

        QCOMPARE(winnerAt(points[0], Metric::Cost)->design, 1);
        QCOMPARE(winnerAt(points[0], Metric::Cost)->ties, QList<qsizetype>());
        QCOMPARE(winnerAt(points[1], Metric::Cost)->design, 1);
        QCOMPARE(winnerAt(points[1], Metric::Cost)->ties, QList<qsizetype>{0});
        QCOMPARE(winnerAt(points[2], Metric::Cost)->design, 0);
        QCOMPARE(winnerAt(points[2], Metric::Cost)->ties, QList<qsizetype>());
    }

    void aDesignThatMissesNeverWins()
    {
        QList<Variant> designs = variantsOf({"gb200-nvl72", "gb300-nvl72"});
        designs.last().design.services.first().targets.ttftS = 0.01;
        const SweepQuestion question{designs, axisOf(designs, "concurrency", {100, 200}, 2)};
        const QList<SweepPoint> points = sweep(question);
        QCOMPARE(winnerAt(points.first(), Metric::Throughput)->design, 0);
        const QString caveats = SweepText(question, points, {}).caveats().join(' ');
        QVERIFY(caveats.contains("GB300 NVL72 misses its targets or cannot run at 2 point"));
        QVERIFY(caveats.contains("in model, workload, targets, load or phases"));
    }

    void cpxBreaksEvenInOneRackButNotInTwo()
    {
        const QList<Variant> designs =
            variantsOf({"vr-nvl144", "vr-nvl144-cpx", "vr-cpx-dual-rack"});
        const SweepQuestion question{
            designs, axisOf(designs, "input_tokens", {8192, 131'072}, 3), {}, BalanceOptions{}};
        const QList<SweepPoint> points = sweep(question);
        const QList<Crossover> found = crossoversOf(question.x, points, Metric::TokensPerWatt);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].overtaker, 1);
        QCOMPARE_LT(ratioToFirst(points.last(), 2, Metric::TokensPerWatt).value(), 1);

        // At the break-even price, a token costs the same in both.
        SweepPoint priced = points[1];
        const BreakEven even = breakEvenOf(priced.cells[1], priced.cells[0]).value();
        for (SweepCell& cell : priced.cells) {
            setTypedPrice(cell.variant.design.economics, even.baseId, CostBasis::Hourly, Money{3});
            setTypedPrice(cell.variant.design.economics, even.addedId, CostBasis::Hourly,
                          Money{3 * even.priceRatio});
        }
        COMPARE_NEAR(ratioToFirst(priced, 1, Metric::Cost).value(), 1, 1e-9);
    }

    void theLargestGainIsThatOfTheBottleneck()
    {
        const Design rack = exampleDesign("gb300-nvl72");
        const LimitStudy prefill = studyLimits(withSplit(rack, 6), catalog(), false);
        QCOMPARE(prefill.gains.first().resource, Resource::Compute);
        // The TDP stays as it is, and feeds only a part of the added peak.
        Catalog unfed = catalog();
        for (SoftwareProfile& profile : unfed.profiles)
            profile.parameters["flop_picojoules"] = 0;
        const double wholeGain =
            gainOf(studyLimits(withSplit(rack, 6), unfed, false), Resource::Compute);
        QVERIFY(wholeGain > 0.05 && wholeGain <= resourceStep);
        QCOMPARE_LT(prefill.gains.first().gain, wholeGain);
        QCOMPARE(gainOf(prefill, Resource::Power), 0);
        QVERIFY(!prefill.powerBinds);

        Design limited = rack;
        limited.site.powerLimitW = 70'000;
        const LimitStudy power = studyLimits(limited, catalog(), false);
        QCOMPARE(power.gains.first().resource, Resource::Power);
        limited.site.powerLimitW = 77'000;
        COMPARE_NEAR(power.gains.first().gain, pointOf(limited).outputTokensPerS / power.base - 1,
                     1e-3);

        const LimitStudy cpx = studyLimits(exampleDesign("vr-nvl144-cpx"), catalog(), false);
        QCOMPARE(cpx.gains.first().resource, Resource::MemoryBandwidth);
        QCOMPARE(cpx.gains.first().acceleratorId, "rubin-cpx");
    }

    void aFixedLoadDoesNotHideTheLimit()
    {
        const Design rack = exampleDesign("gb300-nvl72");
        QCOMPARE(studyLimits(withUsers(rack, 10), catalog(), false).base,
                 pointOf(rack).outputTokensPerS);
    }

    void aMissedTargetIsWhatGains()
    {
        Design design = withJob(systemDesign("h200-servers"), "llama-3.3-70b", 1024, 1024);
        design.services.first().targets.tokensPerSPerUser = 1000;
        const LimitStudy study = studyLimits(design, catalog(), false);
        QCOMPARE(study.measure, Metric::Speed);
        QCOMPARE(study.gains.first().resource, Resource::MemoryBandwidth);
        QVERIFY(!studyLimits(emptyDesign(), catalog(), true).measure);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
