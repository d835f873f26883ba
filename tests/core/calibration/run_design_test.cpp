#include "core/calibration/run_design.h"

#include "core/calibration/run_model.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/design/json/design_json.h"
#include "core/design/lookup.h"
#include "core/storage/project_file.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

namespace {

Run runOn(const QString& acceleratorId, const QList<RunPool>& pools)
{
    return {.acceleratorId = acceleratorId,
            .service = {.modelId = "llama-3.1-8b", .load = {LoadKind::Users, 64}},
            .pools = pools};
}

int acceleratorsOf(const Run& run)
{
    int count = 0;
    for (const RunPool& pool : run.pools)
        count += pool.workers * pool.devices;
    return count;
}

} // namespace

class RunDesignTest : public QObject {
    Q_OBJECT

    const QList<Run> m_runs = shippedRuns(catalog()) + shippedCheckRuns(catalog());

private slots:
    void everyShippedRunGivesAValidDesign()
    {
        for (const Run& run : m_runs) {
            const auto design = designFor(run, catalog());
            QVERIFY2(design, qPrintable(run.id));
            // Reading checks every rule of a design.
            const auto read = designFromJson(designToJson(*design), catalog(), run.id);
            QVERIFY2(read, qPrintable(read ? QString() : errorText(read.error())));
            QVERIFY2(*read == *design, qPrintable(run.id));
        }
    }

    void survivesAProjectFile()
    {
        QMap<QString, Design> largest;
        for (const Run& run : m_runs)
            if (const Design design = *designFor(run, catalog());
                design.lastId > largest.value(run.acceleratorId).lastId)
                largest.insert(run.acceleratorId, design);
        const QTemporaryDir folder;
        const QString path = folder.filePath("runs.rackplan");
        QCOMPARE(writeProject({largest.values(), catalog()}, path), std::nullopt);
        const auto read = readProject(path, catalog());
        QVERIFY(read && read->designs == largest.values());
    }

    void evaluatesToWhatTheRunPredicts()
    {
        QStringList differing;
        for (const Run& run : m_runs) {
            const RunModel model(run, catalog());
            const Evaluation evaluation = evaluated(*designFor(run, catalog()));
            // A run that was sent more than it can serve is predicted at what it can.
            if (problemOf(evaluation, ProblemCode::Overloaded)) {
                QVERIFY2(*model.predict(model.params()).outputTokensPerS <
                             run.service.load.requestsPerS * run.service.workload.outputTokens,
                         qPrintable(run.id));
                continue;
            }
            QVERIFY2(evaluation.runs() == !model.obstacle(), qPrintable(run.id));
            if (!evaluation.runs())
                continue;
            double working = 0;
            for (const PoolResult& pool : evaluation.services.first().pools)
                working += pool.accelerators - pool.stranded;
            QVERIFY2(working == acceleratorsOf(run), qPrintable(run.id));

            const RunFigures expected = model.predict(model.params());
            const OperatingPoint& point = *evaluation.total;
            const auto compare = [&](double ratio, const char* figure) {
                if (std::abs(ratio - 1) > 1e-6)
                    differing.append(QString("%1 %2 x%3").arg(run.id, figure).arg(ratio));
            };
            QCOMPARE(point.tokensPerSPerUser.has_value(), expected.tpotS.has_value());
            // Users who start together, and stay in step, never reach the steady state.
            if (run.service.load.kind == LoadKind::Users && run.service.load.users > 1 &&
                (run.isOneBurst || (run.hasEqualLengths && run.pools.first().role == Role::Both)))
                continue;
            if (expected.tpotS)
                compare(1 / (*point.tokensPerSPerUser * *expected.tpotS), "TPOT");
            if (expected.ttftS && run.service.load.kind != LoadKind::Offline && !run.sentTokenIds)
                compare(point.ttftS.value_or(0) / *expected.ttftS, "TTFT");
        }
        QVERIFY2(differing.isEmpty(), qPrintable(differing.join(", ")));
    }

    void keepsOnlyTheTraysThatTheRunUsed()
    {
        const Design design =
            *designFor(runOn("gb200", {{Role::Prefill, 3, 2}, {Role::Decode, 1, 8}}), catalog());
        QCOMPARE(design.name, QString("14 × GB200 · Llama 3.1 8B"));
        QList<Role> roles;
        for (const Id tray : computeTrays(design))
            roles.append(locate(design, tray).tray->roles.first().role);
        QCOMPARE(roles, (QList{Role::Prefill, Role::Prefill, Role::Decode, Role::Decode}));
        QCOMPARE(traysOfKind(design, TrayKind::Switch).size(), 9);

        // One rack of nodes, and the four of switches.
        QCOMPARE(rackIds(*designFor(runOn("ascend-910c", {{Role::Both, 2, 8}}), catalog())).size(),
                 5);
        QCOMPARE(rackIds(*designFor(runOn("h100", {{Role::Both, 9, 8}}), catalog())).size(), 3);
    }

    void neverSplitsAWorkerThatFitsInADomain()
    {
        // Four workers of 16 leave room for only half of the fifth.
        const Design racks = *designFor(runOn("gb300", {{Role::Both, 5, 16, true}}), catalog());
        QCOMPARE(racks.network.domains.size(), 2);
        const PoolResult pool = evaluated(racks).services.first().pools.value(0);
        QCOMPARE(pool.workers, 5);
        QVERIFY(!pool.spansScaleOut);

        const Design servers = *designFor(runOn("h200", {{Role::Both, 4, 6, true}}), catalog());
        QCOMPARE(computeTrays(servers).size(), 4);
    }

    void fillsAnEmptyRackIfTheChipHasNoSystem()
    {
        Catalog traysOnly = catalog();
        traysOnly.systems.clear();
        for (const QString chip : {"gb300", "h200"}) {
            const Run run = runOn(chip, {{Role::Both, 10, 8}});
            const Design design = *designFor(run, traysOnly);
            QVERIFY(designFromJson(designToJson(design), traysOnly, chip));
            const OperatingPoint point = pointOf(design, traysOnly);
            QCOMPARE(point.accelerators, 80);
            COMPARE_NEAR(point.outputTokensPerS,
                         pointOf(*designFor(run, catalog())).outputTokensPerS, 1e-9);
        }
    }

    void refusesWhatNoDesignHolds()
    {
        Catalog noTray = catalog();
        noTray.trays.remove("h20-server");
        const auto homeless = designFor(runOn("h20", {{Role::Both, 1, 8}}), noTray);
        QVERIFY(!homeless && refusalText(homeless.error(), noTray).contains("h20"));

        const auto huge = designFor(runOn("h100", {{Role::Both, 1024, 1024}}), catalog());
        QVERIFY(!huge && huge.error().reason == Refusal::Reason::TooManyRacks);
    }
};

QTEST_GUILESS_MAIN(RunDesignTest)
#include "run_design_test.moc"
