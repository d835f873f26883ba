#include "core/studies/sweep/sweep_inputs.h"

#include "core/catalog/figures.h"
#include "core/design/inputs/input.h"
#include "core/design/speech.h"
#include "core/engine/placement/inventory.h"
#include "core/formats/data_files.h"
#include "core/formats/quantities.h"
#include "core/metrics/prices.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {
namespace {

constexpr double wattsPerKw = 1000;

/// From one share of `value` to another, in two digits.
Range around(double value, double low, double high, Range allowed)
{
    const auto rounded = [&](double share) {
        return std::clamp(QString::number(share * value, 'g', 2).toDouble(), allowed.min,
                          allowed.max);
    };
    return {rounded(low), rounded(high)};
}

/// The numbers of the table of inputs that bear on the steady state, and the copies.
QList<SweepInput> designInputs(const Variant& first)
{
    const Inventory inventory(first.design, first.catalog);
    double peakKw = 0;
    double tdpW = 0;
    for (const TrayEntry& tray : inventory.trays) {
        peakKw += tray.peakW * inventory.blocks[tray.block]->copies / wattsPerKw;
        for (const AcceleratorSpec* chip : tray.chips)
            tdpW = std::max(tdpW, chip->tdpW.value);
    }
    QList<SweepInput> inputs;
    for (const Input& input : inputTable()) {
        if (!input.isNumber() || input.isOf<Scenario>() || input.isOf<Hall>())
            continue;
        const Range range = input.givenRange();
        const QString key = input.key;
        const double value = input.valueIn(first.design, 0).value_or(1) / input.storedPerGiven();
        const Range usual = key == "power_budget_kw" ? around(peakKw, 0.3, 1, range)
                            : key == "accelerator_cap_w"
                                ? around(tdpW, 0.4, 1, range)
                                : input.usualSweep.value_or(
                                      around(value > 0 ? value : range.max / 2, 0.5, 2, range));
        inputs.append({key, input.label(), inputWords(input.givenUnit()), range, usual,
                       input.type == Input::Type::Whole, [&input](Variant& variant, double given) {
                           const Design before = variant.design;
                           input.setIn(variant.design, given * input.storedPerGiven());
                           scaleTranscripts(variant.design, before, variant.catalog);
                           return true;
                       }});
    }
    inputs.append({"copies",
                   Tr::tr("Copies"),
                   {},
                   ranges::copies,
                   {1, 8},
                   true,
                   [](Variant& variant, double value) {
                       const bool fits = value <= mostCopies(variant.design);
                       if (fits)
                           variant.design = timesCopies(variant.design, static_cast<int>(value));
                       return fits;
                   }});
    return inputs;
}

QList<SweepInput> chipInputs(const AcceleratorSpec& chip, const PricedItem& item,
                             const Economics& economics)
{
    const auto named = [&](const QString& label) {
        return Tr::tr("%1: %2").arg(chip.name.text(), label);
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
                   named(hourly ? Tr::tr("Hourly price") : Tr::tr("Purchase price")),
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
    QString id;
    fields.text("measure", id, required);
    preset.measure = metricWithId(id).value();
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
    return unit.isEmpty() ? label : Tr::tr("%1 (%2)").arg(label, unit);
}

QString SweepInput::valueText(double value) const
{
    return (exactText(value) + ' ' + unit).trimmed();
}

QList<SweepInput> sweepInputs(const QList<Variant>& designs)
{
    QList<SweepInput> inputs = designInputs(designs.first());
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
