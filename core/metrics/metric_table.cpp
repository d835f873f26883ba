#include "core/metrics/cost.h"
#include "core/metrics/metric.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class MetricTable {
    Q_DECLARE_TR_FUNCTIONS(MetricTable)

public:
    static std::span<const MetricSpec> rows();

private:
    using Point = const OperatingPoint&;
    using Value = std::optional<double>;

    template <auto figure>
    static Value member(Point p, Phases)
    {
        return p.*figure;
    }
    static Value ifPrefills(Phases phases, double value)
    {
        return phases != Phases::DecodeOnly ? value : Value();
    }
    static Value ifDecodes(Phases phases, double value)
    {
        return phases != Phases::PrefillOnly ? value : Value();
    }
    template <TokenBasis tokens, WattBasis watts>
    static Value perWatt(Point p, Phases phases)
    {
        return (tokens == TokenBasis::Output ? ifDecodes : ifPrefills)(
            phases, p.tokensPerSPerW({tokens, watts}));
    }
};

std::span<const MetricSpec> MetricTable::rows()
{
    using enum Metric;
    using Format = MetricSpec::Format;
    using Uncertainty = MetricSpec::Uncertainty;
    static const MetricSpec table[] = {
        {.metric = Users,
         .key = "concurrency",
         .label = QT_TR_NOOP("Concurrent users"),
         .format = Format::Count,
         .isTotal = true,
         .ofPoint = member<&OperatingPoint::concurrency>},
        {.metric = RequestRate,
         .key = "requests_per_s",
         .label = QT_TR_NOOP("Request rate"),
         .qualifier = {QT_TR_NOOP("requests/s")},
         .uncertainty = Uncertainty::OfRequests,
         .isTotal = true,
         .comparedAt = 7,
         .ofPoint = member<&OperatingPoint::requestsPerS>},
        {.metric = Ttft,
         .key = "ttft_s",
         .column = "ttft_p50_s",
         .id = "ttft",
         .label = QT_TR_NOOP("TTFT"),
         .heading = QT_TR_NOOP("TTFT p50"),
         .unit = {QT_TR_NOOP("median TTFT")},
         .qualifier = {QT_TR_NOOP("median")},
         .format = Format::Seconds,
         .isLessBetter = true,
         .uncertainty = Uncertainty::OfTtft,
         .comparedAt = 5,
         .ofPoint = member<&OperatingPoint::ttftS>},
        {.metric = MeanTtft,
         .key = "ttft_mean_s",
         .label = QT_TR_NOOP("TTFT, mean"),
         .format = Format::Seconds,
         .isLessBetter = true,
         .ofPoint = member<&OperatingPoint::ttftMeanS>},
        {.metric = TtftAtPercentile,
         .key = "ttft_at_percentile_s",
         .label = QT_TR_NOOP("TTFT at the target's percentile"),
         .format = Format::Seconds,
         .isLessBetter = true,
         .ofPoint = member<&OperatingPoint::ttftAtPercentileS>},
        {.metric = Tpot,
         .key = "tpot_s",
         .column = "",
         .label = QT_TR_NOOP("TPOT, median"),
         .format = Format::Seconds,
         .isLessBetter = true,
         .ofPoint =
             [](Point p, Phases) {
                 return p.tokensPerSPerUser ? Value(1 / *p.tokensPerSPerUser) : Value();
             }},
        {.metric = Speed,
         .key = "tokens_per_s_per_user",
         .column = "tokens_per_s_per_user_p50",
         .id = "tokens_per_s_per_user",
         .label = QT_TR_NOOP("Speed per user"),
         .heading = QT_TR_NOOP("Per user"),
         .unit = {QT_TR_NOOP("tokens/s per user")},
         .qualifier = {QT_TR_NOOP("tokens/s, median")},
         .uncertainty = Uncertainty::OfSpeed,
         .comparedAt = 4,
         .ofPoint = member<&OperatingPoint::tokensPerSPerUser>},
        {.metric = SpeedAtPercentile,
         .key = "tokens_per_s_per_user_at_percentile",
         .label = QT_TR_NOOP("Tokens/s per user at the target's percentile"),
         .ofPoint = member<&OperatingPoint::tokensPerSPerUserAtPercentile>},
        {.metric = InputThroughput,
         .key = "input_tokens_per_s",
         .label = QT_TR_NOOP("Input tokens/s"),
         .uncertainty = Uncertainty::OfThroughput,
         .isTotal = true,
         .ofPoint = [](Point p, Phases phases) { return ifPrefills(phases, p.inputTokensPerS); }},
        {.metric = OutputThroughput,
         .key = "output_tokens_per_s",
         .label = QT_TR_NOOP("Output tokens/s"),
         .uncertainty = Uncertainty::OfThroughput,
         .isTotal = true,
         .ofPoint = [](Point p, Phases phases) { return ifDecodes(phases, p.outputTokensPerS); }},
        {.metric = PoweredAccelerators,
         .key = "accelerators",
         .label = QT_TR_NOOP("Powered accelerators"),
         .format = Format::Count,
         .isTotal = true,
         .ofPoint = member<&OperatingPoint::accelerators>},
        {.metric = InputPerAccelerator,
         .key = "input_tokens_per_s_per_accelerator",
         .column = "",
         .label = QT_TR_NOOP("Input tokens/s per accelerator"),
         .ofPoint =
             [](Point p, Phases phases) {
                 return ifPrefills(phases, p.inputTokensPerS / p.accelerators);
             }},
        {.metric = OutputPerAccelerator,
         .key = "output_tokens_per_s_per_accelerator",
         .label = QT_TR_NOOP("Output tokens/s per accelerator"),
         .ofPoint =
             [](Point p, Phases phases) {
                 return ifDecodes(phases, p.outputTokensPerSPerAccelerator());
             }},
        {.metric = DrawnPower,
         .key = "power_w",
         .column = "drawn_power_w",
         .label = QT_TR_NOOP("Drawn power"),
         .format = Format::Watts,
         .isLessBetter = true,
         .uncertainty = Uncertainty::OfDraw,
         .isTotal = true,
         .comparedAt = 8,
         .ofPoint = member<&OperatingPoint::drawnW>},
        {.metric = ProvisionedPower,
         .key = "provisioned_power_w",
         .label = QT_TR_NOOP("Provisioned power"),
         .format = Format::Watts,
         .isLessBetter = true,
         .isTotal = true,
         .comparedAt = 9,
         .ofPoint = member<&OperatingPoint::provisionedW>},
        {.metric = FacilityPower,
         .key = "facility_power_w",
         .label = QT_TR_NOOP("Facility power"),
         .format = Format::Watts,
         .isLessBetter = true,
         .isTotal = true,
         .ofPoint = member<&OperatingPoint::facilityW>},
        {.metric = OutputPerDrawnWatt,
         .key = "output_tokens_per_s_per_w",
         .column = "output_tokens_per_s_per_drawn_w",
         .label = QT_TR_NOOP("Output tokens/s per drawn IT watt"),
         .uncertainty = Uncertainty::OfEfficiency,
         .ofPoint = perWatt<TokenBasis::Output, WattBasis::Drawn>},
        {.metric = AllPerDrawnWatt,
         .key = "all_tokens_per_s_per_w",
         .column = "input_and_output_tokens_per_s_per_drawn_w",
         .label = QT_TR_NOOP("Input + output tokens/s per drawn IT watt"),
         .uncertainty = Uncertainty::OfEfficiency,
         .ofPoint = perWatt<TokenBasis::InputAndOutput, WattBasis::Drawn>},
        {.metric = OutputPerProvisionedWatt,
         .key = "output_tokens_per_s_per_provisioned_w",
         .label = QT_TR_NOOP("Output tokens/s per provisioned watt"),
         .uncertainty = Uncertainty::OfThroughput,
         .ofPoint = perWatt<TokenBasis::Output, WattBasis::Provisioned>},
        {.metric = AllPerProvisionedWatt,
         .key = "all_tokens_per_s_per_provisioned_w",
         .column = "input_and_output_tokens_per_s_per_provisioned_w",
         .label = QT_TR_NOOP("Input + output tokens/s per provisioned watt"),
         .uncertainty = Uncertainty::OfThroughput,
         .ofPoint = perWatt<TokenBasis::InputAndOutput, WattBasis::Provisioned>},
        {.metric = OutputPerFacilityWatt,
         .key = "output_tokens_per_s_per_facility_w",
         .label = QT_TR_NOOP("Output tokens/s per facility watt"),
         .uncertainty = Uncertainty::OfEfficiency,
         .ofPoint = perWatt<TokenBasis::Output, WattBasis::Facility>},
        {.metric = AllPerFacilityWatt,
         .key = "all_tokens_per_s_per_facility_w",
         .column = "input_and_output_tokens_per_s_per_facility_w",
         .label = QT_TR_NOOP("Input + output tokens/s per facility watt"),
         .uncertainty = Uncertainty::OfEfficiency,
         .ofPoint = perWatt<TokenBasis::InputAndOutput, WattBasis::Facility>},
        {.metric = People,
         .key = "people",
         .label = QT_TR_NOOP("People served"),
         .format = Format::Count,
         .isTotal = true,
         .ofPoint = member<&OperatingPoint::people>},
        {.metric = TimedOut,
         .key = "timed_out_share",
         .label = QT_TR_NOOP("Share of requests that time out"),
         .isLessBetter = true,
         .ofPoint = member<&OperatingPoint::timedOutShare>},
        // Of a whole design.
        {.metric = Audio,
         .key = "audio_hours_per_hour",
         .label = QT_TR_NOOP("Audio transcribed"),
         .unit = {QT_TR_NOOP("hours of audio an hour")},
         .qualifier = {QT_TR_NOOP("hours an hour")},
         .uncertainty = Uncertainty::OfThroughput,
         .isTotal = true,

         .ofPoint = [](Point p, Phases) { return p.audioSPerS > 0 ? p.audioSPerS : Value(); }},
        {.metric = Throughput,
         .key = "%1_tokens_per_s",
         .id = "throughput",
         .label = QT_TR_NOOP("Throughput"),
         .heading = QT_TR_NOOP("Tokens/s"),
         .unit = {QT_TR_NOOP("output tokens/s"), QT_TR_NOOP("input tokens/s")},
         .qualifier = {QT_TR_NOOP("output tokens/s"), QT_TR_NOOP("input tokens/s")},
         .uncertainty = Uncertainty::OfThroughput,
         .isTotal = true,
         .countsTokens = true,
         .comparedAt = 1,
         .ofDesign = [](const Evaluated& it) -> Value { return it.tokensPerS(); }},
        {.metric = PerAccelerator,
         .key = "%1_tokens_per_s_per_accelerator",
         .id = "per_accelerator",
         .label = QT_TR_NOOP("Throughput per accelerator"),
         .heading = QT_TR_NOOP("Per accelerator"),
         .unit = {QT_TR_NOOP("output tokens/s per accelerator"),
                  QT_TR_NOOP("input tokens/s per accelerator")},
         .qualifier = {QT_TR_NOOP("output tokens/s"), QT_TR_NOOP("input tokens/s")},
         .uncertainty = Uncertainty::OfThroughput,
         .countsTokens = true,
         .comparedAt = 2,
         .ofDesign = [](const Evaluated& it) -> Value {
             return it.tokensPerS() / it.evaluation.total->accelerators;
         }},
        {.metric = TokensPerWatt,
         .key = "%1_tokens_per_s_per_w",
         .id = "tokens_per_watt",
         .label = QT_TR_NOOP("Tokens per watt"),
         .heading = QT_TR_NOOP("Tokens/W"),
         .unit = {QT_TR_NOOP("output tokens/s per drawn IT watt"),
                  QT_TR_NOOP("input + output tokens/s per drawn IT watt")},
         .qualifier = {QT_TR_NOOP("output tokens/s per drawn W"),
                       QT_TR_NOOP("input tokens/s per drawn W")},
         .uncertainty = Uncertainty::OfEfficiency,
         .countsTokens = true,
         .comparedAt = 3,
         .ofDesign = [](const Evaluated& it) -> Value {
             return it.tokensPerS() / it.evaluation.total->drawnW;
         }},
        {.metric = Cost,
         .key = "cost_per_million_tokens",
         .id = "cost",
         .label = QT_TR_NOOP("Cost per token"),
         .heading = QT_TR_NOOP("Cost/M"),
         .unit = {QT_TR_NOOP("per million output tokens"), QT_TR_NOOP("per million input tokens")},
         .qualifier = {QT_TR_NOOP("per million output tokens"),
                       QT_TR_NOOP("per million input tokens")},
         .format = Format::Money,
         .isLessBetter = true,
         .uncertainty = Uncertainty::OfCost,
         .countsTokens = true,
         .comparedAt = 6,
         .ofDesign =
             [](const Evaluated& it) {
                 const CostFigures cost = costOf(it.design, it.catalog, it.evaluation).total;
                 return cost.perMillionOutputTokens ? cost.perMillionOutputTokens
                                                    : cost.perMillionInputTokens;
             }},
        {.metric = CostPerHour,
         .key = "cost_per_hour",
         .label = QT_TR_NOOP("Cost an hour"),
         .format = Format::Money,
         .isLessBetter = true,
         .isTotal = true,
         .comparedAt = 10,
         .ofDesign = [](const Evaluated& it) -> Value {
             return costOf(it.design, it.catalog, it.evaluation).total.perHour;
         }},
        {.metric = Accelerators,
         .key = "installed_accelerators",
         .label = QT_TR_NOOP("Accelerators"),
         .qualifier = {QT_TR_NOOP("installed")},
         .format = Format::Count,
         .isLessBetter = true,
         .isTotal = true,
         .comparedAt = 11,
         .ofDesign = [](const Evaluated& it) -> Value {
             return installedAccelerators(it.design, it.catalog);
         }},
        {.metric = Racks,
         .key = "racks",
         .id = "racks",
         .label = QT_TR_NOOP("Racks"),
         .unit = {QT_TR_NOOP("racks")},
         .format = Format::Count,
         .isLessBetter = true,
         .uncertainty = Uncertainty::OfSize,
         .isTotal = true,
         .comparedAt = 12,
         .ofDesign = [](const Evaluated& it) -> Value { return rackCount(it.design); }},
    };
    return table;
}

} // namespace

std::span<const MetricSpec> metricTable()
{
    return MetricTable::rows();
}

QString metricWords(const MetricSpec::Words& words, TokenBasis tokens)
{
    const char* english = tokens != TokenBasis::Output && words[1] ? words[1] : words[0];
    return english ? MetricTable::tr(english) : QString();
}

} // namespace rackwright
