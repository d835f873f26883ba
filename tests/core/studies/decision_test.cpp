#include "core/base/mapped.h"
#include "core/design/presets.h"
#include "core/design/selection.h"
#include "core/engine/evaluate.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/simulation/simulate.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/decision/rater.h"
#include "core/studies/decision/text/decision_text.h"
#include "core/studies/optimiser/failures.h"
#include "core/studies/optimiser/site_plan.h"
#include "tests/support/briefs.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace rackwright;
using namespace rackwright::decision;
using namespace rackwright::test;

class DecisionTest : public QObject {
    Q_OBJECT

    static Project projectWith(const QList<Quote>& quotes = {})
    {
        Project project{{emptyDesign()}, catalog()};
        project.catalog.quotes = quotes;
        return project;
    }

    static Decision decided(const StudyBrief& brief, const Project& project = projectWith())
    {
        return decide(brief, project, {});
    }

    static const Contender& contenderOf(const Decision& decision, const QString& systemId)
    {
        return *std::ranges::find(decision.contenders, systemId,
                                  [](const Contender& it) { return it.plan.systemId; });
    }

private slots:
    void aHallIsFilledUpToTheLimitThatBinds_data()
    {
        QTest::addColumn<Hall>("hall");
        QTest::addColumn<HallLimit>("limit");
        QTest::newRow("floor") << Hall{.widthM = 9, .depthM = 7, .airW = 2e6} << HallLimit::Floor;
        QTest::newRow("air") << Hall{.widthM = 30, .depthM = 20, .airW = 300e3} << HallLimit::Air;
    }
    void aHallIsFilledUpToTheLimitThatBinds()
    {
        QFETCH(const Hall, hall);
        StudyBrief brief = smallBrief();
        brief.limits = {.hall = hall};
        const Decision decision = decided(brief);
        QCOMPARE(decision.ranked(), 2);
        for (const Contender& it : decision.contenders) {
            QCOMPARE(it.design().hall, hall);
            QCOMPARE(hallProblems(planHall(it.design(), catalog())), {});
            const TightestLimit tightest = tightestLimitOf(it, decision);
            QTEST(tightest.ofHall, "limit");
            QVERIFY2(tightest.share > 0.9, qPrintable(QString::number(tightest.share)));
        }
        QVERIFY(DecisionText(decision).reasons().join(' ').contains(
            "The limit that binds is the hall's"));
    }

    void aDemandThatOutgrowsTheHallSaysWhichLimit()
    {
        StudyBrief brief = demandBrief();
        brief.limits.hall.airW = 5000;
        const Decision decision = decided(brief);
        QCOMPARE(decision.ranked(), 0);
        QVERIFY(DecisionText(decision).reasons().first().contains("heat goes to the air"));
    }

    void everyRankedCandidateKeepsTheBrief()
    {
        QRandomGenerator random(19);
        const QStringList systems{"h200-servers", "b200-servers", "mi355x-servers", "gb200-nvl72",
                                  "gb300-nvl72"};
        int checked = 0;
        for (int round = 0; round < 8; ++round) {
            StudyBrief brief = smallBrief();
            brief.systems = {systems[random.bounded(3)], systems[3 + random.bounded(2)]};
            brief.limits.powerW = 1e3 * random.bounded(150, 900);
            brief.limits.rackW =
                round % 2 == 1 ? std::optional(1e3 * random.bounded(90, 140)) : std::nullopt;
            brief.limits.positions =
                round % 3 == 1 ? std::optional<double>(random.bounded(3, 12)) : std::nullopt;
            brief.limits.purchase =
                round % 4 == 2 ? std::optional(Money{1e6 * random.bounded(8, 30)}) : std::nullopt;
            brief.needs[0].service.load = round % 2 == 0
                                              ? Load{LoadKind::Users, random.bounded(200, 6000)}
                                              : Load{.kind = LoadKind::RequestRate,
                                                     .requestsPerS = 1.0 * random.bounded(20, 300)};
            brief.redundancy = round == 5 ? Redundancy::Tray : Redundancy::None;
            if (round >= 6)
                brief.needs[1].service.load = {LoadKind::Users, 500};
            const Decision decision = decided(brief);
            double chances = 0;
            for (const Contender& it : decision.contenders.first(decision.ranked())) {
                const Design& design = it.design();
                const Evaluation evaluation = evaluate(design, catalog());
                QVERIFY(evaluation.runs() && evaluation.total->meetsTargets);
                QCOMPARE(design.services[0].load, brief.needs[0].service.load);
                QVERIFY(evaluation.total->drawnW <= it.peakW * (1 + 1e-9) &&
                        it.peakW <= *brief.limits.powerW);
                QVERIFY(floorPositions(design, catalog()) <=
                        brief.limits.positions.value_or(INFINITY));
                QVERIFY(*it.purchase <= brief.limits.purchase.value_or(Money{INFINITY}).amount);
                for (const Id rack : rackwright::rackIds(design))
                    QVERIFY(evaluation.power[rack].provisionedW <=
                            brief.limits.rackW.value_or(INFINITY));
                for (const Design& left :
                     afterFailures(design, catalog(), evaluation, brief.redundancy))
                    QVERIFY(!isMissing(evaluateWithoutCurves(left, catalog()), 0));
                QCOMPARE(heldShareApart(design, catalog(), {}, 0), 1.0);
                chances += *it.chanceBest;
                ++checked;
            }
            COMPARE_NEAR(chances, decision.ranked() > 0 ? 1 : 0, 1e-6);
        }
        QVERIFY(checked >= 12);
    }

