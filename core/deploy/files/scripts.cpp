#include "core/deploy/files/scripts.h"

#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/deploy/processes.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/tables/records.h"

#include <QJsonArray>

namespace rackwright::deploy {
namespace {

using Variable = std::pair<QString, QString>;

constexpr auto routerHost = "127.0.0.1";
constexpr int routerPort = 8000;

QStringList columnsOf(const Plan& plan)
{
    return mapped(variablesOf(plan, plan.pools.first(), plan.pools.first().processes.first()),
                  &Variable::first);
}

File workerTable(const Plan& plan)
{
    QString text = columnsOf(plan).join('\t') + '\n';
    for (const PlannedPool& pool : plan.pools)
        for (const Process& process : pool.processes)
            text += mapped(variablesOf(plan, pool, process), &Variable::second).join('\t') + '\n';
    return {"workers.tsv", text};
}

File poolScript(const Plan& plan, const PlannedPool& pool)
{
    const Launch head = launchOf(plan, pool);
    const Launch follower = pool.nodes() > 1 ? launchOf(plan, pool, Node::Follower) : head;
    QList<Word> words = mapped(head.environment, &std::pair<QString, Word>::second);
    for (const Argument& argument : follower.arguments)
        words += argument;
    QString run;
    for (const auto& [name, value] : head.environment)
        run += "export " + name + '=' + shellWord(value) + '\n';
    const bool differs = follower.arguments != head.arguments;
    if (differs)
        run += "if ((node_rank > 0)); then\n    exec " +
               shellCommand(follower.arguments).replace("\n ", "\n     ") + "fi\n";
    run += "exec " + shellCommand(head.arguments);

    const auto isUsed = [&](const QString& name) {
        return name == "host" || (name == "node_rank" && differs) ||
               std::ranges::any_of(words, [&](const Word& word) {
                   return word.hasVariables && word.text.contains("${" + name + '}');
               });
    };
    const QStringList names =
        mapped(columnsOf(plan), [&](const QString& name) { return isUsed(name) ? name : "_"; });
    QString body = "read -r " + names.join(' ') + " <<<\"$1\"\n" +
                   R"(address=$(getent ahostsv4 "$host" | awk 'NR == 1 {print $1}') || {
    echo "$host: )" +
                   Tr::tr("This name has no address. Add it to /etc/hosts.") +
                   "\" >&2\n    exit 1\n}\n";
    if (isUsed("interface"))
        body += R"(interface=$(ip -o -4 address show to "$address" | awk 'NR == 1 {print $2}'))"
                "\n";
    return scriptFile(pool.name + ".sh",
                      Tr::tr("Runs one process of the pool %1, in the layout %2. Its argument is a "
                             "row of workers.tsv.")
                          .arg(pool.name, layoutName(pool.result.layout)),
                      body + '\n' + run, plan);
}

/// Sets `own` to the rows of the host that the script's argument names.
QString ownRows()
{
    return QString(R"sh(host=${1:-$(hostname -s)}
mapfile -t own < <(awk -F '\t' -v host="$host" '$1 == host' workers.tsv)
if ((${#own[@]} == 0)); then
    echo "$host: %1" >&2
    exit 1
fi
)sh")
        .arg(Tr::tr("No worker is on this host. Give a name from workers.tsv."));
}

File startScript(const Plan& plan)
{
    const QString start =
        R"sh(    "./$pool.sh" "$row" >"$log" 2>&1 </dev/null &
)sh";
    // mpirun starts a task for each device, and its contexts are joined by colons.
    const QString startJob = R"sh(    ((node_rank == 0)) || continue
    mapfile -t rows < <(awk -F '\t' -v pool="$pool" -v worker="$worker" '$2 == pool && $3 == worker' workers.tsv)
    job=(mpirun)
    for part in "${rows[@]}"; do
        read -r part_host _ _ _ _ devices _ <<<"$part"
        IFS=, read -r -a tasks <<<"$devices"
        job+=(-n "${#tasks[@]}" -H "$part_host:${#tasks[@]}" "$PWD/$pool.sh" "$part" :)
    done
    unset 'job[-1]'
    ((${#rows[@]} > 1)) || job=("./$pool.sh" "$row")
    "${job[@]}" >"$log" 2>&1 </dev/null &
)sh";
    const bool isMpi = !plan.engine->mpiLauncher.isEmpty();
    const QString body = R"sh(mkdir -p logs
logs=()
trap 'jobs -p | xargs -r kill' INT TERM
for row in "${own[@]}"; do
    read -r _ pool worker node_rank _ <<<"$row"
    log=logs/$pool-$worker-$node_rank.log
%2    logs[$!]=$log
done
status=0
for process in "${!logs[@]}"; do
    wait "$process" || {
        echo "${logs[process]}: %1" >&2
        status=1
    }
done
exit "$status"
)sh";
    return scriptFile("start.sh",
                      Tr::tr("Starts the processes of one tray. Its argument is the tray's host "
                             "name in workers.tsv."),
                      ownRows() + body.arg(Tr::tr("This process failed. Its log gives the cause."),
                                           isMpi ? startJob : start),
                      plan);
}

QString addressOf(const Process& process)
{
    return process.host + ':' + QString::number(portOf(process));
}

QList<Process> listenersOf(const Plan& plan, Role role)
{
    QList<Process> all;
    for (const PlannedPool& pool : plan.pools)
        if (pool.result.role == role)
            all += listenersOf(plan, pool);
    return all;
}

QStringList sglangRouter(const Plan& plan)
{
    QStringList words{"python3", "-m", "sglang_router.launch_router"};
    words << (plan.poolOf(Role::Both) ? "--worker-urls" : "--pd-disaggregation");
    for (const Process& process : listenersOf(plan, Role::Both))
        words << "http://" + addressOf(process);
    for (const Process& process : listenersOf(plan, Role::Prefill))
        words << "--prefill" << "http://" + addressOf(process)
              << QString::number(sidePortOf(plan, process));
    for (const Process& process : listenersOf(plan, Role::Decode))
        words << "--decode" << "http://" + addressOf(process);
    return words;
}

QStringList proxyRouter(const Plan& plan)
{
    QStringList words{"python3", plan.engine->proxy};
    for (const auto& [role, flag] :
         {std::pair(Role::Prefill, QString("--prefiller")), {Role::Decode, "--decoder"}}) {
        const QList<Process> listeners = listenersOf(plan, role);
        words << flag + "-hosts" << mapped(listeners, &Process::host) << flag + "-ports"
              << mapped(listeners,
                        [](const Process& process) { return QString::number(portOf(process)); });
    }
    return words;
}

QJsonObject trtllmRouter(const Plan& plan)
{
    const auto servers = [&](Role role) {
        const QStringList urls = mapped(listenersOf(plan, role), addressOf);
        return QJsonObject{{"num_instances", urls.size()},
                           {"urls", QJsonArray::fromStringList(urls)}};
    };
    return {{"hostname", routerHost},
            {"port", routerPort},
            {"backend", "pytorch"},
            {"context_servers", servers(Role::Prefill)},
            {"generation_servers", servers(Role::Decode)}};
}

QString nginxConfig(const Plan& plan)
{
    QString servers;
    for (const Process& process : listenersOf(plan, Role::Both))
        servers += "        server " + addressOf(process) + ";\n";
    return QString(R"(daemon off;
pid nginx.pid;
error_log stderr;
worker_processes auto;
worker_rlimit_nofile 65536;
events { worker_connections 32768; }
http {
    access_log off;
    client_max_body_size 64m;
    upstream workers {
        zone workers 16m;
        least_conn;
%1    }
    server {
        listen %2:%3;
        location / {
            proxy_pass http://workers;
            proxy_http_version 1.1;
            proxy_buffering off;
            proxy_read_timeout 1h;
        }
    }
}
)")
        .arg(servers, routerHost, QString::number(routerPort));
}

} // namespace

QList<File> workerFiles(const Plan& plan)
{
    QList<File> files;
    for (const PlannedPool& pool : plan.pools) {
        files.append(poolScript(plan, pool));
        if (const QJsonObject config = launchOf(plan, pool).config; !config.isEmpty())
            files.append(yamlFile(pool.name + ".yaml", config, plan));
    }
    return files << startScript(plan) << workerTable(plan);
}

QList<File> powerCapFiles(const Plan& plan)
{
    QString cases;
    for (const PlannedPool& pool : plan.pools)
        if (pool.capW && vendorOf(plan.catalog.accelerator(pool.result.acceleratorId)) == "nvidia")
            cases += QString("    %1) nvidia-smi -i \"$devices\" -pl %2 ;;\n")
                         .arg(pool.name)
                         .arg(*pool.capW);
    if (cases.isEmpty())
        return {};
    return {
        scriptFile(
            "power-caps.sh",
            Tr::tr("Caps the watts of one tray's GPUs until it restarts. Run it as root, with the "
                   "tray's host name."),
            ownRows() + R"sh(for row in "${own[@]}"; do
    read -r _ pool _ _ _ devices _ <<<"$row"
    case $pool in
)sh" + cases + "    esac\ndone\n",
            plan)};
}

File trayTable(const Plan& plan)
{
    QHash<Id, std::pair<QString, int>> places;
    const Rack* named = nullptr;
    QString name;
    forEachTray(plan.design, [&](const Location& at) {
        if (std::exchange(named, at.rack) != at.rack)
            name = itemName(plan.design, plan.catalog, at.rack->id);
        places[at.tray->id] = {name, at.tray->position};
    });
    Records rows;
    for (const PlannedPool& pool : plan.pools)
        for (const Process& process : pool.processes)
            rows.append({{"host", process.host},
                         {"rack", places[process.tray].first},
                         {"copy", process.copy + 1},
                         {"unit", places[process.tray].second},
                         {"pool", pool.name},
                         {"worker", process.worker},
                         {"node_rank", process.nodeRank},
                         {"first_device", process.devices.first()},
                         {"devices", process.devices.size()},
                         {"cap_w", pool.capW ? QJsonValue(*pool.capW) : QJsonValue()}});
    return {"trays.csv", recordsCsv(rows)};
}

Entrance entranceOf(const Plan& plan)
{
    if (plan.service().phases != Phases::Both)
        return {};
    const QList<Process> aggregated = listenersOf(plan, Role::Both);
    if (aggregated.size() == 1)
        return {"http://" + addressOf(aggregated.first())};
    Entrance entrance{QString("http://%1:%2").arg(routerHost).arg(routerPort)};
    const QStringList listening{"--host", routerHost, "--port", QString::number(routerPort)};
    QString command;
    if (plan.engine->router == Router::Sglang) {
        command = shellCommand(sglangRouter(plan) + listening);
    } else if (!aggregated.isEmpty()) {
        command = "nginx -p \"$PWD\" -c router.conf\n";
        entrance.files.append({"router.conf", nginxConfig(plan)});
    } else if (plan.engine->router == Router::Trtllm) {
        command = "trtllm-serve disaggregated --config router.yaml\n";
        entrance.files.append(yamlFile("router.yaml", trtllmRouter(plan), plan));
    } else {
        command = shellCommand(proxyRouter(plan) + listening);
        entrance.notes.append(
            Tr::tr("The router is %1 from the source of %2: copy it into this folder. It is meant "
                   "for tests, so serve users through Dynamo or llm-d.")
                .arg(plan.engine->proxy, plan.engine->name));
    }
    if (plan.engine->router != Router::Sglang && plan.result().cacheHitRate > 0)
        entrance.notes.append(Tr::tr("The plan sends each request to the worker that holds its "
                                     "prefix. This router does not, so fewer will hit the cache."));
    if (plan.engine->router != Router::Trtllm || !aggregated.isEmpty())
        entrance.notes.append(
            Tr::tr("There is no list of the router's options, so they were not checked."));
    entrance.files.prepend(scriptFile("router.sh",
                                      Tr::tr("Starts the router, once all workers are up."),
                                      "exec " + command, plan));
    return entrance;
}

} // namespace rackwright::deploy
