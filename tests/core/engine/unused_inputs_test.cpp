#include "core/design/json/design_json.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/simulation/output/simulation_json.h"
#include "tests/support/simulations.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// Another value for each input, by its path in a design's JSON. Limits are low enough to bind.
const QMap<QString, QByteArray> changes{
    {"economics.basis", R"("purchase")"},
    {"economics.cny_per_usd", "9"},
    {"economics.currency", R"("cny")"},
    {"economics.electricity_per_kwh.amount", "0.5"},
    {"economics.electricity_per_kwh.currency", R"("cny")"},
    {"economics.lifetime_years", "2"},
    {"economics.utilisation", "0.5"},
    {"economics.prices", R"([{"item": "h200", "purchase": {"amount": 9, "currency": "usd"}}])"},
    {"network.fabric.latency_us", "900"},
    {"network.fabric.nic_gbit_per_s", "10"},
    {"network.fabric.oversubscription", "16"},
    {"network.fabric.watts_per_port", "90"},
    {"site.accelerator_cap_w", "300"},
    {"site.power_limit_w", "3000"},
    {"site.power_policy", R"("static")"},
    {"site.pue", "2"},
    {"site.reserve", "0.8"},
    {"site.tray_reservation_w", "4000"},
    {"site.role_limits.both.cap_w", "300"},
    {"site.role_limits.both.share", "0.05"},
    {"site.role_limits.prefill.cap_w", "300"},
    {"site.role_limits.prefill.share", "0.05"},
    {"site.role_limits.decode.cap_w", "300"},
    {"site.role_limits.decode.share", "0.05"},
    {"service.model", R"("llama-3.3-70b")"},
    {"service.weights", R"("bf16")"},
    {"service.kv", R"("bf16")"},
    {"service.software", R"("vllm")"},
    {"service.memory_share", "0.6"},
    {"service.techniques.accept_length", "1.2"},
    {"service.techniques.speculation", R"("eagle")"},
    {"service.workload.audio_s", "10"},
    {"service.phases", R"("both")"},
    {"service.priority", R"("high")"},
    {"service.pinned", R"([{"role": "decode", "accelerator": "h200", "layout": {"tensor": 8}}])"},
    {"service.load.kind", R"("request_rate")"},
    {"service.targets.tokens_per_s_per_user", "900"},
    {"service.targets.tokens_per_s_per_user_percentile", R"("p99")"},
    {"service.targets.ttft_percentile", R"("p99")"},
    {"service.targets.ttft_s", "0.01"},
    {"service.targets.headroom", "0.5"},
    {"service.techniques.accelerator_cache", "false"},
    {"service.techniques.balanced_attention", "false"},
    {"service.techniques.chunk_tokens", "512"},
    {"service.techniques.cuda_graphs", "false"},
    {"service.techniques.draft_acceptance", "0.3"},
    {"service.techniques.draft_tokens", "3"},
    {"service.techniques.max_batch_per_rank", "1"},
    {"service.techniques.microbatch_overlap", "true"},
    {"service.techniques.perfect_expert_balance", "true"},
    {"service.techniques.redundant_experts", "32"},
    {"service.workload.cache_reuse", "0.9"},
    {"service.workload.input_tokens", "3000"},
    {"service.workload.length_spread", "0.9"},
    {"service.workload.output_tokens", "300"},
    {"service.workload.prefix_set_tokens", "1e12"},
    {"service.workload.turns", "3"},
    {"service.workload.turn_tokens", "200"},
    {"service.workload.pause_s", "100"},
    {"service.workload.pause_tail", "20"},
    {"service.workload.system_tokens", "1000"},
    {"service.workload.timeout_s", "0.01"},
    {"service.workload.arrivals", R"("bursty")"},
    {"service.workload.burst_factor", "4"},
    {"service.workload.burst_s", "1"},
    {"scenario.cold_start", "false"},
    {"scenario.control_interval_s", "0.1"},
    {"service.workload.length_variation", "2"},
    {"service.workload.lengths", R"("log_normal")"},
    {"scenario.load_scale", "0.5"},
    {"scenario.requests", "150"},
    {"scenario.routing", R"("least_loaded")"},
    {"scenario.seed", "2"},
    {"scenario.storage_gb_per_s", "9"},
    {"scenario.telemetry_delay_s", "9"}};

/// Not inputs of their own: identities, the hardware, the figures that the load's kind selects,
/// and a limit that is in force whether or not it is reached.
const QStringList notInputs{
    "last_id",     "network.domains", "network.fabric.three_tiers", "site.id",
    "site.groups", "service.id",      "service.load.concurrency",   "service.load.request_rate"};

/// With its only service under "service".
QJsonObject flatJson(const Design& design)
{
    QJsonObject json = designToJson(design);
    const QJsonValue services = json.take("services");
    json["service"] = services[0];
    return json;
}

QStringList pathsIn(const QJsonObject& object)
{
    QStringList paths;
    for (const QString& key : object.keys())
        if (object[key].isObject())
            for (const QString& inner : pathsIn(object[key].toObject()))
                paths.append(key + '.' + inner);
        else
            paths.append(key);
    return paths;
}

