#include "core/deploy/files/dynamo.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace rackwright::deploy {
namespace {

/// Its command is `python3 -m MODULE`, and then its arguments.
QJsonObject containerOf(const Plan& plan, QStringList words)
{
    constexpr int commandWords = 3;
    // Kubernetes would put a variable in place of $(NAME), and takes $$ for one dollar.
    words.replaceInStrings("$", "$$");
    return {{"name", "main"},
            {"image", plan.request.image},
            {"command", QJsonArray::fromStringList(words.first(commandWords))},
            {"args", QJsonArray::fromStringList(words.sliced(commandWords))}};
}

QJsonObject frontendOf(const Plan& plan)
{
    const QJsonObject container =
        containerOf(plan, {"python3", "-m", "dynamo.frontend", "--router-mode",
                           plan.result().cacheHitRate > 0 ? "kv" : "least-loaded"});
    return {
        {"name", "frontend"},
        {"type", "frontend"},
        {"replicas", 1},
        {"podTemplate", QJsonObject{{"spec", QJsonObject{{"containers", QJsonArray{container}}}}}}};
}

QJsonObject componentOf(const Plan& plan, const PlannedPool& pool, bool readsConfig)
{
    QJsonObject container = containerOf(plan, commandOf(plan, pool, pool.processes.first()));
    container["resources"] = QJsonObject{
        {"limits", QJsonObject{{"nvidia.com/gpu", QString::number(pool.devicesPerNode)}}}};
    QJsonObject spec;
    if (readsConfig) {
        container["volumeMounts"] = QJsonArray{QJsonObject{
            {"name", "engine"}, {"mountPath", mountedConfigFolder}, {"readOnly", true}}};
        spec["volumes"] = QJsonArray{QJsonObject{
            {"name", "engine"}, {"configMap", QJsonObject{{"name", deploymentName(plan)}}}}};
    }
    spec["containers"] = QJsonArray{container};
    QJsonObject pod{{"spec", spec}};
    if (pool.capW)
        pod["metadata"] = QJsonObject{
            {"annotations",
             QJsonObject{{"dynamo.nvidia.com/gpu-power-limit", QString::number(*pool.capW)}}}};
    QJsonObject component{{"name", pool.name},
                          {"type", pool.name.section('-', 0, 0)},
                          {"replicas", pool.workers},
                          {"podTemplate", pod}};
    if (pool.nodes() > 1)
        component["multinode"] = QJsonObject{{"nodeCount", pool.nodes()}};
    return component;
}

} // namespace

QString deploymentName(const Plan& plan)
{
    constexpr int longest = 20; // the operator adds to it, and a label has 63 letters at most
    static const QRegularExpression odd("[^a-z0-9]+");
    static const QRegularExpression ends("^[^a-z]+|-+$");
    const QString name = plan.model().id.toLower().replace(odd, "-").left(longest).remove(ends);
    return name.isEmpty() ? "model" : name;
}

QList<File> dynamoFiles(const Plan& plan)
{
    QJsonArray components{frontendOf(plan)};
    QJsonObject configs;
    for (const PlannedPool& pool : plan.pools) {
        const QJsonObject config = launchOf(plan, pool).config;
        components.append(componentOf(plan, pool, !config.isEmpty()));
        if (!config.isEmpty())
            configs[pool.name + ".yaml"] = yamlText(config);
    }
    const QJsonObject metadata{{"name", deploymentName(plan)}};
    QList<File> files{yamlFile(
        "dynamo.yaml",
        {{"apiVersion", "nvidia.com/v1beta1"},
         {"kind", "DynamoGraphDeployment"},
         {"metadata", metadata},
         {"spec", QJsonObject{{"backendFramework", plan.engine->id}, {"components", components}}}},
        plan)};
    if (!configs.isEmpty())
        files.append(yamlFile("engine.yaml",
                              {{"apiVersion", "v1"},
                               {"kind", "ConfigMap"},
                               {"metadata", metadata},
                               {"data", configs}},
                              plan));
    return files;
}

} // namespace rackwright::deploy
