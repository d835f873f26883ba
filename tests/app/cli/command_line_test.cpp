#include "core/catalog/catalog_json.h"
#include "core/engine/evaluate.h"
#include "core/storage/project_file.h"
#include "core/validation/examples.h"
#include "tests/support/commands.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace rackwright;

class CommandLineTest : public QObject {
    Q_OBJECT

    using Run = test::CommandRun;

    const Catalog m_catalog = shippedCatalog();
    QTemporaryDir m_folder;

    Run run(const QString& line) const { return test::runIn(m_folder.path(), line); }

private slots:
    void listsTheExamples()
    {
        const Run listed = run("examples");
        QCOMPARE(listed.status, 0);
        QString expected = "gb200-nvl72\ngb300-nvl72\nvr-nvl144\nvr-nvl144-cpx\nvr-cpx-dual-rack\n"
                           "cloudmatrix384\nmaxlps-static\nmaxlps-dynamic\n";
        for (const QJsonValue& each : run("published --json").json()["deployments"].toArray())
            expected += each["id"].toString() + '\n';
        QVERIFY(expected.contains("\ncm-decode\n"));
        QCOMPARE(listed.out, expected + "hall-5mw\ncloudmatrix-or-h20\n");
    }

    void publishedPredictionsAreThoseOfTheExamples()
    {
        const QJsonValue first = run("published --json").json()["deployments"][0];
        QCOMPARE(first["id"].toString(), "cm-prefill");
        QCOMPARE(first["published"].toDouble(), 5655);
        const QJsonValue opened = run("evaluate example:cm-prefill --json").json();
        const double perNpu = opened["input_tokens_per_s"].toDouble() / 16;
        COMPARE_NEAR(first["predicted"].toDouble(), perNpu, 1e-9);
        COMPARE_NEAR(1 + first["error"].toDouble(), perNpu / 5655, 1e-9);

        const Run text = run("published");
        QCOMPARE(text.status, 0);
        for (const char* part : {"6,688 (projection)", "Not fitted", "×1.06–1.49", "GB300 over"})
            QVERIFY2(text.out.contains(part), part);
    }

    void jsonHoldsTheEnginesResult()
    {
        for (const Example& example : examples(m_catalog)) {
            const Run result = run("evaluate --json example:" + example.id);
            QVERIFY2(result.status == 0 && result.err.isEmpty(), qPrintable(example.id));
            const Evaluation evaluation = evaluate(example.design, m_catalog);
            for (const auto& [json, point] :
                 {std::pair(result.json(), *evaluation.total),
                  {result.json()["services"][0], *evaluation.services.first().point}}) {
                QCOMPARE(json["accelerators"].toDouble(), point.accelerators);
                QCOMPARE(json["concurrency"].toDouble(), point.concurrency);
                QCOMPARE(json["ttft_s"].toDouble(), *point.ttftS);
                QCOMPARE(json["tokens_per_s_per_user"].toDouble(), *point.tokensPerSPerUser);
                QCOMPARE(json["output_tokens_per_s"].toDouble(), point.outputTokensPerS);
                QCOMPARE(json["power_w"].toDouble(), point.drawnW);
                COMPARE_NEAR(json["output_tokens_per_s_per_w"].toDouble(),
                             point.outputTokensPerS / point.drawnW, 1e-9);
                QCOMPARE(json["meets_targets"], QJsonValue(true));
                for (const char* key :
                     {"bottleneck", "bottleneck_text", "confidence", "power_confidence"})
                    QVERIFY2(!json[key].toString().isEmpty(), key);
            }
        }
    }

    void aDesignThatCannotRunHasProblemsAndNoFigures()
    {
        const QString line = "evaluate example:gb200-nvl72 --set power_budget_kw=1";
        const Run result = run(line + " --json");
        QCOMPARE(result.status, 1);
        const QJsonValue json = result.json();
        const QJsonValue running = run("evaluate example:gb200-nvl72 --json").json();
        QCOMPARE(json.toObject().keys(), running.toObject().keys());
        QCOMPARE(json["services"][0].toObject().keys(), running["services"][0].toObject().keys());
        for (const char* key :
             {"ttft_s", "power_w", "output_tokens_per_s", "bottleneck", "confidence"})
            QVERIFY2(json[key].isNull() && json["services"][0][key].isNull(), key);
        QCOMPARE(json["meets_targets"], QJsonValue(false));
        QCOMPARE(json["problems"][0]["code"].toString(), "budget_too_low");
        QCOMPARE(json["problems"][0]["severity"].toString(), "error");

        const Run text = run(line);
        QCOMPARE(text.status, 1);
        QVERIFY(text.out.contains(json["problems"][0]["message"].toString()));
        QVERIFY(!text.out.contains("Throughput"));
    }

