#include "core/design/lookup.h"
#include "core/studies/capacity/confirmation.h"
#include "core/studies/capacity/fill.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/optimiser/roles.h"
#include "tests/support/compare.h"
#include "tests/support/simulations.h"
#include "tests/support/verdict_trials.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Design rack()
{
    return exampleDesign("gb300-nvl72");
}

Design smallJob()
{
    return withJob(rack(), "llama-3.1-8b", 1000, 300);
}

} // namespace

class VerdictsTest : public QObject {
    Q_OBJECT

private slots:
    void whatMeetsItsTargetsDoesSoInSimulation_data()
    {
        QTest::addColumn<QString>("preset");
        for (const char* id : {"chat", "reasoning", "mlperf-deepseek-r1-server"})
            QTest::newRow(id) << id;
    }
    void whatMeetsItsTargetsDoesSoInSimulation()
    {
        QFETCH(const QString, preset);
        const Design design = withPreset(rack(), *findPreset(preset));
        QVERIFY(pointOf(design).meetsTargets);
        QVERIFY(simulated(design).total->meetsTargets);
    }

    void nearlyAllSeededDesignsThatPassDoSoInSimulation()
    {
        int tried = 0;
        int missed = 0;
        for (int seed = 0; tried < 40; ++seed) {
            const Design design = seededDesign(seed);
            const std::optional<OperatingPoint> point =
                evaluateWithoutCurves(design, catalog()).total;
            if (!point || !point->meetsTargets || point->concurrency > 800 ||
                point->requestsPerS > 100)
                continue;
            ++tried;
            missed += simulated(design).total->meetsTargets ? 0 : 1;
        }
        // At a rate of 95%, more would happen once in twenty.
        QCOMPARE_LE(missed, 4);
    }

    void theDefaultLoadKeepsItsHeadroomAndCountsNobodyWhoOnlyQueues()
    {
        for (const QString& id : systemExamples) {
            const Design design = withLayoutsPinned(exampleDesign(id));
            const OperatingPoint point = pointOf(design);
            QCOMPARE_LE(point.requestsPerS, 0.95 * capacityPerS(design) * (1 + 1e-6));
            QCOMPARE_LT(point.ttftS.value(), 0.8 * design.services.first().targets.ttftS.value());
        }
        Design careful = withLayoutsPinned(rack());
        careful.services.first().targets.headroom = 0.3;
        COMPARE_NEAR(pointOf(careful).requestsPerS, 0.7 * capacityPerS(careful), 1e-3);
        const Evaluation over = evaluated(withRate(careful, 0.8 * capacityPerS(careful)));
        QVERIFY(!over.total.value().meetsTargets);
        QVERIFY(problemOf(over, ProblemCode::HeadroomMissed));
    }

    void burstsAndLongTailsLowerTheDefaultLoad()
    {
        Design design = withLayoutsPinned(rack());
        Service& service = design.services.first();
        service.targets.ttftPercentile = Percentile::P99;
        const double even = pointOf(design).requestsPerS;
        service.workload.arrivals = Arrivals::Bursty;
        QCOMPARE_LT(pointOf(design).requestsPerS, 0.8 * even);
        service.workload.arrivals = Arrivals::Poisson;
        service.workload.lengths = LengthShape::LogNormal;
        QCOMPARE_LT(heldRequestsPerS(design), 0.98 * even);
    }

    void aShortRunAboveTheCapacityIsOverloaded()
    {
        Design design = withLayoutsPinned(withPreset(rack(), *findPreset("reasoning")));
        design.scenario.loadScale = 1.05 * capacityPerS(design) / pointOf(design).requestsPerS;
        design.scenario.requests = 2000;
        const SimulatedService total = simulated(design).total.value();
        QVERIFY(total.overloaded && !total.meetsTargets && !total.holdsP99);
    }

