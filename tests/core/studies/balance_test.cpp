#include "core/base/job_control.h"
#include "core/design/presets.h"
#include "core/design/scenario_edits.h"
#include "core/simulation/trace_workload.h"
#include "core/storage/project_file.h"
#include "core/studies/capacity/tail_check.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/text/shortlist_text.h"
#include "core/traces/trace_statistics.h"
#include "core/validation/examples.h"
#include "tests/support/compare.h"
#include "tests/support/searches.h"
#include "tests/support/traces.h"

#include <QMutex>
#include <QTemporaryDir>
#include <QThreadPool>

using namespace rackwright;
using namespace rackwright::test;

namespace {

Trial best(const Design& design, const BalanceOptions& options = {})
{
    return balanced(design, catalog(), options);
}

QString verdictFor(const Design& design, const BalanceOptions& options = {})
{
    const Shortlist list = balance(design, sparselyPriced(), options);
    return ShortlistText(list, Question::Balance, sparselyPriced()).verdict();
}

/// With everything that balancing may change taken out.
Design hardwareOf(Design design)
{
    design = withRole(design, computeTrays(design), Role::Spare);
    for (Service& service : design.services) {
        service.pinned.clear();
        service.techniques.draftTokens = service.techniques.chunkTokens = 0;
        service.techniques.maxBatchPerRank.reset();
    }
    for (const Role role : workingRoles)
        design.site.roleLimits.of(role).capW.reset();
    return design;
}

} // namespace

