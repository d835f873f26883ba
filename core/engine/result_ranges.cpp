#include "core/engine/result_ranges.h"

namespace rackwright {
namespace {

std::optional<Range> around(std::optional<double> value, Band band)
{
    if (!value || *value <= 0)
        return std::nullopt;
    return Range{*value * band.low, *value * band.high};
}

} // namespace

PointRanges rangesAround(const OperatingPoint& point, const std::optional<Bands>& bands,
                         EfficiencyBasis basis)
{
    if (!bands)
        return {};
    // Provisioned watts are given, not predicted, so only the tokens are in doubt.
    const Band efficiency =
        basis.watts == WattBasis::Provisioned ? bands->throughput : bands->energy.inverse();
    return {.ttftS = around(point.ttftS, bands->ttft),
            .tokensPerSPerUser = around(point.tokensPerSPerUser, bands->tpot.inverse()),
            .inputTokensPerS = around(point.inputTokensPerS, bands->throughput),
            .outputTokensPerS = around(point.outputTokensPerS, bands->throughput),
            .tokensPerSPerW = around(point.tokensPerSPerW(basis), efficiency)};
}

EfficiencyBasis basisFor(Phases phases, EfficiencyBasis wanted)
{
    if (phases != Phases::Both)
        wanted.tokens =
            phases == Phases::PrefillOnly ? TokenBasis::InputAndOutput : TokenBasis::Output;
    return wanted;
}

Phases phasesOf(const QList<Service>& services)
{
    const Phases first = services.isEmpty() ? Phases::Both : services.first().phases;
    return std::ranges::count(services, first, &Service::phases) == services.size() ? first
                                                                                    : Phases::Both;
}

} // namespace rackwright
