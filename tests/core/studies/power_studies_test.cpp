#include "core/design/edits/edits.h"
#include "core/engine/evaluate.h"
#include "core/studies/power/budget_lines.h"
#include "core/studies/power/study_text.h"
#include "tests/support/designs.h"
#include "tests/support/evaluations.h"

#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

Design rackWithin(std::optional<double> budgetW)
{
    Design design = exampleDesign("gb300-nvl72");
    design.site.powerLimitW = budgetW;
    return design;
}

PowerFigures figuresFor(const Design& design)
{
    return figuresOf(design, evaluate(design, catalog())).value();
}

QList<CapCurve> capCurvesOf(const Design& design)
{
    return studyCaps(design, catalog(), evaluate(design, catalog()));
}

LossStudy lossOf(const Design& design, double share)
{
    return studyLoss(design, catalog(), evaluate(design, catalog()), share);
}

bool isNear(double a, double b, double share)
{
    return std::abs(a - b) <= share * std::abs(b);
}

} // namespace

class PowerStudiesTest : public QObject {
    Q_OBJECT

private slots:
    void linesAddUp_data()
    {
        QTest::addColumn<bool>("isStatic");
        QTest::addColumn<double>("budgetW");
        QTest::newRow("room to spare") << false << 900e3;
        QTest::newRow("shared") << false << 330e3;
        QTest::newRow("copies off") << true << 330e3;
    }

    void linesAddUp()
    {
        QFETCH(bool, isStatic);
        QFETCH(double, budgetW);
        Design design = rackWithin(budgetW);
        design = setCopies(design, rackIds(design).first(), 3)->design;
        design.site.policy = isStatic ? PowerPolicy::Static : PowerPolicy::Dynamic;
        design.site.reserve = 0.05;
        const QList<BudgetLine> lines = budgetLines(design, evaluate(design, catalog()));
        QCOMPARE(std::ranges::count(lines, BudgetLine::Kind::Reserve, &BudgetLine::kind), 1);
        QCOMPARE(lines.first().binds.has_value(), budgetW < 400e3);
        for (const BudgetLine& line : lines) {
            double drawnW = 0;
            double provisionedW = 0;
            double strandedW = 0;
            for (const int index : line.children) {
                const BudgetLine& child = lines[index];
                drawnW += child.copiesOn * child.power.drawnW.value();
                provisionedW += child.copiesOn * child.power.provisionedW;
                strandedW += child.copiesOn * child.strandedW().value();
            }
            if (line.children.isEmpty())
                continue;
            QVERIFY(isNear(drawnW, *line.power.drawnW, 1e-6));
            QVERIFY(isNear(provisionedW, line.power.provisionedW, 1e-4));
            QVERIFY(std::abs(strandedW - *line.strandedW()) < 2);
        }
    }

    void dynamicFitsMoreTraysAtAPriceInLatency()
    {
        const auto atLoad = [](const Design& design) { return withUsers(design, 4500); };
        const PolicyStudy study = studyPolicies(atLoad(rackWithin(1e6)), catalog());
        const TrayFit& fit = study.fit.value();
        const FitPoint& fixed = fit.points[fit.mostStatic.value()];
        const FitPoint& full = fit.points[fit.mostAtFullSpeed.value()];
        const FitPoint& most = fit.points[fit.mostThroughput];
        const PowerFigures rack = figuresFor(atLoad(rackWithin({})));
        QCOMPARE(fixed.trays, std::floor(18 * 1e6 / rack.provisionedW));
        QVERIFY(std::abs(full.trays - 18 * 1e6 / rack.drawnW) <= 1);
        QVERIFY(full.trays > fixed.trays && most.trays > full.trays);
        QCOMPARE(full.figures.services, fixed.figures.services);
        const Latency& before = fixed.figures.services.first();
        QVERIFY(isNear(*before.ttftS, *rack.services.first().ttftS, 1e-6));
        QVERIFY(before.ttftP99S > before.ttftS);
        QVERIFY(most.figures.services.first().tokensPerSPerUser < before.tokensPerSPerUser);
        QVERIFY(fit.points.last().figures.tokensPerS < most.figures.tokensPerS);
        for (const FitPoint& point : fit.points)
            QVERIFY(point.figures.drawnW <= 1e6 * (1 + 1e-9));
    }