    void textGivesRangesAndExplains()
    {
        const QString text = run("evaluate example:gb300-nvl72 --set concurrency=7969").out;
        for (const char* words : {" 7,969 (", "(median); 80% range ", "Decode step", "FLOP/byte",
                                  "Memory per rank", "Queue"})
            QVERIFY2(text.contains(words), words);
        QVERIFY(!text.contains("unknown"));
    }

    void textShowsTheInputsBesideTheResult()
    {
        const QString line =
            "evaluate example:vr-nvl144-cpx --set input_tokens=12345 --set power_budget_kw=250.5";
        const QString english = run(line).out;
        for (const char* words : {"DeepSeek-R1", "12,345 tokens in", "250.5 kW", "144 × Rubin CPX",
                                  "output tokens/s per drawn IT watt", "Projected"})
            QVERIFY2(english.contains(words), words);
        QVERIFY(run(line + " --lang zh_CN").out.contains("首 Token 时延"));
    }

    void everySettingReachesTheDesign()
    {
        QCOMPARE(
            run("convert example:gb300-nvl72 -o @/set.json --set model=qwen3-235b --set "
                "input_tokens=1e3 --set output_tokens=77 --set concurrency=9 --set concurrency=12 "
                "--set ttft_target_s=none --set tokens_per_s_per_user_target=33.5 --set "
                "cache_reuse=0.25 --set power_budget_kw=264.4 --set power_policy=static --set "
                "accelerator_cap_w=900 --set copies=3")
                .status,
            0);
        QCOMPARE(run("convert @/set.json -o @/set.rackplan --set copies=2 --set request_rate=1.5")
                     .status,
                 0);
        const Design design =
            readProject(m_folder.filePath("set.rackplan"), m_catalog)->designs.at(0);
        const Service& service = design.services.first();
        QCOMPARE(service.modelId, "qwen3-235b");
        QVERIFY(service.workload == (Workload{1000, 77, 0.2, 0.25}));
        QVERIFY(service.load == (Load{LoadKind::RequestRate, 12, 1.5}));
        QVERIFY(!service.targets.ttftS && service.targets.tokensPerSPerUser == 33.5);
        QCOMPARE(*design.site.powerLimitW, 264'400.0);
        QVERIFY(design.site.policy == PowerPolicy::Static && design.site.acceleratorCapW == 900);
        QCOMPARE(design.site.groups[0].blocks[0].copies, 6);
    }

    void powerAndCostSettingsReachTheDesign()
    {
        const Run converted = run(
            "convert example:vr-cpx-dual-rack -o @/more.json --set hourly_price.r200=30 --set "
            "hourly_price=9 --set currency=CNY --set cny_per_usd=6.8 --set utilisation=0.7 --set "
            "cost_basis=purchase --set lifetime_years=4 --set electricity_per_kwh=0.6 --set "
            "purchase_price.rubin-cpx=1e5 --set power_reserve=0.1 --set pue=1.4 --set "
            "tray_reservation_kw=7.5 --set rack_budget_kw=150 --set rack_feed_kw=160 --set "
            "rack_cooling_kw=170 --set prefill_cap_w=700 --set decode_power_share=0.4 --set "
            "both_cap_w=900");
        QCOMPARE(converted.status, 0);
        QVERIFY(converted.err.contains("applies only when the cost basis is hourly"));
        const Design design = readProject(m_folder.filePath("more.json"), m_catalog)->designs.at(0);
        const auto yuan = [](double amount) { return Money{amount, Currency::Cny}; };
        QVERIFY(design.economics ==
                (Economics{CostBasis::Purchase,
                           Currency::Cny,
                           6.8,
                           0.7,
                           4,
                           yuan(0.6),
                           {{"rubin-cpx", yuan(1e5), yuan(9)}, {"r200", std::nullopt, yuan(30)}}}));
        const Site& site = design.site;
        QVERIFY(site.reserve == 0.1 && site.pue == 1.4 && site.trayReservationW == 7500);
        QVERIFY(site.roleLimits == (RoleLimits{{700}, {std::nullopt, 0.4}, {900}}));
        for (const Rack& rack : site.groups[0].blocks[0].racks)
            QVERIFY(rack.powerLimitW == 150'000 && rack.feedW == 160'000 &&
                    rack.coolingW == 170'000);
    }

    void reportsCostWithNullForUnknown()
    {
        const QJsonValue json =
            run("evaluate example:gb300-nvl72 --set utilisation=0.5 --json").json();
        for (const QJsonValue& cost : {json["cost"], json["services"][0]["cost"]}) {
            COMPARE_NEAR(cost["per_hour"].toDouble(), 72 * 2.31, 1e-9);
            COMPARE_NEAR(cost["per_million_output_tokens"].toDouble(),
                         72 * 2.31 / (json["output_tokens_per_s"].toDouble() * 1800) * 1e6, 1e-9);
            QVERIFY(cost["electricity_per_hour"].isNull());
        }
        QVERIFY(run("evaluate example:gb300-nvl72").out.contains("$166.32"));

        const QString unpriced = test::writeFile(m_folder.filePath("unpriced.json"),
                                                 R"({"catalog": {"prices": [{"id": "r200"}]},
            "design": {"systems": [{"system": "vr-nvl144"}]}})");
        const QJsonValue cost = run("evaluate --json " + unpriced).json()["cost"];
        QVERIFY(cost["per_hour"].isNull() && cost["per_million_output_tokens"].isNull());
        QCOMPARE(cost["missing_prices"].toArray(), QJsonArray{"r200"});
        QVERIFY(cost["it_joules_per_million_output_tokens"].toDouble() > 0);
    }

    void reportsPowerByLevelAndWhatBinds()
    {
        const QString line = "evaluate example:gb300-nvl72 --set copies=2 --set rack_cooling_kw=70";
        const QJsonValue json = run(line + " --json").json();
        const double drawnW = json["power_w"].toDouble();
        const QJsonValue rack = json["power_tree"]["groups"][0]["racks"][0];
        QVERIFY(rack["limit_w"] == 70'000 && rack["limit_kind"] == "cooling" &&
                rack["binding"] == true);
        COMPARE_NEAR(rack["drawn_w"].toDouble() + rack["stranded_w"].toDouble(), 70'000, 1e-6);
        COMPARE_NEAR(2 * rack["drawn_w"].toDouble() + json["power_split_w"]["fabric"].toDouble(),
                     drawnW, 1e-9);
        COMPARE_NEAR(json["cooling_power_w"].toDouble(), 0.2 * drawnW, 1e-9);
        QCOMPARE(json["power_split_w"].toObject().keys(),
                 QStringList({"accelerators", "fabric", "hosts", "switches"}));
        QVERIFY(json["power_tree"]["limit_w"].isNull());
        QCOMPARE(json["binding_limits"][0]["items"][0], rack["id"]);
        QCOMPARE(json["role_power"][0]["role"].toString(), "prefill");
        QCOMPARE(json["services"][0]["priority"].toString(), "normal");
        QVERIFY(run(line).out.contains("70.0 kW (cooling), binding"));
    }

    void settingsApplyToAllServices()
    {
        test::writeFile(m_folder.filePath("two.json"),
                        R"({"design": {"services": [{"id": 1}, {"id": 2, "model": "llama-3.1-8b"}],
            "systems": [{"system": "gb200-nvl72"}, {"system": "h100-servers", "service": 2}]}})");
        const QJsonValue json = run("evaluate @/two.json --set concurrency=40 --json").json();
        QCOMPARE(json["accelerators"].toInt(), 104);
        COMPARE_NEAR(json["services"][1]["concurrency"].toDouble(), 40, 1e-6);
        COMPARE_NEAR(json["concurrency"].toDouble(), 80, 1e-6);
        QVERIFY(run("evaluate @/two.json").out.contains("Results (Llama 3.1 8B)"));
    }

