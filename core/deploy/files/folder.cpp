#include "core/deploy/files/folder.h"

#include "core/base/mapped.h"
#include "core/calibration/results/stated_server.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/catalog/stored_names.h"
#include "core/deploy/facts.h"
#include "core/deploy/files/dynamo.h"
#include "core/deploy/files/readme.h"
#include "core/deploy/files/scripts.h"
#include "core/formats/json_text.h"
#include "core/formats/tables/records.h"

namespace rackwright::deploy {
namespace {

Argument argumentOf(const QString& flag, double value)
{
    return {{flag}, {plainNumber(value)}};
}

QList<Argument> benchmarkCommand(const Plan& plan, const Trial& trial)
{
    const Workload& workload = plan.service().workload;
    const double spread = benchmarkSpread(plan);
    const QString name = QString("users-%1").arg(trial.users);
    const QString tag = planTag(trial.cells);
    // Another seed each time, or a repeat would find its prompts in the prefix cache.
    const QList<Argument> common{{{"--base-url"}, {"${url}", true}},
                                 {{"--model"}, {plan.request.checkpoint}},
                                 {{"--dataset-name"}, {"random"}},
                                 {{"--seed"}, {"${RANDOM}", true}},
                                 argumentOf("--max-concurrency", trial.users),
                                 argumentOf("--num-prompts", 1.0 * requestsPerUser * trial.users)};
    // SGLang's lengths lie between a share of the given one and all of it.
    if (plan.target->router == Router::Sglang)
        return QList<Argument>{
                   {{"python3"}, {"-m"}, {"sglang.bench_serving"}, {"--backend"}, {"sglang"}}} +
               common +
               QList<Argument>{argumentOf("--random-input-len",
                                          std::round(workload.inputTokens * (1 + spread))),
                               argumentOf("--random-output-len",
                                          std::round(workload.outputTokens * (1 + spread))),
                               argumentOf("--random-range-ratio",
                                          std::round(1e4 * (1 - spread) / (1 + spread)) / 1e4),
                               argumentOf("--warmup-requests", trial.users),
                               {{"--output-file"}, {"${results}/" + name + ".jsonl", true}},
                               {{"--tag"}, {tag}}};
    return QList<Argument>{{{"vllm"}, {"bench"}, {"serve"}}} + common +
           QList<Argument>{argumentOf("--random-input-len", workload.inputTokens),
                           argumentOf("--random-output-len", workload.outputTokens),
                           argumentOf("--random-range-ratio", spread),
                           argumentOf("--num-warmups", trial.users),
                           {{"--ignore-eos"}},
                           {{"--save-result"}},
                           {{"--result-dir"}, {"${results}", true}},
                           {{"--result-filename"}, {name + ".json"}},
                           {{"--metadata"}, {"rackwright=" + tag}}};
}

File benchmarkScript(const Plan& plan, const QList<Trial>& trials, const QString& url)
{
    QString body =
        "url=${1:-" + url + "}\nresults=results/$(date +%Y%m%d-%H%M%S)\nmkdir -p \"$results\"\n";
    for (const Trial& trial : trials)
        body += '\n' + shellCommand(benchmarkCommand(plan, trial));
    return scriptFile("benchmark.sh",
                      Tr::tr("Tests the plan at three loads. Its argument is the service's URL."),
                      body, plan);
}

QJsonObject workerJson(const Plan& plan, const PlannedPool& pool)
{
    const PoolResult& result = pool.result;
    const Layout& layout = result.layout;
    QJsonObject json{
        {"name", pool.name},
        {"role", choiceName(result.role, stored::roles)},
        {"count", pool.workers},
        {"devices", layout.ranks()},
        {"accelerator", result.acceleratorId},
        {"accelerators",
         1.0 * layout.ranks() / plan.catalog.accelerator(result.acceleratorId).ranks},
        {"nodes", pool.nodes()},
        {"layout", QJsonObject{{"tensor", layout.tensor},
                               {"pipeline", layout.pipeline},
                               {"sequence", layout.sequence},
                               {"data", layout.data},
                               {"expert", layout.expert}}},
        {"cap_w", orNull(pool.capW)},
        {"command", QJsonArray::fromStringList(commandOf(plan, pool, pool.processes.first()))}};
    if (const QJsonObject config = launchOf(plan, pool).config; !config.isEmpty())
        json["config"] = config;
    return json;
}

QJsonObject trialJson(const Trial& trial)
{
    QJsonObject json{{"concurrency", trial.users}};
    for (const RangeColumn& column : rangeColumns) {
        const std::optional<double> value = trial.predicted.*column.figure;
        const QString key = QString("predicted_") + column.name;
        json[key] = orNull(value);
        for (const auto& [suffix, end] : {std::pair("_low", &Band::low), {"_high", &Band::high}})
            json[key + suffix] =
                value && trial.bands ? *value * ((*trial.bands).*column.band).*end : QJsonValue();
    }
    return json;
}

} // namespace

Expected<Folder, Refused> folderOf(const Design& design, const Catalog& catalog,
                                   const Request& request)
{
    auto planned = planOf(design, catalog, request);
    if (!planned)
        return planned.error();
    Folder folder{*std::move(planned)};
    Plan& plan = folder.plan;
    QMap<QString, QStringList> poolsOfNotes;
    for (const PlannedPool& pool : std::as_const(plan).pools) {
        const Launch launch = launchOf(plan, pool);
        if (!launch.refusal.isEmpty())
            return Refused{launch.refusal};
        for (const QString& note : launch.notes)
            poolsOfNotes[note].append(pool.name);
    }
    for (const auto& [note, pools] : poolsOfNotes.asKeyValueRange())
        plan.notes.append(pools.size() == plan.pools.size()
                              ? note
                              : Tr::tr("%1: %2").arg(pools.join(", "), note));
    QString url = "http://127.0.0.1:8000";
    if (plan.target->isOperator()) {
        folder.files = dynamoFiles(plan);
        plan.notes.append(Tr::tr("Kubernetes chooses the trays. The figures need each worker "
                                 "inside one scale-up domain, as in trays.csv."));
    } else {
        const Entrance entrance = entranceOf(plan);
        folder.files = workerFiles(plan) + entrance.files + powerCapFiles(plan);
        plan.notes += entrance.notes;
        url = entrance.url;
    }
    if (const auto trials = trialsOf(plan)) {
        folder.trials = *trials;
        folder.files.append(benchmarkScript(plan, folder.trials, url));
    } else {
        plan.notes.append(trials.error());
    }
    plan.notes.removeDuplicates();
    folder.files.append(trayTable(plan));
    folder.files.prepend({"README.md", readmeOf(folder, url)});
    return folder;
}

QJsonObject folderJson(const Folder& folder)
{
    const Plan& plan = folder.plan;
    return {{"target", plan.target->id},
            {"version", plan.target->version},
            {"engine", plan.engine->id},
            {"engine_version", plan.engine->version},
            {"launched", false},
            {"provenance", provenanceText(plan)},
            {"checkpoint", plan.request.checkpoint},
            {"workers", jsonArray(plan.pools,
                                  [&](const PlannedPool& pool) { return workerJson(plan, pool); })},
            {"benchmarks", jsonArray(folder.trials, trialJson)},
            {"notes", QJsonArray::fromStringList(plan.notes)},
            {"files", jsonArray(folder.files, &File::name)}};
}

} // namespace rackwright::deploy