    void theRestIsRankedByItsOwnTokens()
    {
        const Decision decision = decided(smallBrief());
        QCOMPARE(decision.ranked(), 2);
        for (const Contender& it : decision.contenders) {
            QCOMPARE(it.merit, it.evaluation.services[1].point->outputTokensPerS);
            QVERIFY(it.peakW > 0.85 * 300e3);
        }
        QVERIFY(decision.contenders[0].merit > decision.contenders[1].merit);
    }

    void aDemandGetsWhatSizingAloneWouldBuy()
    {
        const StudyBrief brief = demandBrief();
        const Contender found = contenderOf(decided(brief), "h200-servers");
        const Design site = siteFor(brief, {});
        const Shortlist sized = sizeForDemand(
            site, catalog(),
            {.purchase = {.systems = {"h200-servers"}}, .demand = {LoadKind::Users, 4000}});
        const double least = installedAccelerators(sized.candidates.first().design, catalog());
        const double bought = installedAccelerators(found.design(), catalog());
        QVERIFY(bought >= least && bought <= least + 8);
    }

    void servicesShareASystemThatHoldsBoth()
    {
        StudyBrief brief = demandBrief(500);
        brief.needs.append(smallNeed("Search", {LoadKind::Users, 500}));
        brief.systems = {"gb200-nvl72"};
        const Decision decision = decided(brief);
        QCOMPARE(orderText(decision.contenders.first().design(), catalog()), "1 × GB200 NVL72");
    }