class BalanceTest : public QObject {
    Q_OBJECT

private slots:
    void neverWorseAndSavedAsReported_data()
    {
        QTest::addColumn<Design>("design");
        QTest::addColumn<Objective>("objective");
        for (const Example& example : examples(catalog()))
            for (const Objective objective :
                 {Objective::Throughput, Objective::TokensPerWatt, Objective::Cost})
                QTest::addRow("%s %d", qPrintable(example.id), qToUnderlying(objective))
                    << example.design << objective;
        Design limited = exampleDesign("gb300-nvl72");
        limited = withLimit(limited, rackIds(limited).first(), 90'000);
        limited.site.acceleratorCapW = 1000;
        QTest::newRow("a rack's budget and a cap") << limited << Objective::Throughput;
        limited.site.policy = PowerPolicy::Static;
        QTest::newRow("the same, static") << limited << Objective::Throughput;
    }
    void neverWorseAndSavedAsReported()
    {
        QFETCH(const Design, design);
        QFETCH(const Objective, objective);
        const Shortlist list = balance(design, catalog(), {objective});
        const Candidate& found = list.candidates.first();
        QVERIFY(found.evaluation.total->meetsTargets);
        QCOMPARE(hardwareOf(found.design), hardwareOf(design));
        QCOMPARE(std::ranges::count_if(list.candidates, &Candidate::isStart), 1);

        const double before = estimateOf(list.measure, design, catalog(), evaluated(design))->value;
        const double after =
            estimateOf(list.measure, found.design, catalog(), found.evaluation)->value;
        QVERIFY(specOf(list.measure).isLessBetter ? after <= before : after >= before);

        const QTemporaryDir folder;
        QVERIFY(!writeProject({{found.design}, catalog()}, folder.filePath("best.rackplan")));
        const auto saved = readProject(folder.filePath("best.rackplan"), catalog());
        verifyAsReported({saved->designs.first(), found.evaluation});
        verifyAsReported(list.candidates.last());
    }

    void theBestIsLeftAsItIs()
    {
        const Design once = best(exampleDesign("cloudmatrix384")).design;
        QCOMPARE(best(once).design, once);
        QVERIFY(verdictFor(once).contains("already the best"));
    }

    void longerPromptsMoveTraysToPrefill()
    {
        double last = 0;
        for (const int input : {1024, 4096, 16'384, 65'536}) {
            const Trial found =
                best(withJob(exampleDesign("gb300-nvl72"), "deepseek-r1", input, 1024));
            const double prefill = acceleratorsOn(found.evaluation, Role::Prefill);
            qInfo("%d tokens in: %.0f of 72 on prefill", input, prefill);
            QVERIFY(prefill > last);
            last = prefill;
        }
    }

    void cpxGainsWithThePromptAndRunsAPipeline()
    {
        double last = 1;
        for (const int input : {2048, 8192, 32'768, 131'072}) {
            const auto on = [&](const char* id) {
                Design design = withJob(exampleDesign(id), "deepseek-r1", input, 1024);
                // At the longest prompt, a TTFT target would decide the layouts.
                design.services.first().targets.ttftS.reset();
                return best(design).evaluation;
            };
            const Evaluation cpx = on("vr-nvl144-cpx");
            const double ratio =
                cpx.total->outputTokensPerS / on("vr-nvl144").total->outputTokensPerS;
            QVERIFY(ratio > last);
            last = ratio;
            const QList<PoolResult>& pools = cpx.services.first().pools;
            const auto pool = std::ranges::find(pools, "rubin-cpx", &PoolResult::acceleratorId);
            QCOMPARE(pool->role, Role::Prefill);
            QVERIFY(pool->layout.pipeline > 1);
            QCOMPARE(pool->layout.expert, 1);
        }
    }

    /// NVIDIA submitted 56 GPUs on prefill and 16 on decode.
    void llama405bInteractiveIsMostlyPrefill()
    {
        Design design = withPreset(systemDesign("gb200-nvl72"),
                                   *findPreset("mlperf-llama-3.1-405b-interactive"));
        design.services.first().modelId = "llama-3.1-405b";
        const Trial found = best(design);
        QVERIFY(found.standing.meetsTargets());
        QVERIFY(acceleratorsOn(found.evaluation, Role::Prefill) > 36);
    }

    void theFrontIsNotDominatedAndItsTargetsAreItsOwn()
    {
        const Shortlist list = balance(exampleDesign("gb200-nvl72"), catalog(), {});
        const QList<qsizetype> front = list.front(Metric::Throughput, catalog());
        QVERIFY(front.size() >= 5);
        QCOMPARE(front.first(), 0);
        for (const qsizetype index : front) {
            const OperatingPoint& point = *list.candidates[index].evaluation.total;
            for (const Candidate& other : list.candidates)
                QVERIFY(other.evaluation.total->outputTokensPerS <= point.outputTokensPerS ||
                        other.evaluation.total->tokensPerSPerUser < point.tokensPerSPerUser);
        }
        for (const Candidate& each : list.candidates)
            QCOMPARE(each.isFaster, each.design.services.first().targets.tokensPerSPerUser > 20.0);
    }

    void nearRivalsAreCloseAndChancesAddUp()
    {
        Shortlist list = balance(exampleDesign("gb200-nvl72"), catalog(), {});
        list.addOdds(catalog());
        double chances = 0;
        for (const Candidate& each : std::as_const(list.candidates)) {
            chances += each.chanceBest.value_or(0);
            QVERIFY(!each.isFaster || !each.chanceBest);
        }
        QVERIFY(std::abs(chances - 1) < 1e-9);
        QVERIFY(list.candidates[1].tiesWithBest);
        QVERIFY(!list.candidates.last().tiesWithBest);
    }

    void noTwoCandidatesAreTheSame()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.powerLimitW = 10'000;
        const Shortlist list = balance(design, catalog(), {});
        for (const Candidate& each : list.candidates)
            QVERIFY(each.isStart ||
                    std::ranges::count_if(list.candidates, [&](const Candidate& other) {
                        return !other.isStart && other.evaluation.total == each.evaluation.total;
                    }) == 1);
    }

