#include "core/formats/language.h"
#include "core/validation/examples.h"
#include "core/validation/run_comparison.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Design opened(const QString& id)
{
    return findExample(catalog(), id).value();
}

Design capped(Design design, double watts)
{
    design.site.acceleratorCapW = watts;
    return design;
}

/// One server, with Llama 2 70B on two workers of TP4: saturated prefill, or decode at a batch
/// of 16.
Design onePhase(const QString& chip, Phases phases)
{
    Design design = systemDesign(chip + "-servers");
    design = without(design, computeTrays(design).mid(1));
    Service& service = design.services.first();
    service.modelId = "llama-2-70b";
    service.workload = {1024, 256};
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};
    service.phases = phases;
    service.load = {phases == Phases::PrefillOnly ? LoadKind::Offline : LoadKind::Users, 32};
    service.pinned = {{effectiveRole(Role::Both, phases), chip, {.tensor = 4}}};
    return design;
}

double keptAt(const Design& design, double capW)
{
    return pointOf(capped(design, capW)).requestsPerS / pointOf(design).requestsPerS;
}

double acceleratorW(const Design& design, const Catalog& entries = catalog())
{
    const Evaluation evaluation = evaluate(design, entries);
    return evaluation.powerSplit.acceleratorsW / evaluation.total.value().accelerators;
}

/// A MaxLPS example with the users that give the output which NVIDIA measured for each instance.
Design atMeasuredOutput(Design design)
{
    for (Service& service : design.services)
        service.load = {LoadKind::Users, service.targets.tokensPerSPerUser == 100 ? 15 : 1586};
    return design;
}

} // namespace

class PublishedPowerTest : public QObject {
    Q_OBJECT

private slots:
    void anH200At500WKeepsWhatMlperfMeasured()
    {
        const double kept = pointOf(opened("mlperf41-70b-offline-h200-500w")).outputTokensPerS /
                            pointOf(opened("mlperf41-70b-offline-h200")).outputTokensPerS;
        COMPARE_NEAR(kept, 0.807, 0.05 / 0.807);
    }

    void powerComesOutAsPublished_data()
    {
        QTest::addColumn<double>("published");
        QTest::addColumn<double>("tolerance");
        QTest::newRow("mlperf41-70b-offline-h200-500w-wall") << 6153.0 << 0.12;
        QTest::newRow("mlperf51-70b-offline-b200-wall") << 10401.0 << 0.12;
        QTest::newRow("mlperf51-70b-server-b200-wall") << 10442.3 << 0.12;
        QTest::newRow("mlperf51-8b-server-b200-wall") << 9011.1 << 0.12;
        QTest::newRow("mlperf51-405b-offline-b200-wall") << 9891.8 << 0.12;
        QTest::newRow("mlperf51-405b-server-b200-wall") << 9566.2 << 0.12;
        QTest::newRow("mlperf51-8b-offline-b200-wall") << 9436.1 << 0.12;
        QTest::newRow("maxlps-static-gpu-power") << 690.0 << 0.15;
        QTest::newRow("maxlps-dynamic-gpu-power") << 690.0 << 0.15;
    }

    void powerComesOutAsPublished()
    {
        QFETCH(double, published);
        QFETCH(double, tolerance);
        const PublishedDeployment found =
            publishedDeployments(catalog(), QTest::currentDataTag()).first();
        const Evaluation evaluation = evaluated(found.entry.figure == PublishedFigure::ServerWallW
                                                    ? found.design
                                                    : atMeasuredOutput(found.design));
        const Prediction prediction = predictionOf(found, evaluation).value();
        if (qstrcmp(QTest::currentDataTag(), "maxlps-dynamic-gpu-power") == 0)
            COMPARE_NEAR(prediction.value, 800, 0.005);
        QEXPECT_FAIL("maxlps-dynamic-gpu-power", "A known miss: no power run of GB300 is fitted",
                     Continue);
        COMPARE_NEAR(prediction.value, published, tolerance);
        COMPARE_NEAR(found.entry.value, published, 0.006);
        QCOMPARE(prediction.confidence, evaluation.powerConfidence);
        // Only the figures that the server's own peak was derived from.
        QCOMPARE(found.fitted, published > 10400);
        if (found.entry.figure == PublishedFigure::ServerWallW)
            COMPARE_NEAR(prediction.value,
                         evaluation.power.value(computeTrays(found.design).first()).drawnW.value(),
                         1e-9);
    }

