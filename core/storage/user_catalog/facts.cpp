#include "core/storage/user_catalog/facts.h"

#include "core/catalog/equipment.h"
#include "core/formats/quantities.h"
#include "core/storage/hf_config/model_text.h"

#include <cmath>

namespace rackwright::library {
namespace {

constexpr double bytesPerMiB = 1 << 20;

QList<Fact> factsOf(const AcceleratorSpec& chip)
{
    QList<Fact> facts{
        {Tr::tr("Usable memory"),
         Tr::tr("%1 (%2)").arg(numberText(chip.driverMemoryMiB.value / 1024) + " GiB",
                               bytesText(chip.driverMemoryMiB.value * bytesPerMiB))},
        {Tr::tr("Time to read all of it"),
         secondsText(chip.driverMemoryMiB.value * bytesPerMiB / (chip.memoryTBPerS.value * 1e12))}};
    for (const auto& [format, peak] : {std::pair{"BF16", std::optional(chip.bf16Tflops)},
                                       {"FP8", chip.fp8Tflops},
                                       {"INT8", chip.int8Tops},
                                       {"FP4", chip.fp4Tflops}})
        if (peak)
            facts.append(
                {Tr::tr("Ridge in %1").arg(format),
                 Tr::tr("%1 FLOP/byte").arg(numberText(peak->value / chip.memoryTBPerS.value))});
    return facts;
}

QList<Fact> totalsOf(const QList<TraySpec>& trays, const Catalog& catalog)
{
    double chips = 0;
    double memoryMiB = 0;
    double peakW = 0;
    for (const TraySpec& tray : trays) {
        peakW += tray.peakW.value;
        for (const AcceleratorGroup& group : tray.accelerators) {
            const AcceleratorSpec& chip = catalog.accelerator(group.acceleratorId);
            chips += group.count;
            memoryMiB += group.count * chip.driverMemoryMiB.value;
            peakW += group.count * chip.tdpW.value;
        }
    }
    QList<Fact> facts{{Tr::tr("Peak power"), wattsText(peakW)}};
    if (chips > 0)
        facts << Fact{Tr::tr("Accelerators"), countText(chips)}
              << Fact{Tr::tr("Accelerator memory"), bytesText(memoryMiB * bytesPerMiB)};
    return facts;
}

QList<Fact> factsOf(const SystemSpec& system, const Catalog& catalog)
{
    QList<TraySpec> trays;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            trays.append(catalog.tray(tray.trayId));
    return totalsOf(trays, catalog);
}

QList<Fact> factsOf(const EquipmentSpec& spec)
{
    if (spec.kind == EquipmentKind::Cdu)
        return {{Tr::tr("Flow for each kW"),
                 numberText(1000 * figureValue(spec.flowLPerMin) / figureValue(spec.heatW)) +
                     " L/min"}};
    if (spec.kind == EquipmentKind::Switch)
        return {{Tr::tr("Most ports in two tiers"),
                 countText(std::floor(std::pow(figureValue(spec.ports), 2) / 2))}};
    return {};
}

QList<Fact> factsOf(const ModelSpec& model)
{
    const ModelSummary summary = summaryOf(model);
    return {{Tr::tr("Parameters"), parametersText(summary.parameters)},
            {Tr::tr("Active for a token"), parametersText(summary.activeParameters)},
            {Tr::tr("KV per token (BF16)"), bytesText(summary.kvBytesPerToken)}};
}

} // namespace

QList<Fact> factsOf(const Catalog& catalog, const Key& key)
{
    switch (key.kind) {
    case Kind::Accelerator: return factsOf(catalog.accelerator(key.id));
    case Kind::Tray: return totalsOf({catalog.tray(key.id)}, catalog);
    case Kind::System: return factsOf(catalog.system(key.id), catalog);
    case Kind::Model: return factsOf(catalog.model(key.id));
    case Kind::Rack: {
        const RackSpec& rack = catalog.rack(key.id);
        return {{Tr::tr("Height for trays"),
                 countText(rack.heightU.value * rack.unitMm.value) + " mm"}};
    }
    case Kind::Equipment: return factsOf(catalog.equipment.value(key.id));
    case Kind::Source: break;
    }
    return {};
}

QString kindName(Kind kind)
{
    const QStringList names{
        Tr::tr("Sources"), Tr::tr("Accelerators"),        Tr::tr("Racks"), Tr::tr("Trays"),
        Tr::tr("Systems"), Tr::tr("Network and cooling"), Tr::tr("Models")};
    return names[qToUnderlying(kind)];
}

} // namespace rackwright::library