    void whatIsKeptStays()
    {
        Design design = withLayoutsPinned(withSplit(exampleDesign("gb300-nvl72"), 6));
        design.services.first().techniques = {
            .draftTokens = 0, .maxBatchPerRank = 64, .chunkTokens = 4096};
        design.site.roleLimits.decode.capW = 900;
        const Design kept = best(design, {.freedom = {false, false, false, false}}).design;
        QCOMPARE(kept.services, design.services);
        QCOMPARE(kept.site.roleLimits, design.site.roleLimits);
        QVERIFY(pointOf(best(design).design).outputTokensPerS >
                1.3 * pointOf(kept).outputTokensPerS);
    }

    void aDesignWithoutRolesGetsThem()
    {
        const Design rack = exampleDesign("gb200-nvl72");
        for (const Role role : {Role::Spare, Role::Prefill}) {
            const Design broken = withRole(rack, computeTrays(rack), role);
            COMPARE_NEAR(best(broken).evaluation.total->outputTokensPerS,
                         best(rack).evaluation.total->outputTokensPerS, 1e-3);
            QVERIFY(verdictFor(broken).contains("cannot run"));
        }
    }

    void onePhaseStaysOnePhase()
    {
        Design design = exampleDesign("gb200-nvl72");
        design.services.first().phases = Phases::PrefillOnly;
        QCOMPARE(acceleratorsOn(best(design).evaluation, Role::Prefill), 72);
    }

    void manyRacksDoAsWellAsOne()
    {
        const Design one = exampleDesign("gb300-nvl72");
        Design many = one;
        for (int rack = 1; rack < 12; ++rack)
            many = addSystem(many, catalog(), "gb300-nvl72", many.services.first().id)->design;
        QVERIFY(best(many).evaluation.total->outputTokensPerS >=
                0.999 * 12 * best(one).evaluation.total->outputTokensPerS);
    }

