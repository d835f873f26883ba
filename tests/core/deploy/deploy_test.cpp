#include "core/calibration/plan_check.h"
#include "core/calibration/results/result_file.h"
#include "core/calibration/results/server.h"
#include "core/calibration/run_design.h"
#include "core/calibration/run_model.h"
#include "core/deploy/files/folder.h"
#include "core/deploy/files/saving.h"
#include "core/deploy/processes.h"
#include "core/validation/examples.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/samples.h"
#include "tests/support/seeded_designs.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

#include <yaml-cpp/yaml.h>

using namespace rackwright;
using namespace rackwright::deploy;
using namespace rackwright::test;

namespace {

/// By flag, or by the path of keys in a configuration or in a flag's JSON. A switch has "".
using Options = QMap<QString, QString>;

void flatten(const YAML::Node& node, const QString& path, Options& options)
{
    if (!node.IsMap())
        options[path] = QString::fromStdString(node.as<std::string>());
    else
        for (const auto& each : node)
            flatten(each.second,
                    (path.isEmpty() ? "" : path + '.') +
                        QString::fromStdString(each.first.as<std::string>()),
                    options);
}

Options optionsIn(const QStringList& words)
{
    Options options;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString next = words.value(index + 1);
        if (words[index].startsWith("--") && next.startsWith('{'))
            flatten(YAML::Load(next.toStdString()), words[index], options);
        else if (words[index].startsWith("--"))
            options[words[index]] = next.startsWith("--") ? QString() : next;
    }
    return options;
}

QString textOf(const Folder& folder, const QString& name)
{
    const auto found = std::ranges::find(folder.files, name, &File::name);
    return found == folder.files.end() ? QString() : found->text;
}

Options configOf(const Folder& folder, const PlannedPool& pool)
{
    std::string text = textOf(folder, pool.name + ".yaml").toStdString();
    if (const QString map = textOf(folder, "engine.yaml"); !map.isEmpty())
        text = YAML::Load(map.toStdString())["data"][(pool.name + ".yaml").toStdString()]
                   .as<std::string>();
    Options options;
    if (!text.empty())
        flatten(YAML::Load(text), {}, options);
    return options;
}

/// As each server's own manual reads its options.
Layout layoutIn(const Options& options, const QString& engine)
{
    const auto degree = [&](const char* name) { return options.value(name, "1").toInt(); };
    if (engine == "trtllm") {
        const bool isData = options.value("enable_attention_dp") == "true";
        const int ranks = degree("tensor_parallel_size");
        return {isData ? 1 : ranks, degree("pipeline_parallel_size"),
                degree("context_parallel_size"), isData ? ranks : 1,
                degree("moe_expert_parallel_size")};
    }
    if (engine == "sglang") {
        const int data = options.contains("--enable-dp-attention") ? degree("--dp-size") : 1;
        return {degree("--tp-size") / data / degree("--attn-cp-size"), degree("--pp-size"),
                degree("--attn-cp-size"), data, degree("--ep-size")};
    }
    Layout layout{degree("--tensor-parallel-size"), degree("--pipeline-parallel-size"),
                  degree("--prefill-context-parallel-size"), degree("--data-parallel-size")};
    layout.expert = options.contains("--enable-expert-parallel") ? layout.stageRanks() : 1;
    return layout;
}

QString listsFolder()
{
    return samplesFolder() + "/../launch/";
}

/// The options that some of the servers' lists give.
class OptionList {
public:
    explicit OptionList(const QStringList& lists)
    {
        for (const QString& list : lists) {
            const QStringList lines =
                QString(fileBytes(listsFolder() + list + ".tsv")).split('\n', Qt::SkipEmptyParts);
            for (const QString& line : lines.mid(2)) {
                const QStringList cells = line.split('\t');
                for (const QString& name :
                     (cells[0].section(' ', -1) + ',' + cells[1]).split(',', Qt::SkipEmptyParts))
                    m_entries.insert(name,
                                     {cells[2], cells.value(4).split('|', Qt::SkipEmptyParts)});
            }
        }
    }

