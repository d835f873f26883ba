#include "core/metrics/metric.h"

#include "core/design/lookup.h"
#include "core/engine/results/service_status.h"
#include "core/metrics/cost.h"
#include "core/metrics/power_figures.h"

namespace rackwright {
namespace {

/// `work` is the band of the work that is done.
Band bandOf(MetricSpec::Uncertainty uncertainty, const Bands& bands, Band work)
{
    using enum MetricSpec::Uncertainty;
    switch (uncertainty) {
    case OfTtft: return bands.ttft;
    case OfSpeed: return bands.tpot.inverse();
    case OfThroughput:
    case OfRequests: return work;
    case OfEfficiency: return bands.energy.inverse();
    case OfDraw: return bands.energy;
    case OfCost: return work.inverse();
    case OfSize: return bands.throughput.inverse();
    case None: break;
    }
    return {};
}

} // namespace

double Evaluated::tokensPerS() const
{
    return countedTokensPerS(design, *evaluation.total);
}

QString MetricSpec::keyFor(TokenBasis tokens) const
{
    return QString(key).replace("%1", tokens == TokenBasis::Output ? "output" : "input");
}

QList<Metric> comparedMetrics()
{
    QMap<int, Metric> rows;
    for (const MetricSpec& spec : metricTable())
        if (spec.comparedAt > 0)
            rows.insert(spec.comparedAt, spec.metric);
    return rows.values();
}

std::optional<Metric> metricWithId(const QString& id)
{
    for (const MetricSpec& spec : metricTable())
        if (spec.id && id == spec.id)
            return spec.metric;
    return std::nullopt;
}

Metric efficiencyMetric(EfficiencyBasis basis)
{
    using enum Metric;
    constexpr Metric byBasis[][3] = {
        {OutputPerDrawnWatt, OutputPerProvisionedWatt, OutputPerFacilityWatt},
        {AllPerDrawnWatt, AllPerProvisionedWatt, AllPerFacilityWatt}};
    return byBasis[qToUnderlying(basis.tokens)][qToUnderlying(basis.watts)];
}

QString metricName(Metric metric)
{
    return metricWords({specOf(metric).label}, TokenBasis::Output);
}

QString metricHeading(Metric metric)
{
    const char* heading = specOf(metric).heading;
    return heading ? metricWords({heading}, TokenBasis::Output) : metricName(metric);
}

std::optional<Range> rangeOf(Metric metric, const OperatingPoint& point, Phases phases,
                             const std::optional<Bands>& bands)
{
    const MetricSpec& spec = specOf(metric);
    const std::optional<double> value = spec.ofPoint(point, phases);
    if (!bands || !spec.listsRange() || !value || *value <= 0)
        return std::nullopt;
    const Band band = bandOf(spec.uncertainty, *bands, bands->throughput);
    return Range{*value * band.low, *value * band.high};
}

std::optional<Estimate> estimateOf(Metric metric, const Design& design, const Catalog& catalog,
                                   const Evaluation& evaluation)
{
    if (!evaluation.runs())
        return std::nullopt;
    const MetricSpec& spec = specOf(metric);
    const std::optional<double> value =
        spec.ofDesign ? spec.ofDesign({design, catalog, evaluation})
                      : spec.ofPoint(*evaluation.total, phasesOf(design.services));
    if (!value || !evaluation.bands)
        return value ? std::optional(Estimate{*value}) : std::nullopt;
    if (metric == Metric::Cost && !priceDoubtsOf(design, catalog).isEmpty())
        if (const auto range =
                costOf(design, catalog, evaluation).total.perMillionOutputTokensRange)
            return Estimate{*value, range};
    const Bands& bands = *evaluation.bands;
    const Band band = bandOf(spec.uncertainty, bands, throughputBandOf(design, bands));
    return Estimate{*value, Range{*value * band.low, *value * band.high}};
}

bool hasFixedRates(const Design& design)
{
    return std::ranges::all_of(design.services, [](const Service& service) {
        return service.load.kind == LoadKind::RequestRate;
    });
}

Band throughputBandOf(const Design& design, const Bands& bands)
{
    return hasFixedRates(design) ? Band{} : bands.throughput;
}

double rackCount(const Design& design)
{
    double racks = 0;
    forEachRack(design, [&](const Location& at) { racks += at.block->copies; });
    return racks;
}

double installedAccelerators(const Design& design, const Catalog& catalog)
{
    double count = 0;
    forEachTray(design, [&](const Location& at) {
        for (const AcceleratorGroup& group : catalog.tray(at.tray->specId).accelerators)
            count += 1.0 * group.count * at.block->copies;
    });
    return count;
}

} // namespace rackwright