    void aServiceThatMissesTakesTraysFromOneThatCanSpareThem()
    {
        Design design = withJob(systemDesign("gb200-nvl72"), "llama-3.3-70b", 4096, 512);
        design.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = 5};
        design = addService(design, design.services.first().id)->design;
        design.services.last().load.requestsPerS = 100;
        design = setRole(design, catalog(), computeTrays(design).last(2), Role::Both,
                         design.services.last().id)
                     ->design;
        QVERIFY(!holdsTargets(design));
        QVERIFY(best(design).evaluation.total->meetsTargets);
    }

    void whenNothingMeetsTheTargetsItNamesTheLimitAndTheNearest()
    {
        Design design = exampleDesign("gb200-nvl72");
        design.services.first().targets.tokensPerSPerUser = 2000;
        const Trial nearest = best(design);
        QVERIFY(!nearest.standing.meetsTargets());
        QVERIFY(nearest.evaluation.total->tokensPerSPerUser > pointOf(design).tokensPerSPerUser);
        const QString verdict = verdictFor(design);
        QVERIFY2(verdict.contains("Nothing meets the targets. The nearest is") &&
                     verdict.contains("2,000") && verdict.contains("Decode is the bottleneck"),
                 qPrintable(verdict));

        design = exampleDesign("gb200-nvl72");
        design.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = 110};
        design.site.powerLimitW = 60'000;
        QVERIFY2(verdictFor(design).contains("60.0 kW"), qPrintable(verdictFor(design)));

        design = systemDesign("h100-servers");
        QVERIFY(verdictFor(without(design, computeTrays(design).sliced(1)))
                    .contains("Nothing that was tried can run"));
    }

    void costWithoutPricesSaysWhatStandsIn()
    {
        QVERIFY(verdictFor(exampleDesign("vr-nvl144"), {Objective::Cost})
                    .contains("A price is missing"));
        QVERIFY(verdictFor(exampleDesign("gb200-nvl72"), {Objective::Cost})
                    .contains("per million output tokens"));
    }

    void oneCoreGivesTheSameAnswer()
    {
        const Design design = exampleDesign("vr-nvl144-cpx");
        const Design onAll = best(design, {Objective::TokensPerWatt}).design;
        QThreadPool& pool = workPool();
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.reserveThread();
        const Design onOne = best(design, {Objective::TokensPerWatt}).design;
        for (int thread = 0; thread < pool.maxThreadCount(); ++thread)
            pool.releaseThread();
        QCOMPARE(onOne, onAll);
    }

    void reportsProgressAndStopsWhenAsked()
    {
        const Design design = exampleDesign("cloudmatrix384");
        QMutex mutex;
        QList<double> shares;
        const int whole = balance(design, catalog(), {},
                                  {{},
                                   [&](double share) {
                                       const QMutexLocker lock(&mutex);
                                       shares.append(share);
                                   }})
                              .evaluated;
        QVERIFY(shares.size() > 5);
        QCOMPARE(std::ranges::max(shares), 1.0);

        const std::stop_source stop;
        const JobControl atFirstReport{stop.get_token(),
                                       [&](double) { std::stop_source(stop).request_stop(); }};
        QVERIFY(balance(design, catalog(), {}, atFirstReport).evaluated < whole / 4);
    }

    void theSimulatorChecksTheTail()
    {
        Design design = withJob(systemDesign("h200-servers"), "llama-3.3-70b", 4096, 512);
        design = best(design).design;
        QVERIFY(checkTail(design, catalog(), {}).holds());
        const double perS = pointOf(design).requestsPerS;
        const TailCheck over =
            checkTail(withUsers(design, 3 * qRound(pointOf(design).concurrency)), catalog(), {});
        QVERIFY(!over.holds() && over.heldShare().value() < 0.6);
        QVERIFY(std::abs(over.highest.value().requestsPerS.first() / perS - 1) < 0.15);
        QVERIFY(checkTail(withUsers(design, 32), catalog(), {}).holds());
    }

    void theTailIsCheckedAtTheLoadThatWasAskedFor()
    {
        const Trace trace = conversations(500, 2, 0.25);
        Design design = withJob(systemDesign("h200-servers"), "llama-3.3-70b", 2048, 256);
        design.scenario = replaying(design.scenario, "a");
        const auto checkAt = [&](Design asked, double rate, Redundancy redundancy) {
            asked.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = rate};
            return checkTail(asked, catalog(), {{"a", trace}}, redundancy);
        };
        const TailCheck otherJob = checkAt(design, 20, Redundancy::None);
        QCOMPARE(otherJob.traceName, "");
        COMPARE_NEAR(otherJob.simulation.total->arrivalsPerS, 20, 0.03);

        design = withTraceAsJob(design, statisticsOf(trace));
        design = withLayoutsPinned(design, evaluate(design, catalog()));
        const TailCheck whole = checkAt(design, 40, Redundancy::None);
        QCOMPARE(whole.traceName, "talks");
        COMPARE_NEAR(whole.simulation.total->arrivalsPerS, 40, 0.01);
        const TailCheck failed = checkAt(design, 40, Redundancy::Tray);
        QCOMPARE(computeTrays(failed.design).size(), computeTrays(design).size() - 1);
        QVERIFY(failed.simulation.total->endToEnd->mean > whole.simulation.total->endToEnd->mean);
    }

    void aRepeatedTraceKeepsItsRateAndItsReuse()
    {
        const TraceStatistics once = statisticsOf(conversations(5, 4, 0.25));
        const TraceStatistics thrice = statisticsOf(repeated(conversations(5, 4, 0.25), 3));
        QCOMPARE(thrice.requests, 3 * once.requests);
        QCOMPARE(thrice.durationS, 59 * 0.25);
        QCOMPARE(thrice.blocks, 3 * once.blocks);
        QCOMPARE(thrice.reusableBlocks, 3 * once.reusableBlocks);
    }
};

QTEST_GUILESS_MAIN(BalanceTest)
#include "balance_test.moc"