    void aTargetThatNoLoadMeetsIsNamedAndNotPricedForOneUser()
    {
        Design design = rack();
        design.services.first().targets.ttftS = 0.01;
        const Evaluation evaluation = evaluated(design);
        QVERIFY(!evaluation.total.value().meetsTargets);
        QCOMPARE_GT(evaluation.total->concurrency, 100);
        QVERIFY(std::ranges::any_of(evaluation.problems, [&](const Problem& problem) {
            return problemText(problem, design, catalog()).contains("No load meets");
        }));
    }

    void betterTermsNeverDeliverLess()
    {
        int tried = 0;
        for (int seed = 0; seed < 40; ++seed)
            for (const auto& [change, gain] : gainsFromBetterTerms(seed).asKeyValueRange()) {
                QVERIFY2(gain >= 0.99,
                         qPrintable(QString("seed %1, %2: %3").arg(seed).arg(change).arg(gain)));
                ++tried;
            }
        QCOMPARE_GT(tried, 100);
    }

    void aSmallDemandBuysOneServer()
    {
        QCOMPARE(acceleratorsOf(sizedForUsers(smallJob(), "h100-servers", 50)), 8);
    }

    void sizingIsNotBeatenByCopiesOrByTrial()
    {
        QList<Design> answers;
        for (const int users : {10, 600, 20'000, 100'000}) {
            const Design answer = sizedForUsers(rack(), "gb300-nvl72", users);
            QVERIFY(holdsTargets(answer));
            for (const Design& smaller : std::as_const(answers))
                QVERIFY(!isBeatenByCopies(answer, smaller, racksOf) &&
                        !isBeatenByCopies(answer, smaller, acceleratorsOf));
            if (const auto trays = static_cast<int>(computeTrays(answer).size()); users < 1000)
                QCOMPARE(fewestTraysByTrial(rack(), "gb300-nvl72", users, trays), trays);
            answers.append(answer);
        }
    }

    void oneServerCanPrefillAndDecodeApart()
    {
        Design design = withJob(systemDesign("h200-servers"), "llama-3.1-8b", 4000, 300);
        design = without(design, computeTrays(design).mid(1));
        design = splitRoles(design, catalog(), computeTrays(design), 3, design.services.first().id,
                            "h200")
                     ->design;
        const Evaluation evaluation = evaluated(design);
        QCOMPARE(acceleratorsOn(evaluation, Role::Prefill), 3);
        QCOMPARE(acceleratorsOn(evaluation, Role::Decode), 5);
        QVERIFY(simulated(design).total->meetsTargets);
    }

    void moreChoiceLosesNoAnswerAndBuysNothingDark()
    {
        Design job = rack();
        job.services.first().workload.cacheReuse = 0.8;
        const auto filled = [&](const QStringList& systems) {
            return fillSite(job, catalog(), {{0, 150e3, systems}, 2e6}).candidates;
        };
        const double alone = filled({"b300-servers"}).first().evaluation.total->requestsPerS;
        const QList<Candidate> all = filled({"b300-servers", "gb200-nvl72", "cloudmatrix384"});
        QVERIFY(std::ranges::any_of(all, [&](const Candidate& each) {
            return !each.variantOf && each.evaluation.total->requestsPerS == alone;
        }));
        for (const Candidate& each : all) {
            QVERIFY(cacheHardwareOf(each.design, catalog(), 0).hosts);
            QVERIFY(each.evaluation.offTrays.isEmpty() && each.evaluation.offCopies.isEmpty());
        }
    }

    void otherSystemsGetAsManyCacheTraysForEachAccelerator()
    {
        Design job = systemDesign("h200-servers");
        job.services.first().workload.cacheReuse = 0.8;
        for (int tray = 0; tray < 2; ++tray)
            job = addTray(job, catalog(), "ssd-tray", Id::None)->design;
        const auto ssdTraysWith = [&](const QString& system) {
            int trays = 0;
            forEachTray(withSystem(vacantSite(job, 0), catalog(), system, {},
                                   cacheHardwareOf(job, catalog(), 0)),
                        [&](const Location& at) {
                            trays += at.tray->specId == "ssd-tray" && at.tray->cache ? 1 : 0;
                        });
            return trays;
        };
        QCOMPARE(ssdTraysWith("b200-servers"), 2);
        QCOMPARE(ssdTraysWith("gb300-nvl72"), 5);
        QCOMPARE(ssdTraysWith("cloudmatrix384"), 24);
        job.services.first().workload.cacheReuse = 0;
        QCOMPARE(ssdTraysWith("b200-servers"), 0);
    }

