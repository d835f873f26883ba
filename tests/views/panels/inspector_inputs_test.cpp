#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "tests/support/designs.h"
#include "tests/views/panels/inspector_bench.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QCheckBox>

using namespace rackwright;
using test::InspectorBench;
using Tab = InspectorPanel::Tab;

/// Each input reaches the right member of the design, as one undo step.
class InspectorInputsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void editsEveryInputOfAService()
    {
        InspectorBench bench;
        const Design before = bench.design();
        bench.unfold();
        const QList<std::pair<QString, QString>> choices{
            {"weights", "FP8"},         {"kv", "BF16"},
            {"ttft_percentile", "p99"}, {"tokens_per_s_per_user_percentile", "p90"},
            {"phases", "Decode only"},  {"load_kind", "A request rate"}};
        const QList<std::pair<QString, QString>> entries{
            {"service.name", "Chat"},    {"input_tokens", "4,096"},
            {"output_tokens", "300"},    {"length_spread", "35"},
            {"cache_reuse", "57%"},      {"prefix_set_tokens", "2M"},
            {"ttft_target_s", "750 ms"}, {"tokens_per_s_per_user_target", "12.5"},
            {"request_rate", "2.5"},     {"draft_tokens", "3"},
            {"draft_acceptance", "70"},  {"max_batch_per_rank", "96"},
            {"chunk_tokens", "2048"},    {"redundant_experts", "32"}};
        const QStringList boxes{"microbatch_overlap", "perfect_expert_balance",
                                "balanced_attention", "cuda_graphs", "accelerator_cache"};
        for (const auto& [name, option] : choices)
            bench.choose(name, option);
        for (const auto& [name, typed] : entries)
            bench.enter(name, typed);
        for (const QString& name : boxes)
            bench.click(name);
        bench.choose("load_kind", "A number of users");
        bench.enter("concurrency", "1k");

        const Service expected{
            .id = before.services.first().id,
            .name = "Chat",
            .weights = WeightFormat::Fp8,
            .kv = KvFormat::Bf16,
            .workload = {4096, 300, 0.35, 0.57, 2e6},
            .targets = {0.75, Percentile::P99, 12.5, Percentile::P90},
            .load = {LoadKind::Users, 1000, 2.5},
            .phases = Phases::DecodeOnly,
            .techniques = {3, 0.7, true, 32, true, false, false, 96, 2048, false}};
        QCOMPARE(bench.document.service(), expected);
        QCOMPARE(bench.steps(), choices.size() + entries.size() + boxes.size() + 2);
        QCOMPARE(bench.document.undoStack().undoText(), "Change concurrent users");

        bench.click("techniques.reset");
        QCOMPARE(bench.document.service().techniques, Techniques());
        bench.document.undoStack().setIndex(0);
        QCOMPARE(bench.design(), before);
        QCOMPARE(bench.text("input_tokens"), "8,192");
    }

    void conversationsTakeThePlaceOfTheReuse()
    {
        InspectorBench bench;
        bench.unfold();
        bench.enter("cache_reuse", "50");
        QVERIFY(bench.shown("prefix_set_tokens"));
        QVERIFY(!bench.shown("pause_s") && !bench.shown("conversationReuse"));

        const QList<std::pair<QString, QString>> entries{
            {"input_tokens", "10000"}, {"turns", "5"},      {"turn_tokens", "2000"},
            {"pause_s", "30"},         {"pause_tail", "6"}, {"system_tokens", "1500"},
            {"timeout_s", "45"}};
        for (const auto& [name, typed] : entries)
            bench.enter(name, typed);
        bench.choose("kv", "INT8");
        bench.choose("load_kind", "A number of people");
        bench.enter("concurrency", "2k");
        const Service& service = bench.document.service();
        QVERIFY(service.workload ==
                (Workload{10'000, 1024, 0.2, 0.5, 1e8, 5, 2000, 30, 6, 1500, 45}));
        QVERIFY(service.kv == KvFormat::Int8 && service.load.users == 2000);
        QCOMPARE(bench.document.undoStack().undoText(), "Change people");
        QVERIFY(!bench.shown("cache_reuse") && !bench.shown("prefix_set_tokens"));
        // Of 50,000 tokens in five prompts, all but the system prompt's are new once.
        QCOMPARE(bench.text("promptGrowth"), "6,000 to 14,000 tokens");
        QCOMPARE(bench.text("conversationReuse"), "75%");

        bench.enter("turns", "1");
        QCOMPARE(bench.text("cache_reuse"), "50");
        QCOMPARE(bench.text("load_kind"), "A number of users");
        QVERIFY(!bench.shown("turn_tokens") && bench.shown("timeout_s"));
    }

    void offersEachSoftwareOnceAndSaysWhatAutomaticChose()
    {
        InspectorBench bench;
        Project project = bench.document.project();
        for (const char* id : {"own-a", "own-b"})
            project.catalog.profiles.insert(id, {id, "own", {"Own stack"}});
        bench.document.reset(project);
        bench.settle();
        bench.unfold();
        QCOMPARE(bench.text("weights"), "Automatic (NVFP4)");
        QCOMPARE(bench.text("kv"), "Automatic (FP8)");

        bench.choose("software", "Own stack");
        QCOMPARE(bench.document.service().software, "own");
        const auto& box = bench.get<QComboBox>("software");
        QVERIFY(!box.itemText(box.currentIndex() + 1).startsWith("Own stack"));
        QCOMPARE(box.currentText(), "Own stack (not available for these chips)");
        QVERIFY(box.findText("SGLang") > 0);
        bench.choose("software", "Automatic");
        QCOMPARE(bench.document.service().software, "");
    }

    void targetComesBackAsItWasSwitchedOff()
    {
        InspectorBench bench;
        bench.enter("ttft_target_s", "2");
        bench.click("ttft_target_s.on");
        QCOMPARE(bench.document.service().targets.ttftS, std::nullopt);
        bench.click("ttft_target_s.on");
        QCOMPARE(bench.document.service().targets.ttftS, 2.0);
        bench.enter("tokens_per_s_per_user_target", "");
        QCOMPARE(bench.document.service().targets.tokensPerSPerUser, std::nullopt);
        QVERIFY(!bench.get<QCheckBox>("tokens_per_s_per_user_target.on").isChecked());
    }

    void otherInputsSurviveAChangeOfModelOrHardware()
    {
        InspectorBench bench;
        bench.unfold();
        bench.enter("input_tokens", "150000"); // beyond the context of several of the models
        bench.enter("draft_tokens", "2");
        bench.choose("weights", "NVFP4"); // which the H100 lacks
        bench.choose("pool.both.gb300.parallelism", "Pinned");
        Service typed = bench.document.service();

        for (const ModelSpec& model : shippedCatalog().models) {
            bench.choose("model", model.name.en);
            typed.modelId = model.id;
            if (model.encoder) // a transcript is far shorter than an answer
                typed.workload.outputTokens = 63;
            QCOMPARE(bench.document.service(), typed);
        }
        bench.choose("model", "DeepSeek-R1");
        typed.modelId = "deepseek-r1";
        const Design emptied = removeItems(bench.design(), {bench.block().id})->design;
        bench.document.edit("",
                            addSystem(emptied, shippedCatalog(), "h100-servers", typed.id)->design);
        bench.settle();
        QCOMPARE(bench.document.service(), typed);
        QCOMPARE(bench.text("input_tokens"), "150,000");
        QCOMPARE(bench.text("weights"), "NVFP4");

        // The pin has lost its pool, and can still be taken off.
        QVERIFY(bench.shown("pool.both.gb300.unused"));
        bench.choose("pool.both.gb300.parallelism", "Automatic");
        QVERIFY(bench.document.service().pinned.isEmpty());
        QVERIFY(!bench.shown("pool.both.gb300"));
    }

    void editsThePowerLimitsOfSiteRolesAndRacks()
    {
        InspectorBench bench("vr-cpx-dual-rack");
        const auto enterAll = [&](const QList<std::pair<QString, QString>>& entries) {
            bench.unfold();
            for (const auto& [name, typed] : entries) {
                const int steps = bench.steps();
                bench.enter(name, typed);
                const Design kept = bench.design();
                QVERIFY2(!bench.get(name).toolTip().isEmpty(), qPrintable(name));
                for (const char* bad : {"-1", "many", "1e30"}) {
                    bench.enter(name, bad);
                    QVERIFY2(!bench.text(name + ".error").isEmpty(), qPrintable(name));
                    QTest::keyClick(&bench.get(name), Qt::Key_Escape);
                    QCOMPARE(bench.design(), kept);
                }
                QCOMPARE(bench.steps(), steps + 1);
            }
        };
        bench.panel->setTab(Tab::Site);
        enterAll({{"power_reserve", "5"},
                  {"tray_reservation_kw", "7.55"},
                  {"roleLimit.prefill.cap", "500"},
                  {"roleLimit.decode.share", "60"}});
        QCOMPARE(bench.design().site.reserve, 0.05);
        QCOMPARE(bench.design().site.trayReservationW, 7550.0);
        QVERIFY(bench.design().site.roleLimits == (RoleLimits{{500, {}}, {{}, 0.6}, {}}));
        QVERIFY(!bench.shown("roleLimit.both.cap"));
        QVERIFY(bench.shown("site.trayReservation.unused"));
        bench.choose("power_policy", "Static");
        QVERIFY(!bench.shown("site.trayReservation.unused"));

        bench.document.undoStack().setIndex(0);
        bench.document.select({bench.block().id});
        enterAll({{"rack.feed", "250"}, {"rack.cooling", "120"}, {"rack.spareShelves", "1"}});
        for (const Rack& rack : bench.block().racks)
            QVERIFY(rack.feedW == 250e3 && rack.coolingW == 120e3 && rack.spareShelves == 1);
        bench.document.select({bench.rack().id});
        bench.settle();
        const PowerResult power = bench.document.outcome()->evaluation.power[bench.rack().id];
        QCOMPARE(bench.text("rack.provisioned"), wattsText(power.provisionedW));
        QCOMPARE(bench.text("rack.stranded"), wattsText(std::round(power.strandedW().value())));
        QVERIFY(bench.text("rack.binding").startsWith("Rack cooling (120 kW) "));
        QCOMPARE(bench.text("rack.binding").contains("keeps some trays powered off"),
                 !bench.document.outcome()->evaluation.offTrays.isEmpty());
        bench.enter("rack.cooling", "");
        bench.settle();
        QCOMPARE(bench.text("rack.binding"), "No limit binds.");
    }

    void addsAndRemovesServices()
    {
        InspectorBench bench;
        bench.unfold();
        QVERIFY(!bench.get("service.remove").isEnabled());
        bench.click("service.add");
        bench.enter("input_tokens", "100");
        QCOMPARE(bench.design().services[0].workload.inputTokens, 8192);
        QCOMPARE(bench.design().services[1].workload.inputTokens, 100);
        QVERIFY(bench.shown("pools.none"));
        bench.choose("priority", "Low");
        QVERIFY(bench.design().services[1].priority == Priority::Low);

        bench.choose("service", "1.");
        QCOMPARE(bench.text("input_tokens"), "8,192");
        bench.click("service.remove");
        QCOMPARE(bench.design().services.size(), 1);
        QCOMPARE(bench.text("input_tokens"), "100");

        for (int added = 0; added < ranges::maxServices; ++added)
            bench.click("service.add");
        QCOMPARE(bench.design().services.size(), ranges::maxServices);
        QVERIFY(bench.text("service.commands.error").contains("16"));
    }

    void cardsShowThePoolsOfTheResult()
    {
        InspectorBench bench("vr-nvl144-cpx");
        const QList<PoolResult> pools = bench.document.outcome()->evaluation.services[0].pools;
        QCOMPARE(pools.size(), 2);
        for (const PoolResult& pool : pools) {
            const QString key =
                QString(pool.role == Role::Prefill ? "pool.prefill." : "pool.decode.") +
                pool.acceleratorId;
            QCOMPARE(bench.text(key + ".workers"),
                     countText(pool.workers) + " × " + layoutName(pool.layout));
            QCOMPARE(bench.text(key + ".kvRoom"), bytesText(pool.kvRoomBytesPerRank));
            QCOMPARE(bench.text(key + ".utilisation"), percentText(pool.utilisation));
            QCOMPARE(bench.shown(key + ".batch") != nullptr, pool.role == Role::Decode);
            QCOMPARE(bench.shown(key + ".scaleOut") != nullptr, pool.spansScaleOut);
        }
    }

    void expertDegreeFollowsTheOthers()
    {
        InspectorBench bench;
        const QString key = "pool.both.gb300";
        Design design = bench.design();
        design.services[0].pinned = {{Role::Both, "gb300", {1, 1, 1, 8, 8}}};
        bench.document.edit("Pin", design);
        bench.settle();
        bench.enter(key + ".dp", "12");
        QCOMPARE(bench.document.service().pinned[0].layout, Layout({1, 1, 1, 12, 12}));
        bench.enter(key + ".ep", "4");
        bench.enter(key + ".dp", "16");
        QCOMPARE(bench.document.service().pinned[0].layout, Layout({1, 1, 1, 16, 4}));
        bench.enter(key + ".dp", "6");
        QCOMPARE(bench.document.service().pinned[0].layout, Layout({1, 1, 1, 6, 2}));
    }

    void workerLimitOutlastsAChangeOfDegree()
    {
        InspectorBench bench;
        const QString key = "pool.both.gb300";
        QVERIFY(!bench.shown(key + ".workerLimit"));
        bench.choose(key + ".parallelism", "Pinned");
        bench.enter(key + ".workerLimit", "2");
        for (const auto& [degree, typed] : {std::pair{".tp", "1"}, {".pp", "1"}, {".dp", "8"}})
            bench.enter(key + degree, typed);
        bench.settle();
        QCOMPARE(bench.document.service().pinned[0].workers, 2);
        QCOMPARE(bench.document.outcome()->evaluation.services[0].pools[0].stranded, 72 - 16);
        bench.enter(key + ".workerLimit", "");
        bench.settle();
        QCOMPARE(bench.document.outcome()->evaluation.services[0].pools[0].workers, 9);
    }

    void everyTechniqueMovesTheResult()
    {
        InspectorBench bench;
        Design design = test::exampleDesign("gb300-nvl72");
        Service& service = design.services.first();
        service.pinned = {{Role::Prefill, "gb300", {.data = 8, .expert = 8}},
                          {Role::Decode, "gb300", {.data = 16, .expert = 16}}};
        service.workload.inputTokens = 2048;
        bench.document.edit("Pin", design);
        bench.unfold();
        const auto figures = [&] {
            bench.settle();
            const OperatingPoint point = bench.document.outcome()->evaluation.total.value();
            return std::tuple(point.outputTokensPerS, point.ttftS, point.tokensPerSPerUser);
        };
        const auto usual = figures();
        const SoftwareProfile profile = bench.document.catalog().profiles.value(
            bench.document.outcome()->evaluation.services[0].pools[0].profileId);
        QVERIFY(bench.text("software.fit").contains("as of " + profile.date + ": fitted to"));
        QVERIFY(bench.text("software.fit").contains("DeepSeek-R1"));

        const QList<std::pair<QString, QString>> edits{{"software", "SGLang"},
                                                       {"kv", "BF16"},
                                                       {"draft_tokens", "0"},
                                                       {"draft_acceptance", "50"},
                                                       {"max_batch_per_rank", "8"},
                                                       {"chunk_tokens", "512"},
                                                       {"redundant_experts", "32"},
                                                       {"microbatch_overlap", ""},
                                                       {"perfect_expert_balance", ""},
                                                       {"balanced_attention", ""},
                                                       {"cuda_graphs", ""}};
        for (const auto& [key, value] : edits) {
            if (value.isEmpty())
                bench.click(key);
            else if (bench.shown<QComboBox>(key))
                bench.choose(key, value);
            else
                bench.enter(key, value);
            QVERIFY2(figures() != usual, qPrintable(key));
            bench.document.undoStack().undo();
            QVERIFY(figures() == usual);
        }
    }

    void pinnedLayoutThatCannotRunStaysEditable()
    {
        InspectorBench bench;
        const QString key = "pool.both.gb300";
        const Layout chosen = bench.document.outcome()->evaluation.services[0].pools[0].layout;
        bench.choose(key + ".parallelism", "Pinned");
        QCOMPARE(bench.document.service().pinned,
                 QList({PinnedLayout{Role::Both, "gb300", chosen}}));

        for (const auto& [degree, typed] : {std::pair{".ep", "1"},
                                            {".dp", "3"},
                                            {".tp", "4"},
                                            {".pp", "5"},
                                            {".sp", "2"},
                                            {".ep", "8"}})
            bench.enter(key + degree, typed);
        QCOMPARE(bench.document.service().pinned[0].layout, Layout({4, 5, 2, 3, 8}));
        bench.settle();
        QVERIFY(!bench.document.outcome()->evaluation.runs()); // 120 ranks, of 72
        QVERIFY(bench.get(key + ".ep").hasFocus());
        QVERIFY(bench.shown(key + ".problem"));
        QCOMPARE(bench.text(key + ".utilisation"), "—");

        bench.enter(key + ".ep", "7");
        QVERIFY(bench.text(key + ".ep.error").contains("7 does not divide 24"));
        bench.enter(key + ".tp", "1024");
        QVERIFY(bench.text(key + ".tp.error").contains("30,720 ranks"));
        QCOMPARE(bench.document.service().pinned[0].layout, Layout({4, 5, 2, 3, 8}));

        bench.choose(key + ".parallelism", "Automatic");
        bench.settle();
        QVERIFY(bench.document.outcome()->evaluation.runs());
    }

    void showsAndEditsMixedTrays()
    {
        InspectorBench bench;
        const QList<Id> trays = test::computeTrays(bench.design()).first(2);
        const auto tray = [&](int index) { return *locate(bench.design(), trays[index]).tray; };
        bench.document.edit("", addService(bench.design(), bench.document.service().id)->design);
        const Id first = bench.design().services[0].id;
        const Id second = bench.design().services[1].id;

        bench.document.select({trays[0]});
        bench.choose("role.gb300", "Decode");
        bench.choose("role.gb300.service", "2.");
        bench.enter("tray.powerLimit", "5");
        bench.click("cache");
        QCOMPARE(tray(0).roles[0], Assignment({Role::Decode, second}));
        QCOMPARE(tray(0).powerLimitW, 5000.0);
        QVERIFY(tray(0).cache && !tray(1).cache);

        bench.document.select(trays);
        QCOMPARE(bench.get<QComboBox>("role.gb300").currentIndex(), -1);
        QCOMPARE(bench.get<QComboBox>("role.gb300.service").currentIndex(), -1);
        QCOMPARE(bench.get<QCheckBox>("cache").checkState(), Qt::PartiallyChecked);
        QCOMPARE(bench.text("tray.powerLimit"), "");
        QCOMPARE(bench.get<QLineEdit>("tray.powerLimit").placeholderText(), "Mixed");

        const int before = bench.steps();
        bench.choose("role.gb300", "Prefill");
        bench.enter("tray.powerLimit", "5");
        bench.click("cache");
        QCOMPARE(bench.steps(), before + 3);
        QCOMPARE(tray(0).roles[0], Assignment({Role::Prefill, second}));
        QCOMPARE(tray(1).roles[0], Assignment({Role::Prefill, first}));
        QCOMPARE(tray(1).powerLimitW, 5000.0);
        QVERIFY(tray(0).cache && tray(1).cache);
    }

    void eachKindOfAcceleratorHasItsOwnRole()
    {
        InspectorBench bench("vr-nvl144-cpx");
        const Id tray = test::computeTrays(bench.design()).first();
        bench.document.select({tray});
        QCOMPARE(bench.text("selection.title.badge"), "Projected");
        QCOMPARE(bench.text("role.rubin-cpx"), "Prefill");
        bench.choose("role.rubin-cpx", "Spare");
        const QList<Assignment> roles = locate(bench.design(), tray).tray->roles;
        QVERIFY(roles.contains(Assignment()));
        QVERIFY(roles.contains(Assignment{Role::Decode, bench.document.service().id}));
    }

    void editsARackAndItsBlock()
    {
        InspectorBench bench;
        bench.document.select({bench.rack().id});
        bench.enter("rack.name", "<b>A</b> & %1");
        bench.enter("rack.powerLimit", "90");
        bench.enter("block.name", "Pod");
        bench.enter("block.copies", "3");
        bench.settle();
        QCOMPARE(bench.text("selection.title"), "<b>A</b> & %1");
        QCOMPARE(bench.get<QLabel>("selection.title").textFormat(), Qt::PlainText);
        QCOMPARE(bench.rack().powerLimitW, 90'000.0);
        const PowerResult power = bench.document.outcome()->evaluation.power[bench.rack().id];
        QCOMPARE(bench.text("rack.drawn"), wattsText(*power.drawnW));
        QCOMPARE(bench.text("rack.supply"), wattsText(*power.supplyW));
        const qsizetype off = bench.document.outcome()->evaluation.offTrays.size();
        QCOMPARE(bench.text("domain.accelerators"), QString::number(72 - 4 * off));

        bench.click("block.split");
        QCOMPARE(bench.block().name, "Pod");
        QCOMPARE(bench.block().copies, 2);
        QCOMPARE(bench.text("block.copies"), "1");

        bench.enter("rack.powerLimit", "1");
        bench.enter("rack.powerLimit", "");
        QCOMPARE(bench.design().site.groups[0].blocks[1].racks[0].powerLimitW, std::nullopt);
    }

    void separatesAndJoinsDomains()
    {
        InspectorBench bench("cloudmatrix384");
        bench.document.select({bench.rack().id});
        QCOMPARE(bench.text("domain.racks"), "16");
        bench.click("domain.split");
        QCOMPARE(bench.text("domain.racks"), "1");
        bench.click("domain.join");
        QCOMPARE(bench.design().network.domains.size(), 1);
        QCOMPARE(bench.design().network.domains[0].racks.size(), 16);
    }

    void editsEveryInputOfTheSite()
    {
        InspectorBench bench;
        Design expected = bench.design();
        bench.panel->setTab(Tab::Site);
        bench.unfold();

        bench.type("design.notes", "First");
        QTest::keyClick(&bench.get("design.notes"), Qt::Key_Return);
        QTest::keyClicks(&bench.get("design.notes"), "second");
        for (const auto& [name, typed] : {std::pair{"design.name", "Hall 2"},
                                          {"site.powerLimit", "1.5 MW"},
                                          {"accelerator_cap_w", "1,100"},
                                          {"pue", "1.35"},
                                          {"group1.name", "Row A"},
                                          {"group1.powerLimit", "264.4"}})
            bench.enter(name, typed);
        bench.choose("power_policy", "Static");
        bench.panel->setTab(Tab::Hall);
        const auto isAssumed = [&] {
            return bench.get("latency_us").accessibleName().contains("assumed");
        };
        QVERIFY(isAssumed());
        for (const auto& [name, typed] : {std::pair{"nic_gbit_per_s", "400"},
                                          {"oversubscription", "2"},
                                          {"latency_us", "6"},
                                          {"watts_per_port", "55"}})
            bench.enter(name, typed);

        expected.name = "Hall 2";
        expected.notes = "First\nsecond";
        expected.site = {expected.site.id,    1.5e6, PowerPolicy::Static, 1100, 1.35,
                         expected.site.groups};
        expected.site.groups[0].name = "Row A";
        expected.site.groups[0].powerLimitW = 264'400;
        expected.network.fabric = {400, 2, 6, 55};
        QCOMPARE(bench.design(), expected);
        QCOMPARE(bench.steps(), 12);
        QVERIFY(!isAssumed());
    }

    void unknownPowerIsNotShownAsZero()
    {
        InspectorBench bench;
        bench.panel->setTab(Tab::Site);
        const PowerSplit split = bench.document.outcome()->evaluation.powerSplit;
        QVERIFY(bench.text("split.hosts").startsWith(wattsText(split.hostsW)));
        bench.enter("site.powerLimit", "0.5");
        bench.settle();
        QCOMPARE(bench.text("split.hosts"), "—");
        QCOMPARE(bench.text("site.drawn"), "—");
    }

    void removingAPowerGroupKeepsItsRacks()
    {
        InspectorBench bench;
        const Block block = bench.block();
        bench.panel->setTab(Tab::Site);
        bench.unfold();
        bench.click("groups.add");
        bench.document.select({block.id});
        bench.choose("block.group", "Power group 2");
        QCOMPARE(bench.design().site.groups[1].blocks, QList{block});

        bench.panel->setTab(Tab::Site);
        bench.click("group2.remove");
        QCOMPARE(bench.design().site.groups.size(), 1);
        QCOMPARE(bench.block(), block);
        QCOMPARE(bench.steps(), 3);
    }

    void overwritesAndRestoresAFigure()
    {
        InspectorBench bench;
        bench.document.select({test::computeTrays(bench.design()).first()});
        bench.unfold();
        const QString key = "figures.accelerator1.tdp_w";
        const Figure shipped = shippedCatalog().accelerator("gb300").tdpW;
        QCOMPARE(bench.text(key + ".evidence.badge"), gradeName(shipped.grade));
        QVERIFY(
            bench.text(key + ".evidence")
                .contains(shippedCatalog().sources[shipped.sourceId].citation.en.toHtmlEscaped()));
        QVERIFY(bench.get<QLineEdit>("figures.tray1.height_u").isReadOnly());

        bench.enter(key, "10"); // under the chip's lowest cap
        QVERIFY(bench.text(key + ".error").contains("out of range"));
        bench.enter(key, "1200");
        QCOMPARE(bench.document.catalog().accelerator("gb300").tdpW, Figure({1200, Grade::User}));
        QCOMPARE(bench.text(key + ".evidence.badge"), "Your figure");

        bench.click(key + ".restore");
        QCOMPARE(bench.document.catalog(), shippedCatalog());
        bench.document.undoStack().undo();
        QCOMPARE(bench.text(key), "1,200");
        bench.enter(key, QString::number(shipped.value));
        QCOMPARE(bench.document.catalog(), shippedCatalog());
    }
};

QTEST_MAIN(InspectorInputsTest)
#include "inspector_inputs_test.moc"