    void convertingChangesNoResult()
    {
        QCOMPARE(run("convert example:vr-cpx-dual-rack -o @/a.rackplan").status, 0);
        QCOMPARE(run("convert @/a.rackplan --output=@/a.json").status, 0);
        QCOMPARE(run("evaluate @/a.json --json").out,
                 run("evaluate example:vr-cpx-dual-rack --json").out);
    }

    void choosesADesignOfAProject()
    {
        Project project{{}, m_catalog};
        for (const int example : {0, 5, 5})
            project.designs.append(examples(m_catalog).at(example).design);
        const QString path = m_folder.filePath("p.rackplan");
        QCOMPARE(writeProject(project, path), std::nullopt);
        const auto chosen = [&](const QString& option) {
            return run("evaluate @/p.rackplan --json " + option).json()["design"].toString();
        };
        QCOMPARE(chosen(""), "GB200 NVL72");
        QCOMPARE(chosen("--design \"GB200 NVL72\""), "GB200 NVL72");
        QCOMPARE(chosen("--design 3"), "CloudMatrix384");
        QVERIFY(
            run("evaluate @/p.rackplan --design CloudMatrix384").err.contains("Several designs"));

        QVERIFY(
            run("convert @/p.rackplan -o @/first.json").err.contains("The first design was saved"));
        QCOMPARE(run("convert @/p.rackplan -o @/./p.rackplan").status, 2);
        QCOMPARE(readProject(path, m_catalog)->designs.size(), 3);
    }

