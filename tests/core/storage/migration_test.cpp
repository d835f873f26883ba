#include "core/catalog/catalog_json.h"
#include "core/catalog/figures.h"
#include "core/engine/step/profile_parameters.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/script.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>
#include <QTest>

#include <tuple>

using namespace rackwright;

/// The fixtures stand for users' files: never write them again.
class MigrationTest : public QObject {
    Q_OBJECT

    const Catalog m_shipped = shippedCatalog();
    QTemporaryDir m_folder;

    static QString fixture(const QString& name)
    {
        return QFINDTESTDATA("core/storage/fixtures/" + name);
    }

    /// Holds a copy of the shipped hopper-trtllm, then a user's hopper-vllm and "My vLLM".
    static QJsonObject fitted()
    {
        return QJsonDocument::fromJson(test::fileBytes(fixture("version-4-fitted.json"))).object();
    }

    QString written(const QJsonObject& json) const
    {
        return test::writeFile(m_folder.filePath("made.json"), QJsonDocument(json).toJson());
    }

    /// The fixture with `changes` laid over its copy of hopper-trtllm.
    QString withCopyChanged(const QVariantMap& changes) const
    {
        QJsonObject file = fitted();
        QJsonObject catalog = file["catalog"].toObject();
        QVariantMap copy = catalog.value("profiles")[0].toObject().toVariantMap();
        copy.insert(changes);
        QJsonArray profiles = catalog.value("profiles").toArray();
        profiles[0] = QJsonObject::fromVariantMap(copy);
        catalog["profiles"] = profiles;
        file["catalog"] = catalog;
        return written(file);
    }

    void verifyMigrated(const Catalog& catalog) const
    {
        for (const auto& [id, name, stepUs, like] :
             {std::tuple{"hopper-vllm", "vLLM", 1234, "hopper-vllm"},
              {"hopper-own@my-vllm", "My vLLM", 2345, "hopper-trtllm"}}) {
            const SoftwareProfile profile = catalog.profiles.value(id);
            QVERIFY2(profile.needsRefit && profile.name.en == name, id);
            QStringList names;
            for (const Parameter& parameter : parameterTable())
                names.append(parameter.name);
            names.sort();
            // A new parameter of the engine needs a value in migration.cpp.
            QCOMPARE(profile.parameters.keys(), names);
            const ProfileParameters own = parametersOf(profile);
            QCOMPARE(own.stepUs, stepUs);
            QVERIFY(own.flopPicojoules == 0 && own.fp8AttentionShare == 1 && own.hostOverlap == 0 &&
                    own.indexScoreBytes == 0 && own.indexUs == 0 && own.batchedKvShare == 1);
            QCOMPARE(own.networkReduceShare, 0.45);
            const ProfileParameters shipped = parametersOf(m_shipped.profiles[like]);
            for (const auto member :
                 {&ProfileParameters::pipelineBubble, &ProfileParameters::hostReadEfficiency,
                  &ProfileParameters::remoteReadEfficiency, &ProfileParameters::cacheRequestUs,
                  &ProfileParameters::cacheBlockUs, &ProfileParameters::cacheReadExposure})
                QCOMPARE(own.*member, shipped.*member);
        }
    }

private slots:
    void opensVersion1_data()
    {
        QTest::addColumn<int>("designs");
        QTest::newRow("version-1.rackplan") << 2;
        QTest::newRow("version-1.json") << 1;
    }

