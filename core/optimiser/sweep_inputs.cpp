#include "core/optimiser/sweep_inputs.h"

#include "core/catalog/figures.h"
#include "core/cost/prices.h"
#include "core/engine/inventory.h"
#include "core/io/built_in_file.h"
#include "core/optimiser/records.h"
#include "core/optimiser/site_plan.h"
#include "core/wording/exact_text.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class SweepInputsWords {
    Q_DECLARE_TR_FUNCTIONS(SweepInputs)
};

using Apply = std::function<bool(Variant&, double)>;

constexpr double wattsPerKw = 1000;

Apply onServices(void (*set)(Service&, double))
{
    return [set](Variant& variant, double value) {
        for (Service& service : variant.design.services)
            set(service, value);
        return true;
    };
}

Apply onDesign(void (*set)(Design&, double))
{
    return [set](Variant& variant, double value) {
        set(variant.design, value);
        return true;
    };
}

/// From one share of `value` to another, in two digits.
Range around(double value, double low, double high, Range allowed)
{
    const auto rounded = [&](double share) {
        return std::clamp(QString::number(share * value, 'g', 2).toDouble(), allowed.min,
                          allowed.max);
    };
    return {rounded(low), rounded(high)};
}

QList<SweepInput> jobInputs()
{
    const QString tokens = SweepInputsWords::tr("tokens");
    return {
        {"input_tokens",
         SweepInputsWords::tr("Prompt length"),
         tokens,
         ranges::tokens,
         {1024, 131'072},
         true,
         onServices([](Service& s, double v) { s.workload.inputTokens = static_cast<int>(v); })},
        {"output_tokens",
         SweepInputsWords::tr("Output length"),
         tokens,
         ranges::tokens,
         {128, 16'384},
         true,
         onServices([](Service& s, double v) { s.workload.outputTokens = static_cast<int>(v); })},
        {"cache_reuse",
         SweepInputsWords::tr("Prefix reuse"),
         {},
         ranges::cacheReuse,
         {0, 0.875},
         false,
         onServices([](Service& s, double v) { s.workload.cacheReuse = v; })},
        {"tokens_per_s_per_user_target",
         SweepInputsWords::tr("Speed target"),
         SweepInputsWords::tr("tokens/s per user"),
         ranges::speedTarget,
         {10, 150},
         false,
         onServices([](Service& s, double v) { s.targets.tokensPerSPerUser = v; })},
        {"ttft_target_s",
         SweepInputsWords::tr("TTFT target"),
         "s",
         ranges::ttftTargetS,
         {0.25, 32},
         false,
         onServices([](Service& s, double v) { s.targets.ttftS = v; })},
        {"concurrency",
         SweepInputsWords::tr("Concurrent users"),
         {},
         ranges::users,
         {64, 8192},
         true,
         onServices([](Service& s, double v) { s.load = {LoadKind::Users, static_cast<int>(v)}; })},
        {"request_rate",
         SweepInputsWords::tr("Request rate"),
         SweepInputsWords::tr("requests/s"),
         ranges::requestsPerS,
         {1, 128},
         false,
         onServices(
             [](Service& s, double v) { s.load = {LoadKind::RequestRate, s.load.users, v}; })},
        {"chunk_tokens",
         SweepInputsWords::tr("Prefill chunk"),
         tokens,
         ranges::chunkTokens,
         {512, 65'536},
         true,
         onServices([](Service& s, double v) { s.techniques.chunkTokens = static_cast<int>(v); })}};
}

QList<SweepInput> siteInputs(const Variant& first)
{
    const Inventory inventory(first.design, first.catalog);
    double peakKw = 0;
    double tdpW = 0;
    for (const TrayEntry& tray : inventory.trays) {
        peakKw += tray.peakW * inventory.blocks[tray.block]->copies / wattsPerKw;
        for (const AcceleratorSpec* chip : tray.chips)
            tdpW = std::max(tdpW, chip->tdpW.value);
    }
    const Range kw{ranges::powerLimitW.min / wattsPerKw, ranges::powerLimitW.max / wattsPerKw};
    return {{"power_budget_kw", SweepInputsWords::tr("Site budget"), "kW", kw,
             around(peakKw, 0.3, 1, kw), false,
             onDesign([](Design& d, double v) { d.site.powerLimitW = v * wattsPerKw; })},
            {"accelerator_cap_w", SweepInputsWords::tr("Accelerator cap"), "W",
             ranges::acceleratorCapW, around(tdpW, 0.4, 1, ranges::acceleratorCapW), false,
             onDesign([](Design& d, double v) { d.site.acceleratorCapW = v; })},
            {"copies",
             SweepInputsWords::tr("Copies"),
             {},
             ranges::copies,
             {1, 8},
             true,
             [](Variant& variant, double value) {
                 const bool fits = value <= mostCopies(variant.design);
                 if (fits)
                     variant.design = timesCopies(variant.design, static_cast<int>(value));
                 return fits;
             }}};
}

QList<SweepInput> chipInputs(const AcceleratorSpec& chip, const PricedItem& item,
                             const Economics& economics)
{
    const auto named = [&](const QString& label) {
        return SweepInputsWords::tr("%1: %2").arg(chip.name.text(), label);
    };
    QList<SweepInput> inputs;
    for (const FigureEntry& entry : figuresOf(chip))
        if (entry.key != shownOnlyFigure)
            inputs.append(
                {"figure." + chip.id + '.' + entry.key, named(entry.label), entry.unit, entry.range,
                 around(entry.figure.value, 0.5, 2, entry.range), entry.whole,
                 [id = chip.id, key = entry.key](Variant& variant, double value) {
                     return setFigure(variant.catalog.accelerators[id], key, userFigure(value));
                 }});
    const bool hourly = economics.basis == CostBasis::Hourly;
    const Range prices = hourly ? ranges::hourlyPrice : ranges::purchasePrice;
    // Without a price, the span is only something to type over.
    const double price = item.price.value_or(hourly ? 2 : 50'000);
    inputs.append({(hourly ? "hourly_price." : "purchase_price.") + chip.id,
                   named(hourly ? SweepInputsWords::tr("Hourly price")
                                : SweepInputsWords::tr("Purchase price")),
                   economics.currency == Currency::Usd ? "USD" : "CNY", prices,
                   around(price, 0.25, 2, prices), false,
                   [id = chip.id, economics](Variant& variant, double value) {
                       setTypedPrice(variant.design.economics, id, economics.basis,
                                     Money{value, economics.currency});
                       return true;
                   }});
    return inputs;
}

void describeAxis(JsonFields& fields, SweepPreset::Axis& axis)
{
    constexpr auto required = JsonFields::Required;
    constexpr Range any{0, 1e12};
    fields.text("input", axis.key, required);
    fields.number("from", axis.span.min, any, required);
    fields.number("to", axis.span.max, any, required);
    fields.number("points", axis.count, {2, mostSweptValues}, required);
}

void describePreset(JsonFields& fields, SweepPreset& preset)
{
    constexpr auto required = JsonFields::Required;
    fields.text("id", preset.id, required);
    fields.text("title", preset.title, required);
    fields.texts("examples", preset.examples, required);
    fields.list("axes", preset.axes, describeAxis, 2, required);
    fields.choice("measure", preset.measure, measureIds, required);
}

} // namespace

SweepAxis SweepInput::axis(Range span, int count) const
{
    return {key,
            valuesOver(span, count, whole),
            whole ? SweepAxis::Kind::Whole : SweepAxis::Kind::Real,
            {},
            apply};
}

QString SweepInput::caption() const
{
    return unit.isEmpty() ? label : SweepInputsWords::tr("%1 (%2)").arg(label, unit);
}

QString SweepInput::valueText(double value) const
{
    return (exactText(value) + ' ' + unit).trimmed();
}

QList<SweepInput> sweepInputs(const QList<Variant>& designs)
{
    QList<SweepInput> inputs = jobInputs() + siteInputs(designs.first());
    QStringList seen;
    for (const auto& [design, catalog] : designs)
        for (const PricedItem& item : pricedItems(design, catalog))
            if (item.accelerator && !seen.contains(item.id)) {
                seen.append(item.id);
                inputs += chipInputs(catalog.accelerator(item.id), item, design.economics);
            }
    return inputs;
}

Design withJobOf(Design design, const Design& source, const Service& job)
{
    design.economics = source.economics;
    for (Service& service : design.services) {
        if (std::exchange(service.modelId, job.modelId) != job.modelId)
            service.pinned.clear();
        service.workload = job.workload;
        service.targets = job.targets;
        service.load = job.load;
    }
    return design;
}

QList<SweepPreset> sweepPresets()
{
    constexpr int most = 10;
    QList<SweepPreset> all;
    readBuiltIn("presets/sweeps.json", [&](JsonFields& fields) {
        fields.list("sweeps", all, describePreset, most, JsonFields::Required);
    });
    return all;
}

} // namespace rackwright