    bool allows(const QString& name, const QString& value) const
    {
        return std::ranges::any_of(
            m_entries.values(name), [&](const std::pair<QString, QStringList>& entry) {
                const auto& [type, choices] = entry;
                bool isNumber = false;
                if (type == "switch" || type == "bool" || type == "deprecated")
                    return type != "deprecated" &&
                           (value.isEmpty() || value == "true" || value == "false");
                if (!choices.isEmpty())
                    return choices.contains(value);
                if (type.contains("int"))
                    return value.toLongLong(&isNumber) >= 0 && isNumber;
                return type.contains("float") ? value.toDouble() > 0 : !value.isEmpty();
            });
    }

private:
    QMultiHash<QString, std::pair<QString, QStringList>> m_entries;
};

/// Its exit code, and all that it printed.
std::pair<int, QString> ran(const QString& program, const QStringList& arguments,
                            const QString& stubs = {})
{
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    if (!stubs.isEmpty())
        environment.insert("PATH", stubs + ':' + environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(300'000);
    return {ended ? process.exitCode() : -1, process.readAll()};
}

} // namespace

class DeployTest : public QObject {
    Q_OBJECT

    QList<std::pair<QString, Folder>> m_all;
    QTemporaryDir m_scratch;

    static Folder folderFor(const Design& design, const Request& request)
    {
        auto folder = folderOf(design, catalog(), request);
        if (!folder)
            qFatal("%s", qUtf8Printable(folder.error().text));
        return *std::move(folder);
    }

    static Design pinned(const QString& system, const QString& software, Layout layout)
    {
        Design design = systemDesign(system);
        design = withRole(design, computeTrays(design), Role::Both);
        design.services[0].software = software;
        design.services[0].pinned = {{Role::Both, system.section('-', 0, 0), layout}};
        return design;
    }

    /// Programs that only print their arguments, each on a line.
    QString stubs() const
    {
        const QString folder = m_scratch.filePath("stubs");
        QDir().mkpath(folder);
        const auto add = [&](const char* name, const QByteArray& body) {
            QFile::setPermissions(writeFile(folder + '/' + name, "#!/bin/sh\n" + body),
                                  QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        };
        for (const char* name :
             {"vllm", "python3", "trtllm-serve", "trtllm-llmapi-launch", "mpirun", "nvidia-smi"})
            add(name, "printf '%s\\n' \"${0##*/}\" \"$@\"");
        add("getent", "echo \"$2 STREAM\"");
        add("ip", "echo '2: eth0'");
        return folder;
    }

    QString saved(const Folder& folder, const QString& name) const
    {
        const QString path = m_scratch.filePath(name);
        if (saveFiles(folder.files, path))
            qFatal("The files were not saved");
        return path;
    }

private slots:
    void initTestCase()
    {
        QList<std::pair<QString, Design>> designs;
        for (const QString& id : exampleIds(catalog()))
            designs.append({id, findExampleProject(id)->designs.first()});
        const qsizetype examples = designs.size();
        for (int seed = 0; seed < 130; ++seed)
            designs.append({QString::number(seed), seededDesign(seed)});
        QSet<QString> served;
        QStringList unserved;
        for (qsizetype index = 0; const auto& [name, design] : std::as_const(designs)) {
            for (const Target& target : targets())
                if (auto folder = folderOf(design, catalog(), {.target = target.id})) {
                    m_all.append({name + ' ' + target.id, *std::move(folder)});
                    served.insert(name);
                } else {
                    QVERIFY(!folder.error().text.isEmpty());
                }
            if (index++ < examples && !served.contains(name))
                unserved.append(name);
        }
        QCOMPARE(unserved, QStringList());
        QVERIFY(served.size() >= examples + 100);
        qInfo("%lld folders for %lld designs", m_all.size(), served.size());
    }

    void everyOptionIsInItsServersList()
    {
        if (!QFileInfo::exists(listsFolder()))
            QSKIP("The servers' lists of options are not in ../shared/launch");
        const QMap<QString, OptionList> lists{
            {"vllm", OptionList({"vllm-serve", "vllm-json-fields"})},
            {"sglang", OptionList({"sglang-serve"})},
            {"trtllm", OptionList({"trtllm-serve", "trtllm-config"})},
            {"vllm-ascend", OptionList({"vllm-serve", "vllm-json-fields", "vllm-ascend"})}};
        const OptionList dynamo({"dynamo-cli"});
        for (const auto& [name, folder] : std::as_const(m_all))
            for (const Plan& plan = folder.plan; const PlannedPool& pool : plan.pools) {
                Options options = configOf(folder, pool);
                for (const Process& process : {pool.processes.first(), pool.processes.last()})
                    options.insert(optionsIn(commandOf(plan, pool, process)));
                for (const auto& [option, value] : options.asKeyValueRange())
                    QVERIFY2(lists.find(plan.engine->id)->allows(option, value) ||
                                 (plan.target->isOperator() && dynamo.allows(option, value)),
                             qPrintable(name + ": " + option + ' ' + value));
            }
    }

    void commandsReadBackAsThePlansLayouts()
    {
        for (const auto& [name, folder] : std::as_const(m_all))
            for (const Plan& plan = folder.plan; const PlannedPool& pool : plan.pools) {
                Options options = configOf(folder, pool);
                options.insert(optionsIn(commandOf(plan, pool, pool.processes.first())));
                QVERIFY2(layoutIn(options, plan.engine->id) == pool.result.layout,
                         qPrintable(name));
                const int experts =
                    plan.model().experts +
                    options
                        .value("--eplb-config.num_redundant_experts",
                               options.value(
                                   "--ep-num-redundant-experts",
                                   options.value(
                                       "--additional-config.eplb_config.num_redundant_experts")))
                        .toInt();
                QVERIFY2(
                    options.value("moe_config.load_balancer.num_slots", QString::number(experts))
                                .toInt() %
                            pool.result.layout.expert ==
                        0,
                    qPrintable(name));
                QVERIFY2(options.value("--max-num-batched-tokens").toInt() >=
                             options.value("--max-num-seqs").toInt(),
                         qPrintable(name));
            }
    }

    void devicesAddUpAndNoneIsUsedTwice()
    {
        for (const auto& [name, folder] : std::as_const(m_all)) {
            QSet<QString> devices;
            QHash<QString, QString> portOwners;
            double planned = 0;
            for (const Plan& plan = folder.plan; const PlannedPool& pool : plan.pools) {
                QVERIFY2(pool.workers == pool.result.workers, qPrintable(name));
                planned += (pool.result.accelerators - pool.result.stranded) *
                           catalog().accelerator(pool.result.acceleratorId).ranks;
                for (const Process& process : pool.processes) {
                    for (const int device : process.devices)
                        devices.insert(process.host + ':' + QString::number(device));
                    const QString worker = pool.name + QString::number(process.worker);
                    QString& owner =
                        portOwners[process.host + ':' + QString::number(sidePortOf(plan, process))];
                    QVERIFY2(std::exchange(owner, worker).remove(worker).isEmpty() &&
                                 sidePortOf(plan, process) < 65'000,
                             qPrintable(name));
                }
            }
            QVERIFY2(std::abs(static_cast<double>(devices.size()) - planned) < 1e-6,
                     qPrintable(name));
        }
    }

    void scriptsPassBashAndShellcheck()
    {
        // Scripts that differ only in numbers and host names are checked once.
        static const QRegularExpression figures(
            R"((rack\d+-u\d+|\d+)([ :]+(rack\d+-u\d+|\d+))*|rackwright.*|#.*|/models/\S+)");
        QSet<QString> known;
        QStringList paths;
        for (const auto& [name, folder] : std::as_const(m_all))
            for (const File& file : folder.files)
                if (QStringList lines = QString(file.text).remove(figures).split('\n');
                    file.name.endsWith(".sh")) {
                    lines.removeDuplicates();
                    if (!known.contains(lines.join('\n')))
                        paths.append(writeFile(
                            m_scratch.filePath(QString("%1-%2").arg(paths.size()).arg(file.name)),
                            file.text.toUtf8()));
                    known.insert(lines.join('\n'));
                }
        QVERIFY(paths.size() > 50);
        for (const QString& path : std::as_const(paths))
            QCOMPARE(ran("bash", {"-n", path}), std::pair(0, QString()));
        const auto [status, output] = ran("shellcheck", paths);
        QVERIFY2(status == 0, qPrintable(output));
    }

    void dynamoFilesFitTheirSchema()
    {
        const QString schema = listsFolder() + "nvidia.com_dynamographdeployments.yaml";
        if (!QFileInfo::exists(schema))
            QSKIP("Dynamo's schema is not in ../shared/launch");
        QStringList paths;
        for (const auto& [name, folder] : std::as_const(m_all))
            if (folder.plan.target->isOperator())
                paths.append(writeFile(m_scratch.filePath(name + ".yaml"),
                                       textOf(folder, "dynamo.yaml").toUtf8()));
        QVERIFY(paths.size() > 100);
        const auto [status, output] =
            ran("/usr/bin/python3",
                QStringList{QT_TESTCASE_SOURCEDIR "/core/deploy/check_schema.py", schema} + paths);
        QVERIFY2(status == 0, qPrintable(output));
    }

    void eachServerCountsItsLimitsInItsOwnWay()
    {
        const auto optionsFor = [](const char* software) {
            Design design = pinned("gb300-nvl72", software, {.data = 24, .expert = 24});
            design.services[0].techniques = {
                .draftTokens = 2, .maxBatchPerRank = 64, .chunkTokens = 4096};
            const Folder folder = folderFor(design, {});
            const PlannedPool& pool = folder.plan.pools.first();
            Options options = configOf(folder, pool);
            options.insert(optionsIn(commandOf(folder.plan, pool, pool.processes.last())));
            return options;
        };
        const QMap<QString, Options> expected{{"vllm",
                                               {{"--max-num-seqs", "64"},
                                                {"--max-num-batched-tokens", "4096"},
                                                {"--gpu-memory-utilization", "0.92"},
                                                {"--kv-cache-dtype", "fp8"},
                                                {"--eplb-config.num_redundant_experts", "8"},
                                                {"--data-parallel-size-local", "4"},
                                                {"--data-parallel-start-rank", "20"},
                                                {"--headless", ""}}},
                                              {"sglang",
                                               {{"--tp-size", "24"},
                                                {"--max-running-requests", "1536"},
                                                {"--chunked-prefill-size", "98304"},
                                                {"--kv-cache-dtype", "fp8_e4m3"},
                                                {"--speculative-num-steps", "2"},
                                                {"--speculative-num-draft-tokens", "3"},
                                                {"--nnodes", "6"},
                                                {"--node-rank", "5"}}},
                                              {"trtllm",
                                               {{"max_batch_size", "64"},
                                                {"max_num_tokens", "4096"},
                                                {"kv_cache_config.free_gpu_memory_fraction", "0.9"},
                                                {"moe_config.load_balancer.num_slots", "264"}}}};
        for (const auto& [software, wanted] : expected.asKeyValueRange()) {
            const Options options = optionsFor(qPrintable(software));
            for (const auto& [option, value] : wanted.asKeyValueRange())
                QCOMPARE(option + ' ' + options.value(option, "absent"), option + ' ' + value);
        }
        // Weights and cache alone take less than vLLM's share, which covers everything.
        const double share = optionsFor("sglang")["--mem-fraction-static"].toDouble();
        QVERIFY(share > 0.8 && share < 0.92);
    }

    void whatCannotBeExpressedIsRefusedOrListed()
    {
        const auto refusal = [](const Design& design, const char* target) {
            return folderOf(design, catalog(), {.target = target}).error().text;
        };
        QVERIFY(refusal(pinned("gb300-nvl72", "sglang", {.tensor = 2, .data = 4, .expert = 8}),
                        "trtllm")
                    .contains("TensorRT-LLM cannot run"));
        QVERIFY(refusal(exampleDesign("cloudmatrix384"), "dynamo").contains("Choose vllm-ascend"));
        QVERIFY(folderOf(emptyDesign(), catalog(), {}).error().cannotRun);
        QVERIFY(folderFor(exampleDesign("vr-nvl144-cpx"), {})
                    .plan.notes.first()
                    .contains("no server supports it yet"));
        Design design = pinned("gb300-nvl72", "trtllm", {.data = 8, .expert = 8});
        design.services[0].techniques.microbatchOverlap = true;
        QVERIFY(textOf(folderFor(design, {}), "README.md").contains("Microbatch overlap is off"));
    }

    void scriptsRunTheCommandsAndKeepTextAsText_data()
    {
        QTest::addColumn<QString>("target");
        for (const char* target : {"vllm", "sglang", "trtllm", "vllm-ascend"})
            QTest::newRow(target) << target;
    }

    void scriptsRunTheCommandsAndKeepTextAsText()
    {
        QFETCH(QString, target);
        const QString checkpoint = "/模型/it's \"${port}\" $(touch x) `y` \\ a: #b";
        Design design = exampleDesign(target == "vllm-ascend" ? "cloudmatrix384" : "gb300-nvl72");
        design.name = "=A\n$(touch x), \"B\"";
        const Folder folder = folderFor(design, {.target = target, .checkpoint = checkpoint});
        const QString path = saved(folder, target);
        QStringList rows = textOf(folder, "workers.tsv").trimmed().split('\n').mid(1);
        for (const PlannedPool& pool : folder.plan.pools) {
            for (const qsizetype index : {qsizetype(0), pool.processes.size() - 1}) {
                const QStringList command = commandOf(folder.plan, pool, pool.processes[index]);
                QVERIFY(command.contains(checkpoint));
                QCOMPARE(ran(path + '/' + pool.name + ".sh", {rows[index]}, stubs()).second,
                         command.join('\n') + '\n');
            }
            rows = rows.mid(pool.processes.size());
        }
        const Process& head = folder.plan.pools.last().processes.first();
        QCOMPARE(ran(path + "/start.sh", {head.host}, stubs()).first, 0);
        const QDir logs(path + "/logs");
        QVERIFY(fileBytes(logs.filePath(logs.entryList({"decode-0*"}).value(0)))
                    .contains(target == "trtllm" ? "mpirun\n-n\n4" : checkpoint.toUtf8()));
        QCOMPARE(ran(path + "/start.sh", {"elsewhere"}, stubs()).first, 1);
        QCOMPARE(ran("shellcheck", {path + "/decode.sh", path + "/benchmark.sh"}),
                 std::pair(0, QString()));

        const QStringList sent = ran(path + "/benchmark.sh", {}, stubs()).second.split('\n');
        QCOMPARE(sent.count(checkpoint), 3);
        QVERIFY(!QFileInfo::exists(path + "/x"));
        if (!QFileInfo::exists(listsFolder()))
            QSKIP("The benchmarks' lists of options are not in ../shared/launch");
        const OptionList list({target == "sglang" ? "sglang-bench-serving" : "vllm-bench-serve"});
        const Options options = optionsIn(sent.first(sent.size() / 3));
        for (const auto& [option, value] : options.asKeyValueRange())
            QVERIFY2(list.allows(option, value), qPrintable(option + ' ' + value));
    }

    void kubernetesTakesACheckpointAsText()
    {
        const Folder folder = folderFor(exampleDesign("gb300-nvl72"),
                                        {.target = "dynamo", .checkpoint = "no: $(HOME) \"#"});
        const YAML::Node worker =
            YAML::Load(textOf(folder, "dynamo.yaml").toStdString())["spec"]["components"][2];
        const YAML::Node container = worker["podTemplate"]["spec"]["containers"][0];
        QCOMPARE(container["args"][1].as<std::string>(), "no: $$(HOME) \"#");
        QCOMPARE(worker["multinode"]["nodeCount"].as<int>() *
                     container["resources"]["limits"]["nvidia.com/gpu"].as<int>(),
                 folder.plan.pools[1].result.layout.ranks());
        QVERIFY(!folderOf(exampleDesign("gb300-nvl72"), catalog(), {.checkpoint = "--api-key"}));
    }

    void capsHoldABudgetThatBinds()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.powerLimitW = 0.8 * evaluate(design, catalog()).total->drawnW;
        const Folder folder = folderFor(design, {});
        double cappedW = 0;
        for (const PlannedPool& pool : folder.plan.pools)
            cappedW += pool.capW.value() * pool.result.accelerators;
        QVERIFY(cappedW <= folder.plan.evaluation.powerSplit.acceleratorsW * 1.001);
        const PlannedPool& pool = folder.plan.pools.last();
        QVERIFY(
            ran(saved(folder, "capped") + "/power-caps.sh", {pool.processes.last().host}, stubs())
                .second.contains(QString("-pl\n%1\n").arg(*pool.capW)));
        QCOMPARE(folder.trials.first().cells["flags"], "other_setup");
        QCOMPARE(ran(saved(folder, "capped") + "/power-caps.sh", {"elsewhere"}, stubs()).first, 1);
    }

    void aWorkerThatFailsIsNamed()
    {
        const Folder folder = folderFor(exampleDesign("gb300-nvl72"), {.target = "vllm"});
        const QString path = saved(folder, "failing");
        writeFile(path + "/decode.sh", "#!/bin/sh\nexit 3\n");
        QCOMPARE(ran(path + "/start.sh", {folder.plan.pools.last().processes.first().host}, stubs())
                     .first,
                 1);
    }

    void theBenchmarkStaysWithinTheContext()
    {
        Design design = systemDesign("h200-servers");
        design.services[0].modelId = "llama-3.1-8b";
        design.services[0].workload = {120'000, 8000, 0.2};
        QCOMPARE(folderFor(design, {}).trials.first().cells["length_spread"], "0.02");
    }

    void aTaggedResultNeedsNoQuestions()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.name = "Hall A, 第2排: 50% = x";
        const Folder folder = folderFor(design, {});
        const QStringList sent =
            ran(saved(folder, "tagged") + "/benchmark.sh", {}, stubs()).second.split('\n');
        const QStringList tag = sent.filter("rackwright=").last().split('=');
        QCOMPARE(tag.size(), 2);
        const Trial& trial = folder.trials.last();
        const Workload& workload = design.services[0].workload;
        const auto runWith = [&](double tpotS, const QJsonObject& changes = {}) {
            const double requests = 10.0 * trial.users;
            QJsonObject fields({{tag[0], tag[1]},
                                {"max_concurrency", trial.users},
                                {"completed", requests},
                                {"num_prompts", requests},
                                {"total_input_tokens", requests * workload.inputTokens},
                                {"total_output_tokens", requests * workload.outputTokens},
                                {"median_ttft_ms", 1000 * *trial.predicted.ttftS},
                                {"median_tpot_ms", 1000 * tpotS},
                                {"output_throughput", *trial.predicted.outputTokensPerS}});
            for (const QString& key : changes.keys())
                fields[key] = changes[key];
            const QByteArray bytes = vllmResult(fields);
            return *runOf(recordOf(parseResults(bytes, "a")->results.first(), {}, catalog()),
                          catalog());
        };
        const Run run = runWith(*trial.predicted.tpotS);
        QCOMPARE(run.plan, design.name);
        QVERIFY(!run.hasOtherSetup);
        // A refit starts from what the plan promised.
        const RunModel model(run, catalog());
        COMPARE_NEAR(*model.predict(model.params()).outputTokensPerS, *run.planned.outputTokensPerS,
                     0.01);
        COMPARE_NEAR(*model.predict(model.params()).tpotS, *run.planned.tpotS, 0.01);
        QVERIFY(planCheckText(planChecksOf({run}, catalog()).first())
                    .first()
                    .startsWith("Every measured figure lies within"));
        QVERIFY(
            planCheckText(planChecksOf({runWith(2 * *trial.predicted.tpotS)}, catalog()).first())
                .join(' ')
                .contains("Decode is slower"));
        // What the server and the client report counts for more than the tag.
        const Run other = runWith(1, {{"server_info", QJsonObject{{"tp_size", 4},
                                                                  {"disaggregation_mode", "decode"},
                                                                  {"kv_cache_dtype", "bf16"}}}});
        QCOMPARE(other.pools.last().devices, 4);
        for (const Run& changed : {other, runWith(1, {{"max_concurrency", trial.users / 2}}),
                                   runWith(1, {{"total_output_tokens", 1000.0 * trial.users}})}) {
            const QStringList text = planCheckText(planChecksOf({changed}, catalog()).first());
            QCOMPARE(text.size(), 1);
            QVERIFY(text.first().contains("do not hold"));
        }
    }

    void savingKeepsWhatSomeoneEdited()
    {
        const Folder first = folderFor(exampleDesign("gb300-nvl72"), {.target = "trtllm"});
        const Folder second = folderFor(exampleDesign("gb300-nvl72"), {.target = "dynamo"});
        const QString path = saved(first, "new/folder");
        QCOMPARE(editedFiles(second.files, path), QStringList());
        writeFile(path + "/README.md", "mine");
        writeFile(path + "/decode.sh", "mine");
        QCOMPARE(editedFiles(second.files, path), QStringList("README.md"));
        saved(second, "new/folder");
        QVERIFY(!QFileInfo::exists(path + "/prefill.sh"));
        QCOMPARE(fileBytes(path + "/decode.sh"), "mine");
    }
};

QTEST_GUILESS_MAIN(DeployTest)
#include "deploy_test.moc"