    void aNarrowMissInSimulationDoesNotCostAWholeSystem()
    {
        StudyBrief brief = demandBrief(29'400);
        brief.needs[0].service.modelId = "deepseek-r1";
        brief.needs[0].service.workload = {.inputTokens = 4096};
        brief.systems = {"cloudmatrix384"};
        QCOMPARE(installedAccelerators(decided(brief).contenders.first().design(), catalog()),
                 2 * 384);
    }

    void anImpossibleBriefIsMetOnceItsLimitIsRelaxedAsItSays_data()
    {
        using enum Shortfall::Kind;
        QTest::addColumn<Shortfall::Kind>("kind");
        for (const Shortfall::Kind kind :
             {Power, Floor, Purchase, Accelerators, RackPower, Ttft, Speed})
            QTest::newRow(qPrintable(choiceName(kind, shortfallIds))) << kind;
    }

    void anImpossibleBriefIsMetOnceItsLimitIsRelaxedAsItSays()
    {
        using enum Shortfall::Kind;
        QFETCH(Shortfall::Kind, kind);
        StudyBrief brief = demandBrief(kind < Ttft ? 4000 : 20);
        brief.systems = {"h200-servers"};
        const auto set = [&](double value) {
            Targets& targets = brief.needs[0].service.targets;
            const QMap<Shortfall::Kind, std::optional<double>*> limits{
                {Power, &brief.limits.powerW},
                {Floor, &brief.limits.positions},
                {Accelerators, &brief.limits.accelerators},
                {RackPower, &brief.limits.rackW},
                {Ttft, &targets.ttftS},
                {Speed, &targets.tokensPerSPerUser}};
            if (kind == Purchase)
                brief.limits.purchase = Money{value};
            else
                *limits[kind] = value;
        };
        set(QList<double>{20e3, 1, 1e5, NAN, 8, 2e3, 0.005, 5000}.at(qToUnderlying(kind)));
        const Decision refused = decided(brief);
        QCOMPARE(refused.ranked(), 0);
        const Shortfall shortfall = refused.contenders.first().plan.shortfalls.first();
        QCOMPARE(shortfall.kind, kind);
        QVERIFY(DecisionText(refused).reasons().first().contains(" from "));
        // A target is met by a lone request at that figure, and by a load only some way short of
        // it.
        set(shortfall.needed * (kind == Ttft ? 2 : kind == Speed ? 0.8 : 1));
        QCOMPARE(decided(brief).ranked(), 1);
    }

    void aQuoteIsForWhatItNames()
    {
        using enum Quote::Unit;
        const auto purchaseWith = [](const QString& example, const Quote& quote) {
            Design design = exampleDesign(example);
            design.economics = {.basis = CostBasis::Purchase, .currency = Currency::Cny};
            return *purchaseOf(design, projectWith({quote}).catalog);
        };
        const Money yuan{6000e4, Currency::Cny};
        COMPARE_NEAR(purchaseWith("cloudmatrix384", {System, "cloudmatrix384", yuan}), 6000e4,
                     1e-9);
        COMPARE_NEAR(purchaseWith("vr-nvl144-cpx", {System, "vr-nvl144-cpx", yuan}), 6000e4, 1e-9);
        COMPARE_NEAR(purchaseWith("gb300-nvl72", {Card, "gb300", {50e3}}), 72 * 7 * 50e3, 1e-9);
        const QString tray = catalog().system("cloudmatrix384").racks.first().trays.first().trayId;
        COMPARE_NEAR(purchaseWith("cloudmatrix384", {Server, tray, {1e6, Currency::Cny}}), 48e6,
                     1e-9);
        // Servers with the same chip are another product.
        COMPARE_NEAR(purchaseWith("cloudmatrix384", {System, "cloudmatrix-servers", {1}}), 6000e4,
                     1e-6);
    }

    void aLeaseIsPaidByTheMonth()
    {
        StudyBrief brief = demandBrief();
        brief.economics.lifetimeYears = 2.5;
        const Decision decision =
            decided(brief, projectWith({{Quote::Unit::Card, "h200", {1000}, true}}));
        const Contender& it = contenderOf(decision, "h200-servers");
        const double cards = installedAccelerators(it.design(), catalog());
        QCOMPARE(it.ledger->purchase(), 0);
        QCOMPARE(it.ledger->years.size(), 3);
        COMPARE_NEAR(it.ledger->years[0].lease, 12 * 1000 * cards, 1e-9);
        COMPARE_NEAR(it.ledger->sumOf(&LedgerYear::lease), 30 * 1000 * cards, 1e-9);
    }

    void theMoneyAddsUp()
    {
        StudyBrief brief = smallBrief();
        for (StudyService& need : brief.needs) {
            need.service.workload.cacheReuse = 0.5;
            need.selling = {Money{0.5}, Money{0.1}, Money{2}};
        }
        const Decision decision = decided(brief);
        for (const Contender& it : decision.contenders) {
            const Cost cost = costOf(it.design(), catalog(), it.evaluation);
            const Ledger& ledger = *it.ledger;
            COMPARE_NEAR(ledger.lifeCost(), 5 * *cost.perYear, 1e-9);
            double byToken = 0;
            double revenue = 0;
            for (qsizetype index = 0; index < 2; ++index) {
                const ServiceResult& result = it.evaluation.services[index];
                // The 1,000 users count with what they ask for at their targets.
                const double asked =
                    index == 0 ? 1000 / (5 + 256 / 20.0) / result.point->requestsPerS : 1;
                const double millions = asked * 0.6 * 3600 * hoursPerYear / 1e6;
                const double cached =
                    millions * result.point->inputTokensPerS * result.cacheHitRate;
                const double fresh = millions * result.point->inputTokensPerS - cached;
                const double output = millions * result.point->outputTokensPerS;
                const TokenCosts& each = ledger.services[index];
                QVERIFY(each.cached < each.input && each.input < each.output);
                byToken += fresh * *each.input + cached * *each.cached + output * *each.output;
                revenue += 0.5 * fresh + 0.1 * cached + 2 * output;
            }
            COMPARE_NEAR(byToken, *cost.perYear, 1e-9);
            COMPARE_NEAR(*ledger.marginPerMwYear, (revenue - *cost.perYear) / it.peakW * 1e6, 1e-9);
            COMPARE_NEAR(*ledger.paybackYears,
                         *cost.purchase / (revenue - ledger.years[0].electricity), 1e-9);
        }
    }

    void aGrowingDemandIsBoughtYearByYear()
    {
        StudyBrief brief = demandBrief();
        brief.systems = {"h200-servers"};
        brief.needs[0].growth = 1;
        brief.years = 3;
        const Contender it = decided(brief).contenders.first();
        QCOMPARE(
            mapped(it.plan.years, [](const Design& year) { return year.services[0].load.users; }),
            (QList{4000, 8000, 16'000}));
        const QList<LedgerYear>& years = it.ledger->years;
        QVERIFY(years[1].purchase > 0 && years[2].purchase > years[1].purchase &&
                years[3].purchase == 0);
        COMPARE_NEAR(it.ledger->purchase(), *purchaseOf(it.design(), catalog()), 1e-9);
        // The second year's first try misses narrowly in simulation, and once grew by 60% for that.
        QVERIFY(years[1].purchase <= years[0].purchase);
    }

    void theRestGetsServersOneByOne()
    {
        StudyBrief brief = demandBrief();
        brief.needs = {smallNeed("Batch", {})};
        brief.systems = {"h200-servers"};
        for (const int servers : {3, 11, 87}) {
            brief.limits.accelerators = 8 * servers;
            QCOMPARE(installedAccelerators(decided(brief).contenders.first().design(), catalog()),
                     8.0 * servers);
        }
    }

    void aLeaseCountsAgainstThePurchaseLimit()
    {
        StudyBrief brief = demandBrief();
        brief.needs = {smallNeed("Batch", {})};
        brief.systems = {"h200-servers"};
        brief.limits.purchase = Money{6.1e6};
        Catalog quoted = catalog();
        quoted.quotes = {{Quote::Unit::Server, "h200-server", {10'000}, true}};
        COMPARE_NEAR(decide(brief, {{emptyDesign()}, quoted}, {})
                         .contenders.first()
                         .ledger.value()
                         .leasePerMonth,
                     100'000, 1e-9);
    }

    void theSameUsersEarnTheSameOnAnyHardware()
    {
        StudyBrief brief = demandBrief(500);
        brief.systems = {"h200-servers", "gb200-nvl72"};
        brief.needs[0].selling.output = Money{1};
        // Each request takes 5 s to its first token, and 256 tokens at 20 a second.
        const double millions = 500 / (5 + 256 / 20.0) * 256 * 0.6 * 3600 * 8760 / 1e6;
        const Decision decision = decided(brief);
        QCOMPARE(decision.ranked(), 2);
        for (const Contender& it : decision.contenders)
            COMPARE_NEAR(it.ledger.value().years.first().revenue.value(), millions, 1e-9);
    }

    void theRunnerUpWinsBeyondTheBreakEven()
    {
        const StudyBrief brief = demandBrief(40'000);
        const Decision decision = decided(brief);
        const QList<Sway>& sways = decision.answer.sways;
        QVERIFY(std::ranges::is_sorted(sways, std::greater{}, [&](const Sway& it) {
            const auto [least, most] =
                std::minmax({it.lowMargin, it.highMargin, decision.marginOf(0, 1)});
            return most - least;
        }));
        const auto price = std::ranges::find_if(
            sways, [](const Sway& it) { return it.kind == Sway::Kind::Price && it.subject == 0; });
        const QString leader = decision.contenders[0].plan.systemId;
        for (const double factor : {0.95, 1.05}) {
            const double usd = factor * price->breakEven.value() *
                               *listedUsd(Quote::Unit::System, leader, catalog());
            const Decision moved =
                decide(brief, projectWith({{Quote::Unit::System, leader, {usd}}}), decision.answer);
            QCOMPARE(moved.contenders[0].plan.systemId == leader, factor < 1);
        }
    }

    void addingACandidateRepeatsNoSearch()
    {
        StudyBrief brief = smallBrief();
        Answer known = decided(brief).answer;
        // What is searched again loses this mark.
        for (Plan& plan : known.plans)
            plan.errors["kept"] = 0;
        brief.systems.append("mi355x-servers");
        brief.needs[0].service.name = "Help";
        brief.economics.lifetimeYears = 3;
        for (const Contender& it : decide(brief, projectWith(), known).contenders) {
            QCOMPARE(it.plan.errors.contains("kept"), it.plan.systemId != "mi355x-servers");
            QCOMPARE(it.design().economics.lifetimeYears, 3);
        }
        brief.needs[0].service.workload.outputTokens = 512;
        for (const Contender& it : decide(brief, projectWith(), known).contenders)
            QVERIFY(!it.plan.errors.contains("kept"));
    }

    void theStampFollowsWhatTheAnswerDependsOn()
    {
        const StudyBrief brief = smallBrief();
        const QString stamp = stampOf(brief, projectWith());
        QCOMPARE(stampOf(brief, projectWith({{Quote::Unit::Card, "h20", {1}}})), stamp);
        QVERIFY(stampOf(brief, projectWith({{Quote::Unit::Card, "h200", {1}}})) != stamp);
        Project faster = projectWith();
        faster.catalog.accelerators["b200"].memoryTBPerS.value *= 2;
        QVERIFY(stampOf(brief, faster) != stamp);
    }

    void aDesignIsRepeatedOrTakenAsBuilt()
    {
        Project project = projectWith();
        project.designs = {exampleDesign("gb200-nvl72"), exampleDesign("gb200-nvl72")};
        project.designs[0].name = "Repeated";
        project.designs[1].name = "Quoted";
        StudyBrief brief = demandBrief(40'000);
        brief.systems.clear();
        brief.own = {{0, false}, {1, true}};
        const Decision decision = decided(brief, project);
        const DecisionText words(decision);
        QCOMPARE(decision.ranked(), 1);
        QCOMPARE(words.name(decision.contenders[0]), "Repeated");
        QVERIFY(rackCount(decision.contenders[0].design()) > 1);
        QCOMPARE(rackCount(decision.contenders[1].design()), 1);
        QCOMPARE(decision.contenders[1].plan.shortfalls.first().kind, Shortfall::Kind::Load);
    }

    void cpxIsToldApartFromRubin()
    {
        StudyBrief brief = smallBrief();
        brief.limits = {2e6};
        brief.needs = {smallNeed("Long", {})};
        brief.needs[0].service.workload.inputTokens = 32'768;
        brief.systems = {"gb300-nvl72", "vr-nvl144", "vr-nvl144-cpx"};
        const Decision decision = decided(brief);
        const Addition it = decision.additions.value(0);
        QCOMPARE(it.addedChipId, "rubin-cpx");
        QCOMPARE(decision.contenders[it.without].plan.systemId, "vr-nvl144");
        QCOMPARE(decision.contenders[it.neither.value()].plan.systemId, "gb300-nvl72");
        const QString risks = DecisionText(decision).risks().join(' ');
        QVERIFY2(risks.contains("cannot be delivered") && risks.contains("Assumed prices") &&
                     risks.contains("measured is GB300"),
                 qPrintable(risks));
    }

    void anotherModelIsPlannedOnEveryCandidate()
    {
        StudyBrief brief = demandBrief();
        brief.needs[0].otherModels = {"llama-3.1-8b"};
        const Decision decision = decided(brief);
        QCOMPARE(decision.contenders.size(), 2);
        const QList<Contender> others = decision.alternatives.value(0).contenders;
        QCOMPARE(others.size(), 2);
        QCOMPARE(others[0].design().services[0].modelId, "llama-3.1-8b");
        QVERIFY(others[0].merit < *decision.contenders[0].merit / 2);
    }

    void systemsAreAllowedByStatusVendorOrName()
    {
        StudyBrief brief{.vendors = {"amd"}};
        QCOMPARE(allowedSystems(brief, catalog()),
                 (QStringList{"mi300x-servers", "mi355x-servers"}));
        brief.statuses = {Availability::Status::Announced};
        brief.systems = {"tpu-v7"};
        QCOMPARE(allowedSystems(brief, catalog()), (QStringList{"amd-helios", "tpu-v7"}));
    }

    void conversationsAreSearchedAtAGlanceNearlyAsWellAsInFull()
    {
        StudyBrief brief = demandBrief();
        brief.needs[0].service =
            withPreset(emptyDesign(), *findPreset("coding-agent")).services.first();
        const Design part = partFor(brief, {"mi355x-servers"}, 0, catalog());
        const auto peopleAt = [&](Effort effort) {
            return bestBlock(part, 2, 8, {.effort = effort}, catalog(), {})
                .evaluation.total->people;
        };
        QVERIFY(peopleAt(Effort::Glance) > 0.9 * peopleAt(Effort::Thorough));
    }
};

QTEST_GUILESS_MAIN(DecisionTest)
#include "decision_test.moc"
