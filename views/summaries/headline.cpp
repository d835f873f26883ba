#include "views/summaries/headline.h"

#include "core/design/text/names.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"

namespace rackwright {
namespace {

QString captionOf(Metric metric, Phases phases)
{
    switch (metric) {
    case Metric::Ttft: return Tr::tr("TTFT");
    case Metric::Speed: return Tr::tr("Speed per user");
    case Metric::Throughput:
        return phases == Phases::PrefillOnly ? Tr::tr("Input throughput")
                                             : Tr::tr("Output throughput");
    case Metric::TokensPerWatt: return Tr::tr("Tokens per watt");
    case Metric::Users: return Tr::tr("Concurrency");
    case Metric::People: return metricName(metric);
    case Metric::DrawnPower: return Tr::tr("Power drawn");
    default: Q_UNREACHABLE();
    }
}

QString definitionOf(Metric metric, Phases phases)
{
    switch (metric) {
    case Metric::Ttft:
        return Tr::tr("Time to first token: from a request's arrival to its first output "
                      "token. It adds up queueing, cache read, prefill and KV transfer.");
    case Metric::Speed:
        return Tr::tr("Output tokens that one user receives each second: the inverse of "
                      "the time per output token (TPOT).");
    case Metric::Throughput:
        return (phases == Phases::PrefillOnly
                    ? Tr::tr("Prompt tokens taken in each second, for all users together.")
                    : Tr::tr("Output tokens generated each second, for all users "
                             "together.")) +
               '\n' +
               Tr::tr("The figure per accelerator divides by all powered accelerators, "
                      "whatever their role.");
    case Metric::TokensPerWatt:
        return Tr::tr(
            "Tokens each second for each watt, which equals tokens per joule. Drawn IT power is "
            "what accelerators, hosts and the network take at this load. Provisioned power is "
            "their peak, or the power limit if that is lower. Facility power is drawn power × "
            "PUE.\nClick to choose which tokens and which watts.");
    case Metric::Users:
        return Tr::tr("Requests in the system at once, queued ones included. Each user "
                      "has one request at a time.");
    case Metric::People:
        return Tr::tr("Everyone in a conversation, including those who pause between turns.") +
               '\n' +
               Tr::tr("Those who are not pausing each have one request in flight, which may be "
                      "queued.");
    case Metric::DrawnPower:
        return Tr::tr(
                   "IT power at this load: accelerators, hosts, switches and the scale-out fabric, "
                   "without cooling. Provisioned power is their peak, or the power limit if that "
                   "is "
                   "lower.") +
               '\n' +
               Tr::tr("The scale-out network stands outside the racks: its watts count here and "
                      "against the site's budget, but not in a rack's draw or budget.");
    default: Q_UNREACHABLE();
    }
}

QString relatedFigure(Metric metric, const Subject& subject, EfficiencyBasis basis)
{
    const OperatingPoint& point = *subject.result.point;
    switch (metric) {
    case Metric::Ttft:
    case Metric::Speed: return Tr::tr("No target");
    case Metric::Throughput:
        if (point.audioSPerS > 0)
            return Tr::tr("%1 h of audio an hour").arg(numberText(point.audioSPerS));
        return Tr::tr("%1 per accelerator")
            .arg(numberText(subject.service.phases == Phases::PrefillOnly
                                ? point.inputTokensPerS / point.accelerators
                                : point.outputTokensPerSPerAccelerator()));
    case Metric::TokensPerWatt: return efficiencyName(basis);
    case Metric::Users:
    case Metric::People: return Tr::tr("%1 requests/s").arg(numberText(point.requestsPerS));
    case Metric::DrawnPower: return Tr::tr("of %1 provisioned").arg(wattsText(point.provisionedW));
    default: Q_UNREACHABLE();
    }
}

/// The racks on the canvas leave out the fabric's watts, so the sum would seem wrong without this.
QString powerScope(const Subject& subject)
{
    const double fabricW = subject.outcome.evaluation.powerSplit.fabricW;
    if (fabricW <= 0)
        return Tr::tr("without cooling");
    return subject.outcome.design.services.size() > 1
               ? Tr::tr("incl. scale-out network")
               : Tr::tr("incl. %1 scale-out").arg(wattsText(fabricW));
}

void addRange(Headline& headline, Metric metric, const Subject& subject, EfficiencyBasis basis)
{
    if (metric == Metric::People) {
        headline.range = inFlightText(subject.result.point->concurrency);
        return;
    }
    if (metric == Metric::Users || metric == Metric::DrawnPower) {
        headline.range =
            metric == Metric::DrawnPower ? powerScope(subject) : Tr::tr("incl. those queued");
        return;
    }
    const std::optional<Range> range = rangeOf(metric, *subject.result.point, subject, basis);
    headline.range = range ? shortRangeText(metric, *range) : Tr::tr("80% range unknown");
    headline.explanation += '\n' + rangeMeaning(subject.result);
}

void judge(Headline& headline, Metric metric, const Target& target, const Subject& subject)
{
    const OperatingPoint& point = *subject.result.point;
    const std::optional<double> reached = valueAtPercentile(metric, point);
    if (!reached)
        return;
    // The engine's verdict, which wants something to spare.
    const ProblemCode miss =
        metric == Metric::Ttft ? ProblemCode::TtftTargetMissed : ProblemCode::SpeedTargetMissed;
    const bool met =
        std::ranges::none_of(subject.outcome.evaluation.problems, [&](const Problem& problem) {
            return problem.code == miss && problem.service == subject.service.id;
        });
    const QString bound = boundText(metric, target);
    const QString percentile = percentileName(target.percentile);
    const Amount amount = amountOf(metric, *reached);

    headline.targetVerdict = met ? Verdict::Good : Verdict::Bad;
    if (target.percentile == Percentile::P50) {
        headline.detail = (met ? Tr::tr("Meets %1") : Tr::tr("Misses %1")).arg(bound);
    } else {
        // The unit of speed is long, and the line above gives it.
        const bool brief = metric == Metric::Speed;
        headline.detail = (met ? Tr::tr("%1 %2 meets %3") : Tr::tr("%1 %2 misses %3"))
                              .arg(percentile, brief ? amount.number : amount.text(),
                                   brief ? bound.section(' ', 0, 1) : bound);
    }
    headline.explanation += '\n' + (met ? Tr::tr("The target (%1 %2) is met, at %3.")
                                        : Tr::tr("The target (%1 %2) is missed, at %3."))
                                       .arg(percentile, bound, amount.text());
}

/// A timeout can miss the targets while TTFT and speed meet theirs, so the load has to show it.
void addTimeouts(Headline& headline, const OperatingPoint& point, const Subject& subject)
{
    constexpr double leastShown = 0.001;

    if (point.timedOutShare < leastShown)
        return;
    headline.explanation += '\n' + headline.detail;
    headline.detail = Tr::tr("%1 time out").arg(percentText(point.timedOutShare));
    if (std::ranges::any_of(subject.outcome.evaluation.problems, [&](const Problem& problem) {
            return problem.code == ProblemCode::RequestsTimeOut &&
                   problem.service == subject.service.id;
        }))
        headline.targetVerdict = Verdict::Bad;
}

Verdict verdictOnRise(Metric metric, const Service& service)
{
    if (metric == Metric::Ttft)
        return Verdict::Bad;
    // Watts are a means, and more users are a gain only if the load is the most that can be served.
    const bool neutral =
        metric == Metric::DrawnPower || (metric == usersMetric(service.workload) &&
                                         service.load.kind != LoadKind::MostWithinTargets);
    return neutral ? Verdict::Neutral : Verdict::Good;
}

void compare(Headline& headline, double now, double before, Verdict onRise)
{
    constexpr double smallestShown = 0.001;
    const double ratio = now / before;
    if (!std::isfinite(ratio) || std::abs(ratio - 1) < smallestShown)
        return;
    if (ratio >= 10)
        headline.change = "×" + countText(ratio);
    else if (ratio < 0.01) // "−100%" would read as nothing left
        headline.change = "÷" + countText(1 / ratio);
    else
        headline.change = (ratio > 1 ? "+" : "−") + percentText(std::abs(ratio - 1));
    if (onRise != Verdict::Neutral)
        headline.changeVerdict =
            (ratio > 1) == (onRise == Verdict::Good) ? Verdict::Good : Verdict::Bad;
}

} // namespace

Headline headlineOf(Metric metric, const Subject& subject, const std::optional<Subject>& previous,
                    EfficiencyBasis basis)
{
    const bool isLoad = metric == Metric::Users;
    if (isLoad)
        metric = usersMetric(subject.service.workload);
    const Phases phases = subject.service.phases;
    const OperatingPoint& point = *subject.result.point;
    const std::optional<double> value = valueOf(metric, point, phases, basis);

    Headline headline{.caption = captionOf(metric, phases),
                      .known = value.has_value(),
                      .explanation = definitionOf(metric, phases)};
    if (!value) {
        headline.amount = {"—", Tr::tr("unknown")};
        headline.detail = unknownReason(phases);
        if (metric == Metric::Ttft && phases != Phases::DecodeOnly) {
            headline.amount.unit = Tr::tr("none", "does not apply");
            headline.range = Tr::tr("offline load");
            headline.detail = Tr::tr("all wait from the start");
            headline.explanation += '\n' + noTtftReason(subject.service);
        }
        return headline;
    }

    headline.amount = amountOf(metric, *value);
    if (metric == Metric::Ttft || metric == Metric::Speed)
        headline.amount.unit = Tr::tr("%1, median").arg(headline.amount.unit);
    addRange(headline, metric, subject, basis);
    headline.detail = relatedFigure(metric, subject, basis);
    if (const auto target = targetOf(metric, subject.targets()))
        judge(headline, metric, *target, subject);
    if (isLoad)
        addTimeouts(headline, point, subject);

    if (previous && previous->runs() && previous->service.phases == phases &&
        (!isLoad || usersMetric(previous->service.workload) == metric)) {
        if (const auto before = valueOf(metric, *previous->result.point, phases, basis)) {
            compare(headline, *value, *before, verdictOnRise(metric, subject.service));
            if (!headline.change.isEmpty())
                headline.explanation +=
                    '\n' +
                    Tr::tr("Before the last edit: %1.").arg(amountOf(metric, *before).text());
        }
    }
    return headline;
}

QString sentenceOf(const Headline& headline)
{
    return Tr::tr("%1: %2 (%3)")
        .arg(headline.caption, headline.known ? headline.amount.text() : headline.amount.unit,
             headline.range.isEmpty() ? headline.detail
                                      : Tr::tr("%1; %2").arg(headline.range, headline.detail));
}

} // namespace rackwright