    /// Splitwise, arXiv 2311.18677, capped an H100 at half of its TDP.
    void aCapSlowsPrefillStronglyAndDecodeHardly()
    {
        QCOMPARE_LE(keptAt(onePhase("h100", Phases::PrefillOnly), 350), 0.75);
        QCOMPARE_GE(keptAt(onePhase("h100", Phases::DecodeOnly), 350), 0.90);
    }

    void speedAndDrawFollowTheCapWithoutJumps()
    {
        for (const QString id : {"h200", "b200", "mi355x"})
            for (const Phases phases : {Phases::PrefillOnly, Phases::DecodeOnly}) {
                const AcceleratorSpec& chip = catalog().accelerator(id);
                const Design design = onePhase(id, phases);
                OperatingPoint above = pointOf(design);
                QCOMPARE(keptAt(design, chip.tdpW.value), 1.0);
                for (double capW = chip.tdpW.value; capW >= chip.minCapW.value; capW -= 10) {
                    const OperatingPoint point = pointOf(capped(design, capW));
                    QCOMPARE_LE(acceleratorW(capped(design, capW)), capW + 1e-6);
                    QCOMPARE_LE(point.drawnW, above.drawnW);
                    QCOMPARE_LE(point.requestsPerS, above.requestsPerS);
                    // At the worst, speed is in proportion to the watts above idle.
                    const double roomW = capW - chip.idleW.value;
                    QCOMPARE_GE(point.requestsPerS / above.requestsPerS,
                                0.99 * roomW / (roomW + 10));
                    above = point;
                }
            }
    }

    void aHigherTdpIsOnlyAHigherCeiling()
    {
        Catalog raised = catalog();
        raised.accelerators["b200"].tdpW.value = 1400;
        Design light = onePhase("b200", Phases::DecodeOnly);
        light.services.first().pinned.first().layout.tensor = 8;
        COMPARE_NEAR(acceleratorW(light, raised), acceleratorW(light), 0.01);
        Design heavy = onePhase("b200", Phases::PrefillOnly);
        heavy.services.first().pinned.first().layout.tensor = 1;
        QCOMPARE_GT(acceleratorW(heavy, raised), 1.05 * acceleratorW(heavy));
    }

    void aFamilyThatInheritsAProfileScalesFromItsDataSheet()
    {
        const Design design = exampleDesign("vr-nvl144");
        Catalog plain = catalog();
        for (SoftwareProfile& profile : plain.profiles)
            profile.parameters.remove("reference_range_w");
        QCOMPARE(acceleratorW(design, plain), acceleratorW(design));
        QCOMPARE_GT(acceleratorW(exampleDesign("gb300-nvl72"), plain),
                    acceleratorW(exampleDesign("gb300-nvl72")));
    }

    void theGainOfMaxLpsComesFromThePolicy()
    {
        const Evaluation fixed = evaluated(opened("maxlps-static"));
        const Evaluation shared = evaluated(opened("maxlps-dynamic"));
        QCOMPARE(fixed.total.value().accelerators, 140.0);
        QCOMPARE(shared.total.value().accelerators, 192.0);
        Design forced = opened("maxlps-dynamic");
        forced.site.policy = PowerPolicy::Static;
        COMPARE_NEAR(pointOf(forced).outputTokensPerS, fixed.total->outputTokensPerS, 0.01);
        QCOMPARE_GT(shared.total->outputTokensPerS, 1.1 * fixed.total->outputTokensPerS);
        for (const Evaluation& evaluation : {fixed, shared}) {
            QVERIFY(evaluation.offTrays.isEmpty() && evaluation.total->meetsTargets);
            QCOMPARE_LE(evaluation.total->drawnW, 264.4e3);
            for (const ServiceResult& service : evaluation.services)
                for (const PoolResult& pool : service.pools)
                    QCOMPARE(pool.stranded, 0.0);
        }
    }

    void theStaticPolicyLeavesTraysOfTheLargerDesignOff()
    {
        Design design = opened("maxlps-dynamic");
        design.site.policy = PowerPolicy::Static;
        const Evaluation evaluation = evaluated(design);
        QVERIFY(evaluation.runs());
        QCOMPARE_LE(evaluation.total->accelerators, 140.0);
        QCOMPARE_GE(evaluation.offTrays.size(), 13);
    }

    void anExampleOpensInTheLanguageOfTheMoment()
    {
        const Example example = examples(catalog()).last();
        QVERIFY(example.design.notes.contains("the highest load within its targets"));
        const LanguageSwitch chinese(Language::Chinese);
        const Design design = example.opened();
        QCOMPARE(design.services.last().name, "低时延");
        QVERIFY(design.notes.contains("满足目标的最大负载"));
    }
};

QTEST_GUILESS_MAIN(PublishedPowerTest)
#include "published_power_test.moc"