    void theFirstTokenOfAnAgentHasTheTailOfItsTurns()
    {
        Design design = withPreset(rack(), *findPreset("coding-agent"));
        design.services.first().modelId = "llama-3.3-70b";
        design = withUsers(design, 20);
        const double ratio =
            *evaluated(design).total->ttftAtPercentileS / simulated(design).total->ttft->at(0.99);
        QVERIFY2(ratio > 0.75 && ratio < 1.35, qPrintable(QString::number(ratio)));
    }

    void aSiteForRandomTrafficIsFilledAndNotBeatenByCopies()
    {
        Design job = withPreset(rack(), *findPreset("rag"));
        job.services.first().workload.inputTokens = 32'768;
        Design copies = timesCopies(balanced(job, catalog(), {}).design, 27);
        copies.site.powerLimitW = 3e6;
        const QList<Candidate> sites =
            fillSite(job, catalog(), {{0, {}, {"gb300-nvl72"}}, 3e6}).candidates;
        QCOMPARE_GE(sites.first().evaluation.total->requestsPerS, 0.97 * heldRequestsPerS(copies));
        for (const Candidate& site : sites)
            QCOMPARE_GT(rackCount(site.design), 10);
    }

    void theBestIsSimulatedBeforeItIsCalledSo()
    {
        const Shortlist list = balance(
            withJob(systemDesign("h200-servers"), "llama-3.3-70b", 2000, 300), catalog(), {});
        QVERIFY(!list.candidates.first().heldShare);
        QCOMPARE_GT(confirmed(list, catalog()).candidates.first().heldShare.value(), 0.9);
    }

    void examplesOpenWithRolesThatSuitTheirJob()
    {
        for (const QString& id : systemExamples)
            QVERIFY2(!betterRoles(exampleDesign(id), catalog()), qPrintable(id));
        const Design example = exampleDesign("vr-nvl144-cpx");
        const Design vendors = vendorDesign("vr-nvl144-cpx");
        const BetterRoles better = betterRoles(vendors, catalog()).value();
        COMPARE_NEAR(1 + better.gain.value(),
                     pointOf(example).requestsPerS / pointOf(vendors).requestsPerS, 0.02);
    }

    void chancesComeTrueThatOftenOnHeldOutRuns()
    {
        for (const HoldOut kind : {HoldOut::Series, HoldOut::Model}) {
            const PairRecord record = recordOfOdds(kind, {0.8, 0.95});
            QCOMPARE_GT(record.pairs, 1000);
            QCOMPARE_LE(std::abs(record.shareRight - record.meanChance), 0.05);
        }
    }

    void aSharedErrorDoesNotCountAgainstALead()
    {
        const Uncertain a{1.15, {{"chip", 0.2}, {"a", 0.03}}};
        const Uncertain b{1, {{"chip", 0.2}, {"b", 0.03}}};
        const Uncertain c{1, {{"another chip", 0.2}, {"c", 0.03}}};
        QCOMPARE_GT(chanceAhead(a, b, false), 0.97);
        QCOMPARE_LT(chanceAhead(a, c, false), 0.7);
        COMPARE_NEAR(chanceAhead(a, c, true), 1 - chanceAhead(a, c, false), 1e-12);
        QVERIFY(ratioRange(a, b).min > 1 && ratioRange(a, c).min < 1);
        const QList<double> chances = chancesOfBest({a, b, c}, false);
        COMPARE_NEAR(chances[0] + chances[1] + chances[2], 1, 1e-9);
        COMPARE_NEAR(chances[0], chanceAhead(a, c, false), 0.05);
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
