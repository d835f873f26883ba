#include "core/simulation/summary.h"

#include <numeric>

namespace rackwright {
namespace {

/// Between the two nearest samples, as NumPy and the benchmarks' clients take a percentile.
std::optional<Distribution> distributionOf(std::vector<float> samples)
{
    if (samples.empty())
        return std::nullopt;
    std::ranges::sort(samples);
    const auto count = static_cast<double>(samples.size());
    Distribution distribution{std::accumulate(samples.begin(), samples.end(), 0.0) / count};
    for (int step = 0; step <= Distribution::steps; ++step) {
        const double place = (count - 1) * step / Distribution::steps;
        const double below = samples[static_cast<size_t>(std::floor(place))];
        const double above = samples[static_cast<size_t>(std::ceil(place))];
        distribution.quantiles.append(std::lerp(below, above, place - std::floor(place)));
    }
    return distribution;
}

} // namespace

void summarise(SimulatedService& summary, const QList<RequestRecord>& records,
               const QList<Service>& services, std::optional<int> service)
{
    const auto isOwn = [&](const RequestRecord& record) {
        return record.service == service.value_or(record.service);
    };
    qint64 quick = 0;
    qint64 fast = 0;
    qint64 both = 0;
    bool hasTargets = false;
    for (const RequestRecord& record : records) {
        if (!isOwn(record))
            continue;
        ++summary.arrived;
        ++(record.status == RequestStatus::Finished   ? summary.finished
           : record.status == RequestStatus::Rejected ? summary.rejected
                                                      : summary.unfinished);
        const Service& own = services[record.service];
        const Targets targets =
            own.load.kind == LoadKind::Offline
                ? Targets{.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt}
                : own.targets;
        hasTargets = hasTargets || targets.ttftS || targets.tokensPerSPerUser;
        if (record.status != RequestStatus::Finished)
            continue;
        // A time that is NaN misses nothing.
        const bool isQuick = !(targets.ttftS && record.ttftS > *targets.ttftS);
        const bool isFast =
            !(targets.tokensPerSPerUser && record.tpotS * *targets.tokensPerSPerUser > 1);
        quick += isQuick ? 1 : 0;
        fast += isFast ? 1 : 0;
        both += isQuick && isFast ? 1 : 0;
    }
    if (hasTargets)
        summary.shareWithinTargets =
            static_cast<double>(both) / static_cast<double>(summary.arrived);
    summary.holdsP99 = summary.arrived > 0 && !summary.overloaded && !summary.outOfService &&
                       100 * std::min(quick, fast) >= 99 * summary.arrived;

    const auto of = [&](float RequestRecord::* time) {
        std::vector<float> samples;
        for (const RequestRecord& record : records)
            if (isOwn(record) && record.status == RequestStatus::Finished &&
                !std::isnan(record.*time))
                samples.push_back(record.*time);
        return distributionOf(std::move(samples));
    };
    summary.ttft = of(&RequestRecord::ttftS);
    summary.tpot = of(&RequestRecord::tpotS);
    summary.endToEnd = of(&RequestRecord::endToEndS);
}

SimulatedService totalOf(const QList<SimulatedService>& parts,
                         const std::vector<double>& promptTokens,
                         const QList<RequestRecord>& records, const QList<Service>& services)
{
    SimulatedService total = parts.size() == 1 ? parts.first() : SimulatedService();
    total.service = Id::None;
    if (parts.size() == 1)
        return total;
    const double allTokens = std::accumulate(promptTokens.begin(), promptTokens.end(), 0.0);
    for (qsizetype index = 0; index < parts.size(); ++index) {
        const SimulatedService& part = parts[index];
        const double weight = allTokens > 0 ? promptTokens[index] / allTokens : 0;
        total.preemptions += part.preemptions;
        total.interrupted += part.interrupted;
        total.arrivalsPerS += part.arrivalsPerS;
        total.requestsPerS += part.requestsPerS;
        total.outputTokensPerS += part.outputTokensPerS;
        total.cacheHitRate += weight * part.cacheHitRate;
        for (size_t tier = 0; tier < total.hitRateByTier.size(); ++tier)
            total.hitRateByTier[tier] += weight * part.hitRateByTier[tier];
        total.overloaded = total.overloaded || part.overloaded;
        total.outOfService = total.outOfService || part.outOfService;
        if (part.users)
            total.users = total.users.value_or(0) + *part.users;
        if (!total.saturatedLink)
            total.saturatedLink = part.saturatedLink;
    }
    summarise(total, records, services, std::nullopt);
    // A large service must not hide a small one's misses.
    total.holdsP99 = total.holdsP99 && std::ranges::all_of(parts, [](const SimulatedService& part) {
                         return part.arrived == 0 || part.holdsP99;
                     });
    return total;
}

} // namespace rackwright