    void opensVersion1()
    {
        const auto read = readProject(
            QFINDTESTDATA(QString("core/storage/fixtures/") + QTest::currentDataTag()), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        QTEST(static_cast<int>(read->designs.size()), "designs");
        const Design& design = read->designs.first();
        QCOMPARE(design.name, "Hall 机房");
        QCOMPARE(design.notes, "Two services.\nOne budget.");
        const Site& site = design.site;
        QVERIFY(site.powerLimitW == 900'000 && site.policy == PowerPolicy::Static &&
                site.acceleratorCapW == 1500 && site.pue == 1.3);
        QVERIFY(design.network.fabric == (Fabric{400, 2, 15, 35}));
        QCOMPARE(design.network.domains.size(), 2);

        const PowerGroup& group = site.groups.at(0);
        QVERIFY(group.name == "Row A" && group.powerLimitW == 800'000);
        const Block& block = group.blocks.at(0);
        QVERIFY(block.name == "Pair" && block.systemId == "vr-cpx-dual-rack" && block.copies == 2);
        const Rack& rack = block.racks.at(0);
        QVERIFY(rack.name == "Prefill" && rack.powerLimitW == 170'000 && rack.trays.size() == 24);
        const Tray& tray = rack.trays.at(2);
        QVERIFY(tray == (Tray{tray.id,
                              "vr-cpx-tray",
                              11,
                              {{Role::Prefill, design.services.at(1).id}},
                              true,
                              9000}));

        const Service expected{design.services[1].id,
                               "Chat",
                               "llama-3.1-8b",
                               WeightFormat::Fp8,
                               KvFormat::Bf16,
                               "own",
                               {4000, 500, 0.1, 0.5, 2e7},
                               {2, Percentile::P99, std::nullopt, Percentile::P90},
                               {LoadKind::RequestRate, 64, 2.5},
                               Phases::PrefillOnly,
                               {2, 0.6, false, 32, true, false, false, 128, 8192},
                               {{Role::Prefill, "rubin-cpx", {2, 4, 1, 1, 1}}}};
        QVERIFY(design.services[1] == expected);
        QVERIFY(read->catalog.accelerator("rubin-cpx").tdpW == userFigure(850));
        QVERIFY(design.economics == Economics{} && read->catalog.prices == m_shipped.prices);
        QCOMPARE(read->catalog.profiles["own"].parameters["matmul_efficiency"], 0.6);
        // It was fitted without this, which must stay switched off.
        QCOMPARE(read->catalog.profiles["own"].parameters.value("dram_power_share"), 1);
        QVERIFY(read->catalog.profiles["own"].needsRefit &&
                read->catalog.profiles["own"].preferred);
    }

    void opensVersion2_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* name : {"version-2.rackplan", "version-2.json"})
            QTest::newRow(name) << QFINDTESTDATA(QString("core/storage/fixtures/") + name);
    }

    void opensVersion2()
    {
        QFETCH(const QString, file);
        const auto read = readProject(file, m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        const Design& design = read->designs.first();
        const Site& site = design.site;
        QVERIFY(site.reserve == 0.05 && site.trayReservationW == 11'000);
        QVERIFY(site.roleLimits == (RoleLimits{{1100, 0.5}, {900, 0.45}, {600, 0.3}}));
        const Rack& rack = site.groups.at(0).blocks.at(0).racks.at(0);
        QVERIFY(rack.feedW == 50'000 && rack.coolingW == 45'000 && rack.spareShelves == 1);
        QVERIFY(design.services.at(0).priority == Priority::High &&
                design.services.at(1).priority == Priority::Low);

        const QList<TypedPrice> typed{{"h20", Money{140'000, Currency::Cny}, Money{0.8}},
                                      {"ssd-tray", Money{30'000}}};
        QVERIFY(
            design.economics ==
            (Economics{
                CostBasis::Purchase, Currency::Cny, 6.85, 0.65, 4, {0.62, Currency::Cny}, typed}));
        QVERIFY(read->catalog.prices["ssd-tray"].hourlyUsd ==
                (Figure{1.25, Grade::User, {}, {"A quotation."}}));
        QCOMPARE(read->catalog.prices["gb300"].hourlyUsd->value, 2.31);

        using enum Incident::Kind;
        const QList<Incident> incidents{{Fail, 10, Id{9}, 1, std::nullopt},
                                        {Recover, 20.5, Id{9}, 1, std::nullopt},
                                        {Budget, 30, site.id, 40'000},
                                        {TelemetryLost, 40},
                                        {TelemetryBack, 50}};
        QVERIFY(design.scenario == (Scenario{true, 1.5, "morning", design.services.at(1).id, 3, 42,
                                             true, Routing::LeastLoaded, 0.5, 2, 10, incidents}));
        // The traffic that the scenario held is now that of every service.
        for (const Service& service : design.services) {
            const Workload& own = service.workload;
            QVERIFY(std::tuple(own.burstFactor, own.burstS, own.lengths, own.lengthVariation) ==
                    std::tuple(3.0, 8.0, LengthShape::LogNormal, 0.7));
        }
        QVERIFY(!design.services.at(0).techniques.acceleratorCache);
        QCOMPARE(read->traces.keys(), QStringList("morning"));
        QVERIFY(read->traces.first() == (Trace{"Morning 早间",
                                               {{0, 600, 20}, {0.25, 200, 300}, {61.5, 700, 1}},
                                               2,
                                               {0, 1, 2, 0, 1, 3},
                                               {0, 3, 3, 6},
                                               256}));
    }

    void opensVersion3()
    {
        const auto read =
            readProject(QFINDTESTDATA("core/storage/fixtures/version-3.rackplan"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        QCOMPARE(read->lessons.size(), 2);
        const auto written = lesson::Script::of(read->lessons.first(), read->catalog);
        QVERIFY(written);
        QCOMPARE(written->lesson().title.zh, "降低功率");
        QCOMPARE(written->frames().size(), 4);
        QCOMPARE(written->subject("cut").variant.design.site.powerLimitW, 100'000);
        const auto captured = lesson::Script::of(read->lessons.last(), read->catalog);
        QVERIFY(captured);
        QCOMPARE(captured->subject("s1").variant.design, read->designs.first());
    }

    void eventsOfVersion3StillHappenInEveryCopy()
    {
        const auto read = readProject(
            QFINDTESTDATA("core/storage/fixtures/version-3-events.rackplan"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        const QList<Incident> events = read->designs.first().scenario.incidents;
        QCOMPARE(events.first().copies, std::nullopt);
        QCOMPARE(events.last().budgetW, 900'000);

        QTemporaryDir folder;
        const QString path = folder.filePath("again.json");
        QVERIFY(!writeProject(*read, path));
        QCOMPARE(readProject(path, m_shipped)->designs, read->designs);
        const QByteArray bare = test::fileBytes(path).replace("\"copies\": \"all\",", "");
        const auto copiesIn = [&](const QByteArray& bytes) {
            return readProject(test::writeFile(path, bytes), m_shipped)
                ->designs.first()
                .scenario.incidents.first()
                .copies;
        };
        QCOMPARE(copiesIn(bare), 1);
        QCOMPARE(copiesIn(QByteArray(bare).replace("\"version\": 5", "\"version\": 3")),
                 std::nullopt);

        const QJsonObject design = QJsonDocument::fromJson(bare).object()["design"].toObject();
        for (const int version : {1, 2}) {
            const QJsonObject json{
                {"format", "rackwright-lesson"},
                {"version", version},
                {"title", "Failures"},
                {"cases",
                 QJsonArray{
                     QJsonObject{{"id", "a"}, {"design", design}},
                     QJsonObject{{"id", "b"}, {"from", "a"}, {"scenario", design["scenario"]}}}},
                {"steps", QJsonArray{QJsonObject{{"cases", QJsonArray{"a", "b"}}}}}};
            const auto script = lesson::Script::of(json, m_shipped);
            QVERIFY2(script, qPrintable(script ? "" : script.error()));
            for (const char* id : {"a", "b"})
                QCOMPARE(script->subject(id).variant.design.scenario.incidents.first().copies,
                         version == 1 ? std::nullopt : std::optional(1));
        }
    }

    void opensVersion4()
    {
        const auto read =
            readProjectFile(QFINDTESTDATA("core/storage/fixtures/version-4.rackplan"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        QVERIFY(read->isOutputOf("ev.json/Four servers") &&
                !read->isOutputOf("other.json/Four servers"));
        const Design& design = read->project.designs.first();
        QCOMPARE(design.scenario.incidents.first().copies, 2);
        QCOMPARE(design.scenario.incidents.last().copies, std::nullopt);
        const ModelSpec& model = read->project.catalog.model(design.services.first().modelId);
        QCOMPARE(model.checkpointWeights, WeightFormat::Bf16);
        QCOMPARE(model.checkpointKv, KvFormat::Bf16);
    }

    void opensVersion1WithAnImportedModel()
    {
        const auto read = readProject(
            QFINDTESTDATA("core/storage/fixtures/version-1-fitted.rackplan"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        const Service& service = read->designs.first().services.first();
        QCOMPARE(service.pinned.first().workers, 1);
        const ModelSpec& model = read->catalog.model(service.modelId);
        QCOMPARE(model.caveats, (QStringList{"vision_left_out", "sparse_attention"}));
        QCOMPARE(model.attention.first().topEntries, 1024);
    }

    void opensVersion5()
    {
        const auto read = readProjectFile(fixture("version-5.rackplan"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        QVERIFY(read->version == 5 && !read->profilesGaveWay);
        const Service& service = read->project.designs.first().services.first();
        QCOMPARE(service.kv, KvFormat::Int8);
        const Workload& workload = service.workload;
        QVERIFY(workload.turns == 12 && workload.turnTokens == 700 && workload.pauseS == 25 &&
                workload.pauseTail == 6 && workload.systemTokens == 1500 &&
                workload.timeoutS == 90);
    }

    void shippedProfilesGiveWayOnce_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* name :
             {"version-1-fitted.rackplan", "version-2.json", "version-2.rackplan",
              "version-3.rackplan", "version-3-events.rackplan", "version-4.rackplan"})
            QTest::newRow(name) << fixture(name);
    }

    void shippedProfilesGiveWayOnce()
    {
        QFETCH(const QString, file);
        const auto old = readProjectFile(file, m_shipped);
        QVERIFY(old && old->profilesGaveWay);
        QVERIFY(old->project.catalog.profiles == m_shipped.profiles);

        const QString path = m_folder.filePath("saved.rackplan");
        QVERIFY(!writeProject(old->project, path));
        QVERIFY(!test::fileBytes(path).contains("matmul_efficiency"));
        const auto saved = readProjectFile(path, m_shipped);
        QVERIFY(saved && !saved->profilesGaveWay && saved->project == old->project);
    }

    void aUsersProfileIsMigratedWhateverItsId()
    {
        const auto read = readProject(fixture("version-4-fitted.json"), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        verifyMigrated(read->catalog);
        QVERIFY(read->catalog.profiles["hopper-trtllm"] == m_shipped.profiles["hopper-trtllm"]);
        QCOMPARE(read->designs.first().services.first().software, "own@my-vllm");

        const QString path = m_folder.filePath("saved.json");
        QVERIFY(!writeProject(*read, path));
        QVERIFY(*readProject(path, m_shipped) == *read);
    }

    void aCopyIsKnownByItsIdAndParameters()
    {
        const auto opened = [&](const QVariantMap& changes, const char* id = "hopper-trtllm") {
            const auto read = readProject(withCopyChanged(changes), m_shipped);
            return read ? read->catalog.profiles.value(id) : SoftwareProfile{};
        };
        SoftwareProfile present = m_shipped.profiles["hopper-trtllm"];
        QVERIFY(opened({{"preferred", false}, {"models_fitted_on", QStringList("withheld")}}) ==
                present);
        present.families.append("x1");
        QVERIFY(opened({{"families", QStringList{"hopper", "x1"}}}) == present);

        QVERIFY(opened({{"id", "mine"}, {"software", "mine"}}, "mine").needsRefit);
        const QJsonObject file = fitted();
        QVariantMap typed = file["catalog"]["profiles"][0]["parameters"].toObject().toVariantMap();
        typed["runtime_gb"] = 4.001;
        QCOMPARE(opened({{"parameters", typed}}).server.value().runtimeGB, 4.001);
    }

    void aFileOfProfilesIsMigratedOnce()
    {
        const QJsonObject file = fitted();
        const auto read =
            readProfiles(written({{"profiles", file["catalog"]["profiles"]}}), m_shipped);
        QVERIFY2(read, qPrintable(read ? "" : errorText(read.error())));
        verifyMigrated(*read);
        QVERIFY(read->profiles["hopper-trtllm"].needsRefit);

        const QString path = m_folder.filePath("present.json");
        QVERIFY(!writeProfiles(m_shipped.profiles.values(), path));
        QVERIFY(*readProfiles(path, m_shipped) == m_shipped);
    }

    void aLessonsProfilesAreMigrated()
    {
        const QJsonObject file = fitted();
        const QJsonObject json{
            {"format", "rackwright-lesson"},
            {"version", 2},
            {"title", "Mine"},
            {"catalog", file["catalog"]},
            {"cases", QJsonArray{QJsonObject{{"id", "a"}, {"design", file["design"]}}}},
            {"steps", QJsonArray{QJsonObject{{"cases", QJsonArray{"a"}}}}}};
        const QString path = m_folder.filePath("lesson.rackplan");
        QVERIFY(!writeProject({{emptyDesign()}, m_shipped, {}, {json}}, path));
        const auto project = readProjectFile(path, m_shipped);
        QVERIFY(project && project->profilesGaveWay);
        QCOMPARE(project->project.lessons.first(), *lesson::readLessonFile(written(json)));
        for (const QJsonObject& each : {json, project->project.lessons.first()}) {
            const auto script = lesson::Script::of(each, m_shipped);
            QVERIFY2(script, qPrintable(script ? "" : script.error()));
            verifyMigrated(script->catalog());
            QVERIFY(script->catalog().profiles["hopper-trtllm"] ==
                    m_shipped.profiles["hopper-trtllm"]);
        }
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "migration_test.moc"
