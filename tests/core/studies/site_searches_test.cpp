#include "core/design/lookup.h"
#include "core/studies/capacity/day_plan.h"
#include "core/studies/capacity/fill.h"
#include "core/studies/capacity/sizing.h"
#include "core/studies/text/shortlist_text.h"
#include "tests/support/files.h"
#include "tests/support/searches.h"

#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

namespace {

Design job()
{
    return exampleDesign("gb200-nvl72");
}

const QList<Block>& blocksOf(const Trial& trial)
{
    return trial.design.site.groups.first().blocks;
}

Design inCopies(Design design, int copies)
{
    design.site.groups.first().blocks.first().copies = copies;
    return design;
}

/// Whether any split at any MTP holds the targets, with the layouts that the engine chooses.
bool anySplitHolds(const Design& design)
{
    for (int prefill = 0; prefill < computeTrays(design).size(); ++prefill)
        for (int drafts = 0; drafts <= 3; ++drafts) {
            Design each = prefill == 0 ? withRole(design, computeTrays(design), Role::Both)
                                       : withSplit(design, prefill);
            each.services.first().pinned.clear();
            each.services.first().techniques.draftTokens = drafts;
            if (holdsTargets(each))
                return true;
        }
    return false;
}

Candidate sized(const QString& system, const Demand& demand,
                Redundancy redundancy = Redundancy::None)
{
    return sizeForDemand(job(), catalog(), {{0, {}, {system}}, false, demand, redundancy})
        .candidates.first();
}

QByteArray dayFile(const QByteArray& header, const std::function<QByteArray(int)>& row)
{
    QByteArray bytes = header;
    for (int hour = 0; hour < hoursInDay; ++hour)
        bytes += row(hour);
    return bytes;
}

} // namespace

class SiteSearchesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Expected<Demand, QString> readDay(const QByteArray& bytes)
    {
        return readDayCurve(writeFile(m_folder.filePath("day.csv"), bytes));
    }

