#include "views/summaries/service_metrics.h"

#include "core/design/lookup.h"
#include "core/design/service.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"

namespace rackwright {
namespace {

Amount splitUnit(const QString& text)
{
    return {text.section(' ', 0, -2), text.section(' ', -1)};
}

/// Millions are abbreviated, so that the figures of a large site take no more room than a rack's.
QString shortNumber(double value)
{
    if (value >= 999.5e6)
        return numberText(value / 1e9) + 'G';
    return value >= 999.5e3 ? numberText(value / 1e6) + 'M' : numberText(value);
}

/// What the metric of a whole design is for one service.
Metric ofService(Metric metric, Phases phases, EfficiencyBasis basis)
{
    if (metric == Metric::Throughput)
        return phases == Phases::PrefillOnly ? Metric::InputThroughput : Metric::OutputThroughput;
    return metric == Metric::TokensPerWatt ? efficiencyMetric(basis) : metric;
}

} // namespace

Targets Subject::targets() const
{
    return bindingTargets(service);
}

std::optional<double> bindingTimeoutS(const Service& service)
{
    const bool waits =
        service.load.kind != LoadKind::Offline && service.phases != Phases::DecodeOnly;
    return waits ? service.workload.timeoutS : std::nullopt;
}

std::optional<Subject> subjectOf(const Outcome* outcome, Id service)
{
    const Service* inputs = outcome ? findService(outcome->design, service) : nullptr;
    if (!inputs)
        return {};
    for (const ServiceResult& result : outcome->evaluation.services)
        if (result.service == service)
            return Subject{*outcome, *inputs, result};
    // A design that fails early has problems but no results for its services.
    static const ServiceResult none;
    return Subject{*outcome, *inputs, none};
}

std::optional<double> valueOf(Metric metric, const OperatingPoint& point, Phases phases,
                              EfficiencyBasis basis)
{
    return specOf(ofService(metric, phases, basis)).ofPoint(point, phases);
}

std::optional<double> valueOf(Metric metric, const NearbyRun& run)
{
    switch (metric) {
    case Metric::Ttft: return run.ttftS;
    case Metric::Speed: return run.tokensPerSPerUser;
    case Metric::Throughput:
        return run.outputTokensPerS ? run.outputTokensPerS : run.inputTokensPerS;
    case Metric::Users: return run.concurrency;
    default: return {};
    }
}

std::optional<Range> rangeOf(Metric metric, const OperatingPoint& point, const Subject& subject,
                             EfficiencyBasis basis)
{
    const Phases phases = subject.service.phases;
    return rangeOf(ofService(metric, phases, basis), point, phases, subject.result.bands);
}

std::optional<double> valueAtPercentile(Metric metric, const OperatingPoint& point)
{
    if (metric == Metric::Ttft)
        return point.ttftAtPercentileS;
    return metric == Metric::Speed ? point.tokensPerSPerUserAtPercentile : std::nullopt;
}

std::optional<Target> targetOf(Metric metric, const Targets& targets)
{
    if (metric == Metric::Ttft && targets.ttftS)
        return Target{*targets.ttftS, targets.ttftPercentile, true};
    if (metric == Metric::Speed && targets.tokensPerSPerUser)
        return Target{*targets.tokensPerSPerUser, targets.speedPercentile, false};
    return {};
}

Amount amountOf(Metric metric, double value)
{
    switch (metric) {
    case Metric::Ttft: return splitUnit(secondsText(value));
    case Metric::Speed:
    case Metric::Throughput: return {shortNumber(value), Tr::tr("tokens/s")};
    case Metric::TokensPerWatt: return {numberText(value), Tr::tr("tokens/s/W")};
    case Metric::Users:
    case Metric::People: {
        // A request rate gives a mean that is no whole number, and it may be below one.
        const bool counted = value < 1e6 && (value >= 100 || value == std::round(value));
        const QString number = counted ? countText(value) : shortNumber(value);
        if (metric == Metric::People)
            return {number, value == 1 ? Tr::tr("person") : Tr::tr("people")};
        return {number, value == 1 ? Tr::tr("user") : Tr::tr("users")};
    }
    case Metric::DrawnPower: return splitUnit(wattsText(value));
    default: Q_UNREACHABLE();
    }
}

QString inFlightText(double concurrency)
{
    return Tr::tr("%1 requests in flight").arg(amountOf(Metric::Users, concurrency).number);
}

QString shortRangeText(Metric metric, Range range)
{
    return Tr::tr("80%: %1").arg(
        rangeText(range, metric == Metric::Ttft ? secondsText : shortNumber));
}

QString boundText(Metric metric, const Target& target)
{
    return QString("%1 %2 %3")
        .arg(target.atMost ? "≤" : "≥", QLocale().toString(target.value, 'g', 6),
             metric == Metric::Ttft ? "s" : Tr::tr("tokens/s"));
}

QString unknownReason(Phases phases)
{
    switch (phases) {
    case Phases::PrefillOnly: return Tr::tr("Decode runs elsewhere");
    case Phases::DecodeOnly: return Tr::tr("Prefill runs elsewhere");
    case Phases::Both: break;
    }
    return Tr::tr("Not defined at this load");
}

} // namespace rackwright