    void scaledBudgetsStandForRealRacks()
    {
        // Two racks in about 230 kW, as the study of one rack foresees them and as they are. Not
        // every budget has a point at exactly two racks.
        Design one = rackWithin(230e3);
        one.services.first().load = {LoadKind::Users, 3000};
        TrayFit fit;
        while (std::ranges::count(fit.points, 36, &FitPoint::trays) == 0 &&
               *one.site.powerLimitW > 220e3) {
            *one.site.powerLimitW -= 1000;
            fit = studyPolicies(one, catalog()).fit.value();
        }
        const auto foreseen = std::ranges::find(fit.points, 36, &FitPoint::trays);
        QVERIFY(foreseen != fit.points.end());
        Design two = setCopies(one, rackIds(one).first(), 2)->design;
        two.services.first().load.users = 6000;
        const PowerFigures real = figuresFor(two);
        QVERIFY(real.clock < 1);
        QVERIFY(isNear(foreseen->figures.tokensPerS, real.tokensPerS, 0.02));
    }

    void eachPolicyGivesWhatItsDesignDoes()
    {
        const PolicyStudy study = studyPolicies(rackWithin(110e3), catalog());
        QCOMPARE(study.installedTrays, 18);
        QVERIFY(study.underStatic.trays < study.underDynamic.trays);
        for (const PolicyResult& result : {study.underStatic, study.underDynamic})
            QCOMPARE(result.figures.value(), figuresFor(result.design));
        QVERIFY(!studyPolicies(rackWithin({}), catalog()).fit);
    }

    void aCapCostsPrefillMoreThanDecode()
    {
        const auto kept = [](Phases phases, Role role) {
            Design design = rackWithin({});
            design = withRole(design, computeTrays(design), role);
            // Its KV makes decode memory-bound. Saturated MLA decode is mostly arithmetic.
            design.services.first().modelId = "llama-3.3-70b";
            design.services.first().phases = phases;
            design.services.first().load.kind = LoadKind::Offline;
            const CapCurve curve = capCurvesOf(design).constFirst();
            return figuresFor(withCap(design, curve.scope, 900)).tokensPerS /
                   curve.points.last().figures.tokensPerS;
        };
        const double prefillLoss = 1 - kept(Phases::PrefillOnly, Role::Prefill);
        const double decodeLoss = 1 - kept(Phases::DecodeOnly, Role::Decode);
        qInfo() << prefillLoss << decodeLoss;
        QVERIFY(prefillLoss > 0.05);
        QVERIFY(prefillLoss > 1.5 * decodeLoss);
    }

    void theBestCapIsTheMaximumAndKeepsItsPromise_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* id : {"gb300-nvl72", "vr-cpx-dual-rack"})
            QTest::newRow(id) << QString(id);
    }

    void theBestCapIsTheMaximumAndKeepsItsPromise()
    {
        QFETCH(QString, example);
        const Design design = exampleDesign(example);
        const QList<CapCurve> curves = capCurvesOf(design);
        QCOMPARE(curves.size(), 3);
        for (const CapCurve& curve : curves) {
            const CapPoint& best = curve.points[curve.best];
            QCOMPARE(curve.points.first().capW, curve.scope.capsW.min);
            QCOMPARE(curve.points[curve.present.value()].figures, figuresFor(design));
            QCOMPARE(figuresFor(withCap(design, curve.scope, best.capW)), best.figures);
            QVERIFY(best.figures.meetsTargets);
            for (const auto& [capW, figures] : curve.points)
                QVERIFY(!figures.meetsTargets ||
                        figures.tokensPerSPerDrawnW() <= best.figures.tokensPerSPerDrawnW());
        }
    }

    void everyWayToLosePowerKeepsItsPromise()
    {
        Design design = rackWithin({});
        design.site.reserve = 0.1;
        const LossStudy study = lossOf(design, 0.1);
        QCOMPARE(study.options.size(), 4);
        QCOMPARE(study.ranking().size(), 4);
        for (const LossOption& option : study.options) {
            QCOMPARE(figuresFor(option.design), *option.figures);
            QVERIFY(option.figures->drawnW <= 0.9 * study.present.drawnW);
            QVERIFY(option.figures->drawnW > 0.87 * study.present.drawnW);
        }
    }

    void saysWhatCannotBeDone()
    {
        const LossStudy tooMuch = lossOf(rackWithin({}), 0.8);
        QVERIFY(!tooMuch.options.first().figures);
        QVERIFY(tooMuch.options.first().mostShare.value() < 0.8);

        Design aggregated = rackWithin({});
        aggregated = withRole(aggregated, computeTrays(aggregated), Role::Both);
        QVERIFY(lossVerdict(lossOf(aggregated, 0.2)).contains("only one role"));

        LossStudy close = lossOf(rackWithin({}), 0.1);
        close.options[0].figures->tokensPerS = 1.005 * close.options[1].figures->tokensPerS;
        QVERIFY(lossVerdict(close).contains("too close to call"));
        close.options[0].figures->tokensPerS = 0.9 * close.options[1].figures->tokensPerS;
        QVERIFY(lossVerdict(close).contains("it should be Decode"));
    }
};

QTEST_GUILESS_MAIN(PowerStudiesTest)
#include "power_studies_test.moc"