private slots:
    void aFilledSiteBreaksNoLimit_data()
    {
        QTest::addColumn<FillQuestion>("question");
        QTest::addColumn<PowerPolicy>("policy");
        const QStringList all = computeSystems(catalog());
        const QStringList few{"gb300-nvl72", "b200-servers", "cloudmatrix384", "vr-cpx-dual-rack",
                              "amd-helios"};
        QTest::newRow("power alone") << FillQuestion{{0, {}, all}, 1e8} << PowerPolicy::Dynamic;
        QTest::newRow("short of floor")
            << FillQuestion{{0, {}, few}, 1e7, 40} << PowerPolicy::Dynamic;
        QTest::newRow("a limit per rack")
            << FillQuestion{{0, 60e3, few}, 5e6, 120} << PowerPolicy::Dynamic;
        QTest::newRow("static") << FillQuestion{{0, 120e3, few}, 5e6} << PowerPolicy::Static;
        QTest::newRow("less than a rack")
            << FillQuestion{{0, {}, few.first(2)}, 7e4} << PowerPolicy::Dynamic;
    }
    void aFilledSiteBreaksNoLimit()
    {
        QFETCH(const FillQuestion, question);
        QFETCH(const PowerPolicy, policy);
        Design design = job();
        design.site.policy = policy;
        design.site.reserve = 0.05;
        const Shortlist list = fillSite(design, catalog(), question);
        QVERIFY(list.candidates.size() >= question.purchase.systems.size());
        const OperatingPoint& most = *list.candidates.first().evaluation.total;
        QVERIFY(most.meetsTargets);
        for (const Candidate& each : list.candidates) {
            if (!each.evaluation.runs())
                continue;
            verifyAsReported(each);
            QVERIFY(each.evaluation.total->drawnW <= 0.95 * question.budgetW);
            QVERIFY(each.evaluation.offCopies.isEmpty());
            QVERIFY(floorPositions(each.design, catalog()) <=
                    question.positions.value_or(INFINITY));
            for (const Id rack : rackIds(each.design))
                QVERIFY(*each.evaluation.power[rack].drawnW <=
                        question.purchase.rackLimitW.value_or(INFINITY));
            QVERIFY(!each.standing.meetsTargets() ||
                    each.evaluation.total->requestsPerS <= most.requestsPerS * 1.001);
        }
    }

    void fillingEqualsTryingEveryCountAndSplit()
    {
        const Design one = withJob(systemDesign("b200-servers"), "llama-3.3-70b", 4096, 512);
        const FillQuestion question{{0, {}, {"b200-servers"}}, 150e3, 6};
        double exhaustive = 0;
        for (int copies = 1; copies <= 6; ++copies)
            for (int prefill = 0; prefill < 4; ++prefill) {
                Design each = inCopies(prefill == 0 ? one : withSplit(one, prefill), copies);
                each.site.powerLimitW = question.budgetW;
                exhaustive = std::max(exhaustive, pointOf(each).requestsPerS);
            }
        const double found =
            fillSite(one, catalog(), question).candidates.first().evaluation.total->requestsPerS;
        qInfo("found %+.3f%% against the best of every count and split",
              100 * (found / exhaustive - 1));
        QVERIFY(found >= exhaustive * 0.9975);
    }

    void longerPromptsTakeMoreCpxRacksForEachRubinRack()
    {
        double last = 0;
        for (const int input : {4096, 32'768}) {
            const Shortlist list = fillSite(withJob(job(), "deepseek-r1", input, 1024), catalog(),
                                            {{0, {}, {"vr-cpx", "vr-nvl144"}}, 5e7});
            const auto pair = std::ranges::find_if(list.candidates, [](const Candidate& each) {
                return blocksOf(each).first().systemId == "vr-cpx" &&
                       blocksOf(each).last().systemId == "vr-nvl144";
            });
            QVERIFY(pair != list.candidates.end());
            QCOMPARE(acceleratorsOn(pair->evaluation, Role::Prefill),
                     144.0 * blocksOf(*pair).first().copies);
            QVERIFY(pair->evaluation.claimedW > 0.97 * 5e7);
            const double ratio =
                1.0 * blocksOf(*pair).first().copies / blocksOf(*pair).last().copies;
            QVERIFY(ratio > 2 * last);
            last = ratio;
        }
    }

    void twoSystemsShareASiteThatIsShortOfBothPowerAndFloor()
    {
        Design design = withJob(job(), "deepseek-r1", 4096, 1024);
        design.site.policy = PowerPolicy::Static;
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        const Shortlist list =
            fillSite(design, catalog(), {{0, {}, {"vr-nvl144", "vr-nvl144-cpx"}}, 1e8, 460});
        QCOMPARE(blocksOf(list.candidates.first()).size(), 2);
        // One position can be left, where no whole rack of either kind has the watts.
        QVERIFY(QList<double>({459, 460}).contains(rackCount(list.candidates.first().design)));
        QCOMPARE_GT(list.candidates.first().evaluation.total->provisionedW, 0.997e8);
    }

    void moreFloorServesMoreWhileSlowerRacksPay()
    {
        Design design = job();
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        double last = 0;
        for (const double positions : {340, 400, 460}) {
            const double rate =
                fillSite(design, catalog(), {{0, {}, {"vr-nvl144-cpx"}}, 1e8, positions})
                    .candidates.first()
                    .evaluation.total->requestsPerS;
            QVERIFY(rate > 1.005 * last);
            last = rate;
        }
    }

    void underACapALongerPromptNeverServesMore()
    {
        Design design = exampleDesign("vr-nvl144");
        design.site.roleLimits.prefill.capW = 1160;
        double last = INFINITY;
        for (int input = 60'000; input <= 100'000; input += 5000) {
            const double rate = pointOf(withJob(design, "deepseek-r1", input, 1024)).requestsPerS;
            QVERIFY2(rate < last * 1.1, qPrintable(QString::number(input)));
            last = rate;
        }
    }

    void softwareThatDiffersIsNotMixed()
    {
        for (const Candidate& each :
             fillSite(job(), catalog(), {{0, {}, {"b300-servers", "mi355x-servers"}}, 1e7})
                 .candidates)
            QCOMPARE(blocksOf(each).first().systemId, blocksOf(each).last().systemId);
    }

    void aFloorThatHoldsNothingSaysSo()
    {
        const Shortlist list = fillSite(job(), catalog(), {{0, {}, {"cloudmatrix384"}}, 1e7, 15});
        QVERIFY(ShortlistText(list, Question::Fill, catalog())
                    .verdict()
                    .contains("fits in the floor space"));
    }

    void noFewerRacksHold_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<Demand>("demand");
        QTest::newRow("a rate") << "gb200-nvl72" << Demand{LoadKind::RequestRate, 500};
        QTest::newRow("users") << "gb300-nvl72" << Demand{LoadKind::Users, 30'000};
        QTest::newRow("servers") << "b200-servers" << Demand{LoadKind::RequestRate, 2000};
        QTest::newRow("few users") << "h200-servers" << Demand{LoadKind::Users, 2000};
    }
    void noFewerRacksHold()
    {
        QFETCH(const QString, system);
        QFETCH(const Demand, demand);
        const Candidate found = sized(system, demand);
        verifyAsReported(found);
        QVERIFY(found.evaluation.total->meetsTargets);
        QCOMPARE(found.design.services.first().load, demand.loadAt());
        Design one = withSystem(vacantSite(job(), 0), catalog(), system, {}, {.hosts = true});
        one.services.first().load = demand.loadAt();
        QVERIFY(!anySplitHolds(inCopies(one, static_cast<int>(rackCount(found.design)) - 1)));
    }

    void everySingleFailureIsSurvived()
    {
        const Demand demand{LoadKind::RequestRate, 515};
        const double plain = rackCount(sized("gb200-nvl72", demand).design);
        for (const Redundancy redundancy : {Redundancy::Tray, Redundancy::Rack}) {
            const Candidate found = sized("gb200-nvl72", demand, redundancy);
            QCOMPARE_GE(rackCount(found.design), plain + (redundancy == Redundancy::Rack ? 1 : 0));
            QCOMPARE_LE(rackCount(found.design), plain + 2);
            Design split = found.design;
            for (const Block& block : blocksOf(found))
                if (block.copies > 1)
                    split = splitCopy(split, block.id)->design;
            forEachRack(split, [&](const Location& at) {
                if (at.block->copies > 1)
                    return;
                QVERIFY(redundancy == Redundancy::Tray ||
                        holdsTargets(without(split, {at.rack->id})));
                for (const Tray& tray : at.rack->trays)
                    QVERIFY(holdsTargets(without(split, {tray.id})));
            });
        }
    }

    void oneRackCanSurviveATrayButNotItself()
    {
        const Demand light{LoadKind::RequestRate, 40};
        QCOMPARE(rackCount(sized("gb200-nvl72", light, Redundancy::Tray).design), 1);
        QCOMPARE(rackCount(sized("gb200-nvl72", light, Redundancy::Rack).design), 2);
    }

    void aBudgetThatIsTooSmallIsNamed()
    {
        Design design = job();
        design.site.powerLimitW = 200e3;
        const Shortlist list =
            sizeForDemand(design, catalog(), {{}, true, {LoadKind::RequestRate, 500}});
        const QString verdict = ShortlistText(list, Question::Size, catalog()).verdict();
        QVERIFY2(verdict.contains("Nothing meets") && verdict.contains("200 kW"),
                 qPrintable(verdict));
    }

    void aTargetThatNoCountMeetsIsNamed()
    {
        Design design = job();
        design.services.first().targets.tokensPerSPerUser = 2000;
        const Shortlist list =
            sizeForDemand(design, catalog(), {{}, true, {LoadKind::Users, 5000}});
        QVERIFY(ShortlistText(list, Question::Size, catalog()).verdict().contains("2,000"));
    }

    /// Checked by limiting the workers of one rack through its pins.
    void eachHourHasTheFewestWorkersThatHold()
    {
        const Demand demand{LoadKind::RequestRate, 260, usualDay()};
        const Candidate found = sized("vr-nvl144", demand);
        QCOMPARE(rackCount(found.design), 1);
        const Design pinned = withLayoutsPinned(found.design);
        const DayPlan plan = planDay(pinned, catalog(), demand);
        QCOMPARE(plan.hours.size(), hoursInDay);
        for (int hour = 0; hour < hoursInDay; ++hour) {
            const auto holds = [&](Role fewer) {
                Design design = pinned;
                design.services.first().load = demand.loadAt((*demand.shares)[hour]);
                for (PinnedLayout& pin : design.services.first().pinned)
                    pin.workers =
                        qRound(std::ranges::find(plan.hours[hour].crews, pin.role, &Crew::role)
                                   ->workers) -
                        (pin.role == fewer ? 1 : 0);
                return std::ranges::count(design.services.first().pinned, 0,
                                          &PinnedLayout::workers) == 0 &&
                       holdsTargets(design);
            };
            QVERIFY(holds(Role::Spare));
            QVERIFY(!holds(Role::Prefill));
            QVERIFY(!holds(Role::Decode));
        }
        QVERIFY(plan.hours[3].crews.first().workers < plan.hours[15].crews.first().workers / 3);
    }

    void aDayIsReadAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto users = [](int hour) { return QByteArray::number(100 * (hour + 1)); };
        const auto clock = [](int hour, const char* minutes) {
            return QByteArray::number(hour).rightJustified(2, '0') + minutes;
        };
        QTest::newRow("plain") << dayFile(
            "hour,users\n", [&](int h) { return QByteArray::number(h) + ',' + users(h) + '\n'; });
        QTest::newRow("a spreadsheet's")
            << dayFile("\xef\xbb\xbfOur day\r\nTime;Note;Users\r\n",
                       [&](int h) { return clock(h, ":00;x;") + users(h) + "\r\n"; });
        QTest::newRow("half hours with dates") << dayFile("time,concurrency\n", [&](int h) {
            return "2026-01-05 " + clock(h, ":00:00,1\n") + "2026-01-05T" + clock(h, ":30,") +
                   users(h) + '\n';
        });
        QTest::newRow("a 12-hour clock") << dayFile("hour,users\n", [&](int h) {
            return QByteArray::number((h + 11) % 12 + 1) + (h < 12 ? ":00 AM," : ":00 PM,") +
                   users(h) + '\n';
        });
        QTest::newRow("Chinese") << dayFile(
            "小时,并发数\n", [&](int h) { return QByteArray::number(h) + ',' + users(h) + '\n'; });
    }
    void aDayIsReadAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, bytes);
        const auto demand = readDay(bytes);
        QVERIFY2(demand, qPrintable(demand ? QString() : demand.error()));
        for (int hour = 0; hour < hoursInDay; ++hour)
            QCOMPARE(demand->loadAt((*demand->shares)[hour]),
                     (Load{LoadKind::Users, 100 * (hour + 1)}));
    }

    void aBadDayNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* bytes, const char* words) {
            QTest::newRow(words) << QByteArray(bytes) << words;
        };
        row("1,2\n3,4\n", "header row is missing. Add one with hour");
        row("hour,load\n0,4\n", "named users or requests_per_s");
        row("hour,users\n0,4\n", "Hour 1 has no row");
        row("hour,users\n25,4\n", "\"25\" is not an hour");
        row("hour,users\n0,many\n", "many");
        row("hour,users\n0,-4\n", "-4");
        QTest::newRow("idle") << dayFile("hour,users\n", [](int h) {
            return QByteArray::number(h) + ",0\n";
        }) << "No hour has any load";
        QTest::newRow("huge") << QByteArray(5'000'000, 'x') << "limit of 4.00 MB";
    }
    void aBadDayNamesTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, words);
        const auto demand = readDay(bytes);
        QVERIFY(!demand);
        QVERIFY2(demand.error().contains(words) && demand.error().contains("day.csv"),
                 qPrintable(demand.error()));
    }
};

QTEST_GUILESS_MAIN(SiteSearchesTest)
#include "site_searches_test.moc"