QJsonObject withValueAt(QJsonObject object, const QString& path, const QJsonValue& value)
{
    const QString key = path.section('.', 0, 0);
    object[key] =
        path == key ? value : withValueAt(object[key].toObject(), path.section('.', 1), value);
    return object;
}

Design changed(const Design& design, const QString& path, const QByteArray& value)
{
    QJsonObject json =
        withValueAt(flatJson(design), path, QJsonDocument::fromJson('[' + value + ']')[0]);
    json["services"] = QJsonArray{json.take("service")};
    return *designFromJson(json, catalog(), {});
}

struct Outcome {
    Evaluation steady;
    QJsonObject figures;
    qsizetype unused = 0;
};

Outcome outcomeOf(const Design& design, bool simulates)
{
    Outcome outcome;
    const auto isUnused = [](const Problem& problem) {
        return problem.code == ProblemCode::InputUnused;
    };
    if (simulates) {
        Simulation simulation = simulate(design, catalog(), nullptr);
        outcome.unused = simulation.problems.removeIf(isUnused);
        outcome.figures = simulationToJson(simulation, {}, design, catalog());
        outcome.figures.remove("scenario");
        return outcome;
    }
    outcome.steady = evaluated(design);
    outcome.unused = outcome.steady.problems.removeIf(isUnused);
    const QJsonValue cost = evaluationToJson(outcome.steady, design, catalog()).value("cost");
    outcome.figures = {{"hour", cost["per_hour"]},
                       {"tokens", cost["per_million_output_tokens"]},
                       {"input", cost["per_million_input_tokens"]}};
    return outcome;
}

} // namespace

class UnusedInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everyInputIsTried()
    {
        for (const QString& path : pathsIn(flatJson(systemDesign("h200-servers"))))
            QVERIFY2(changes.contains(path) || notInputs.contains(path), qPrintable(path));
    }

    void anInputHasAnEffectOrAProblemSaysWhyNot_data()
    {
        QTest::addColumn<QString>("system");
        QTest::addColumn<QByteArrayList>("settings");
        const QByteArray dense = R"(service.model="llama-3.1-8b")";
        QTest::newRow("dense") << "h200-servers" << QByteArrayList{dense};
        QTest::newRow("offline") << "h200-servers"
                                 << QByteArrayList{dense, R"(service.load.kind="offline")"};
        QTest::newRow("conversations")
            << "h200-servers"
            << QByteArrayList{dense, "service.workload.turns=6", "service.workload.pause_s=0.1",
                              R"(service.load.kind="concurrency")", "service.load.concurrency=40"};
        QTest::newRow("experts") << "h200-servers"
                                 << QByteArrayList{R"(service.model="gpt-oss-120b")"};
        QTest::newRow("prefill only")
            << "gb300-nvl72" << QByteArrayList{R"(service.phases="prefill_only")"};
        QTest::newRow("decode only")
            << "gb300-nvl72" << QByteArrayList{R"(service.phases="decode_only")"};
        QTest::newRow("apart") << ""
                               << QByteArrayList{"service.workload.cache_reuse=0.5",
                                                 R"(economics.basis="purchase")"};
        QTest::newRow("static") << ""
                                << QByteArrayList{R"(site.power_policy="static")",
                                                  "site.power_limit_w=100000"};
    }

    void anInputHasAnEffectOrAProblemSaysWhyNot()
    {
        QFETCH(QString, system);
        QFETCH(QByteArrayList, settings);
        Design base = system.isEmpty() ? exampleDesign("gb300-nvl72") : systemDesign(system);
        base.scenario.requests = 300;
        base.scenario.coldStart = true;
        for (const QByteArray& setting : settings)
            base = changed(base, setting.split('=').first(), setting.split('=').last());
        const Outcome before[] = {outcomeOf(base, false), outcomeOf(base, true)};
        QVERIFY(before[0].steady.runs());
        QCOMPARE(before[0].unused + before[1].unused, 0);

        QStringList silent;
        for (const auto& [path, value] : changes.asKeyValueRange()) {
            const Design design = changed(base, path, value);
            const auto isSilent = [&](bool simulates) {
                const Outcome after = outcomeOf(design, simulates);
                const Outcome& first = before[simulates];
                return after.unused == 0 && after.steady == first.steady &&
                       after.figures == first.figures;
            };
            if (design != base && isSilent(false) && isSilent(true))
                silent.append(path);
        }
        QCOMPARE(silent.join(' '), "");
    }

    void theFixesRemoveTheProblems()
    {
        const Design dense =
            changed(systemDesign("h200-servers"), "service.model", R"("llama-3.1-8b")");
        for (const char* path : {"service.pinned", "service.techniques.draft_tokens"})
            QVERIFY(isClearedByFix(changed(dense, path, changes[path]), ProblemCode::InputUnused));
    }
};

QTEST_GUILESS_MAIN(UnusedInputsTest)
#include "unused_inputs_test.moc"