    void refusesWithOneMessage_data()
    {
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& line, const QString& words) {
            QTest::newRow(qPrintable(line)) << words;
        };
        row("evalute example:gb200-nvl72",
            "examples, evaluate, optimize, sweep, compare, study, report, "
            "power, simulate, cache, hall, deploy, convert");
        row("--json", "Name a command");
        row("evaluate", "Usage: rackwright evaluate DESIGN");
        row("examples more", "\"more\"");
        row("examples --json", "--json is not an option");
        row("examples --colour", "colour");
        row("examples --lang fr", "en or zh_CN");
        row("examples --lang", "--lang");
        row("evaluate example:nvl9", "cloudmatrix384");
        row("evaluate gb200-nvl72", "example:gb200-nvl72");
        row("evaluate @/none.rackplan", "no such file");
        row("evaluate example:gb200-nvl72 --design x", "1 \"GB200 NVL72\"");
        row("convert example:gb200-nvl72", "-o FILE");
        row("convert example:gb200-nvl72 -o @/a.csv", ".rackplan or .json");
        row("convert example:gb200-nvl72 -o @/b.json -o @/c.json", "more than once");
        const QString set = "evaluate example:gb200-nvl72 --json --set ";
        row(set + "users=4", "concurrency");
        row(set + "concurrency", "KEY=VALUE");
        row(set + "concurrency=0", "out of range");
        row(set + "concurrency=2.5", "whole");
        row(set + "concurrency=none", "not a number");
        row(set + "input_tokens=8,192", "not a number");
        row(set + "cache_reuse=nan", "not a number");
        row(set + "cache_reuse=50", "0 to 1");
        row(set + "copies=100001", "1 to 100000");
        row(set + "power_policy=fixed", "dynamic, static");
        row(set + "model=gpt-9", "kimi-k2.5");
        row(set + "model=config.json", "no such file");
        row(set + "concurrency=4 --set request_rate=1", "only one");
        row(set + "currency=eur", "usd, cny");
        row(set + "cost_basis=rent", "hourly, purchase");
        row(set + "hourly_price.gb400=2", "gb300");
        row(set + "utilisation=70", "0.01 to 1");
        for (const char* key :
             {"power_budget_kw", "power_reserve", "pue", "tray_reservation_kw", "rack_budget_kw",
              "rack_feed_kw", "rack_cooling_kw", "prefill_cap_w", "decode_power_share",
              "cny_per_usd", "utilisation", "lifetime_years", "electricity_per_kwh",
              "purchase_price", "hourly_price", "hourly_price.gb200"}) {
            for (const char* value : {"=-1", "=1e12"})
                row(set + key + value, "out of range");
            for (const char* value : {"=nan", "=inf", "=1e999", "=abc"})
                row(set + key + value, "not a number");
        }
    }

    void refusesWithOneMessage()
    {
        QFETCH(const QString, words);
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(words) && result.err.count('\n') == 1, qPrintable(result.err));
    }

    void helps()
    {
        QVERIFY(run("--version").out.startsWith("Rackwright "));
        const Run help = run("--help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("rackwright convert") && help.out.contains("power_budget_kw"));
        QVERIFY(!run("evaluate --help").out.contains("--output"));
        QVERIFY(run("--lang zh_CN -h").out.contains("用法"));
    }

    void tellsCommandsFromTheWindow()
    {
        for (const char* line : {"examples", "evalute", "predict runs.csv", "--lang zh_CN examples",
                                 "--lang fr", "-h", "--version", "--nonsense"})
            QVERIFY2(isCommand(QProcess::splitCommand(QString(line))), line);
        for (const char* line : {"", "hall.rackplan", "plans/hall", "--lang zh_CN",
                                 "--lang=en a.json", "-platform offscreen"})
            QVERIFY2(!isCommand(QProcess::splitCommand(QString(line))), line);
    }

    void theProgramNeedsNoDisplayAndFollowsTheLocale()
    {
        QProcess program;
        program.setEnvironment({"LANG=zh_CN.UTF-8"});
        program.start(qEnvironmentVariable("RACKWRIGHT_PROGRAM"),
                      {"evaluate", "example:gb200-nvl72", "--set", "power_budget_kw=1"});
        QVERIFY(program.waitForFinished(120'000));
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(QString::fromUtf8(program.readAllStandardOutput()).contains("无法运行"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
