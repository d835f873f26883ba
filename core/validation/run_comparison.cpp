#include "core/validation/run_comparison.h"

#include "core/design/lookup.h"
#include "core/engine/evaluate.h"

namespace rackwright {
namespace {

std::optional<double> figureOf(const PublishedDeployment& deployment, const Evaluation& evaluation)
{
    const OperatingPoint& point = *evaluation.total;
    const PowerSplit& split = evaluation.powerSplit;
    double nodes = 0;
    forEachTray(deployment.design, [&](const Location& at) { nodes += !at.tray->roles.isEmpty(); });
    using enum PublishedFigure;
    switch (deployment.entry.figure) {
    case InputTokensPerSPerNpu: return point.inputTokensPerS / point.accelerators;
    case OutputTokensPerSPerNpu: return point.outputTokensPerSPerAccelerator();
    case InputTokensPerSPerNode: return point.inputTokensPerS / nodes;
    case OutputTokensPerSPerNode: return point.outputTokensPerS / nodes;
    case OutputTokensPerS: return point.outputTokensPerS;
    case TokensPerSPerUser: return point.tokensPerSPerUser;
    case MeanTpotMs:
        return point.tokensPerSPerUser ? std::optional(1000 / *point.tokensPerSPerUser)
                                       : std::nullopt;
    case MeanTtftS: return point.ttftMeanS;
    // The fabric's ports are outside a server, and so outside its meter.
    case ServerWallW: return (split.acceleratorsW + split.hostsW) / nodes;
    case MeanAcceleratorW: return split.acceleratorsW / point.accelerators;
    case TotalDrawKw: return point.drawnW / 1000;
    }
    Q_UNREACHABLE();
}

std::optional<Prediction> predictionAt(ComparedDeployment compared, std::optional<int> users,
                                       const Catalog& catalog)
{
    if (!users)
        return compared.prediction;
    compared.deployment.design.services.first().load = {LoadKind::Users, *users};
    return predictionOf(compared.deployment, evaluate(compared.deployment.design, catalog));
}

ComparedGain compareGain(const PublishedGain& gain, const QList<ComparedDeployment>& all,
                         const Catalog& catalog)
{
    const auto idOf = [](const ComparedDeployment& each) { return each.deployment.entry.id; };
    const auto of = std::ranges::find(all, gain.of, idOf);
    const auto over = std::ranges::find(all, gain.over, idOf);
    ComparedGain compared{gain};
    if (of == all.end() || over == all.end())
        return compared;
    compared.fitted = of->deployment.fitted && over->deployment.fitted && !gain.users;
    const std::optional<Prediction> faster = predictionAt(*of, gain.users, catalog);
    const std::optional<Prediction> baseline = predictionAt(*over, gain.users, catalog);
    if (faster && baseline) {
        const double ratio =
            speedRatio(of->deployment.entry.figure, faster->value, baseline->value);
        compared.prediction = {ratio,
                               (ratio - 1) / (std::clamp(ratio, gain.low, gain.high) - 1) - 1,
                               std::max(faster->confidence, baseline->confidence)};
    }
    return compared;
}

ComparedCaching compareCaching(const CachingEntry& entry, const QList<ComparedDeployment>& all,
                               const Catalog& catalog)
{
    for (const auto& [deployment, prediction] : all)
        if (deployment.entry.id == entry.deployment && prediction)
            if (const auto value = predictCaching(entry, deployment.design, catalog))
                return {entry, Prediction{*value, *value / entry.value - 1,
                                          entry.fitted ? prediction->confidence
                                                       : std::max(prediction->confidence,
                                                                  Confidence::Extrapolated)}};
    return {entry};
}

} // namespace

std::optional<Prediction> predictionOf(const PublishedDeployment& deployment,
                                       const Evaluation& evaluation)
{
    const std::optional<double> value =
        evaluation.runs() ? figureOf(deployment, evaluation) : std::nullopt;
    if (!value)
        return std::nullopt;
    return Prediction{*value, *value / deployment.entry.value - 1,
                      isPower(deployment.entry.figure) ? evaluation.powerConfidence
                                                       : evaluation.confidence};
}

PublishedComparison comparePublished(const Catalog& catalog, const std::stop_token& stop)
{
    PublishedComparison comparison;
    for (const PublishedDeployment& deployment : publishedDeployments(catalog)) {
        if (stop.stop_requested())
            return {};
        comparison.deployments.append(
            {deployment, predictionOf(deployment, evaluate(deployment.design, catalog))});
    }
    const PublishedIndex index = publishedIndex();
    for (const PublishedGain& gain : index.gains)
        comparison.gains.append(compareGain(gain, comparison.deployments, catalog));
    for (const CachingEntry& entry : cachingEntries())
        comparison.caching.append(compareCaching(entry, comparison.deployments, catalog));
    return comparison;
}

} // namespace rackwright
