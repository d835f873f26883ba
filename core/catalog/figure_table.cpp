#include "core/catalog/figure_table.h"

namespace rackwright {
namespace {

constexpr Range peak{0.1, 1e7};
constexpr Range link{0.1, 1e6};
constexpr Range chipWatts{1, 100'000};
constexpr Range trayWatts{0, 1e6};
constexpr Range height{1, 100};
constexpr Range footprint{300, 3000};
constexpr Range weight{1, 20'000};

} // namespace

FigureTable<AcceleratorSpec> figureTable(const AcceleratorSpec&)
{
    using S = AcceleratorSpec;
    static constexpr FigureField<S> table[] = {
        {"bf16_tflops", QT_TRANSLATE_NOOP("Tr", "BF16 peak"), "TFLOPS", peak, &S::bf16Tflops},
        {"fp8_tflops", QT_TRANSLATE_NOOP("Tr", "FP8 peak"), "TFLOPS", peak, {}, &S::fp8Tflops},
        {"int8_tops", QT_TRANSLATE_NOOP("Tr", "INT8 peak"), "TOPS", peak, {}, &S::int8Tops},
        {"fp4_tflops", QT_TRANSLATE_NOOP("Tr", "FP4 peak"), "TFLOPS", peak, {}, &S::fp4Tflops},
        {"softmax_tera_exp_per_s", QT_TRANSLATE_NOOP("Tr", "Softmax rate"), "Texp/s",
         Range{0.01, 1e5}, &S::softmaxTeraExpPerS},
        {"dies",
         QT_TRANSLATE_NOOP("Tr", "Compute dies"),
         "",
         Range{1, 16},
         {},
         &S::dies,
         FigureKind::Whole},
        {"memory_gb", QT_TRANSLATE_NOOP("Tr", "Memory, as marketed"), "GB", Range{0.1, 1e5},
         &S::memoryGB},
        {"driver_memory_mib", QT_TRANSLATE_NOOP("Tr", "Memory, usable"), "MiB", Range{100, 1e8},
         &S::driverMemoryMiB},
        {"memory_tb_per_s", QT_TRANSLATE_NOOP("Tr", "Memory bandwidth"), "TB/s", Range{0.01, 1e5},
         &S::memoryTBPerS},
        {"scale_up_gb_per_s",
         QT_TRANSLATE_NOOP("Tr", "Scale-up link, one way"),
         "GB/s",
         link,
         {},
         &S::scaleUpGBPerS},
        {"host_link_gb_per_s", QT_TRANSLATE_NOOP("Tr", "Host link, one way"), "GB/s", link,
         &S::hostLinkGBPerS},
        {"tdp_w", QT_TRANSLATE_NOOP("Tr", "TDP"), "W", chipWatts, &S::tdpW},
        {"min_cap_w", QT_TRANSLATE_NOOP("Tr", "Lowest power cap"), "W", chipWatts, &S::minCapW},
        {"idle_w", QT_TRANSLATE_NOOP("Tr", "Idle power"), "W", Range{0, chipWatts.max}, &S::idleW},
        {"purchase_usd",
         QT_TRANSLATE_NOOP("Tr", "Purchase price, with its share of the rack"),
         "USD",
         Range{1, 1e8},
         {},
         &S::purchaseUsd}};
    return table;
}

FigureTable<AcceleratorGroup> figureTable(const AcceleratorGroup&)
{
    static constexpr FigureField<AcceleratorGroup> table[] = {
        {"scale_out_gb_per_s", QT_TRANSLATE_NOOP("Tr", "Scale-out per accelerator"), "GB/s", link,
         &AcceleratorGroup::scaleOutGBPerS}};
    return table;
}

FigureTable<TraySpec> figureTable(const TraySpec&)
{
    using S = TraySpec;
    static constexpr FigureField<S> table[] = {
        {"height_u",
         QT_TRANSLATE_NOOP("Tr", "Height"),
         "U",
         height,
         &S::heightU,
         {},
         FigureKind::Height},
        {"idle_w", QT_TRANSLATE_NOOP("Tr", "Idle power"), "W", trayWatts, &S::idleW},
        {"peak_w", QT_TRANSLATE_NOOP("Tr", "Peak power"), "W", trayWatts, &S::peakW},
        {"cpus",
         QT_TRANSLATE_NOOP("Tr", "CPUs"),
         "",
         Range{1, 1024},
         {},
         &S::cpus,
         FigureKind::Whole},
        {"nic_ports",
         QT_TRANSLATE_NOOP("Tr", "NIC ports"),
         "",
         Range{1, 1024},
         {},
         &S::nicPorts,
         FigureKind::Whole},
        {"nic_gbit_per_s",
         QT_TRANSLATE_NOOP("Tr", "NIC speed"),
         "Gbit/s",
         ranges::nicGbitPerS,
         {},
         &S::nicGbitPerS},
        {"storage_gb", QT_TRANSLATE_NOOP("Tr", "Capacity"), "GB", Range{1, 1e9}, {}, &S::storageGB},
        {"storage_read_gb_per_s",
         QT_TRANSLATE_NOOP("Tr", "Read bandwidth"),
         "GB/s",
         link,
         {},
         &S::storageReadGBPerS},
        {"switch_trays_per_domain",
         QT_TRANSLATE_NOOP("Tr", "Trays in a full set"),
         "",
         Range{1, 1024},
         {},
         &S::switchTraysPerDomain,
         FigureKind::Whole},
        {"accelerators_per_domain",
         QT_TRANSLATE_NOOP("Tr", "Accelerators joined"),
         "",
         Range{1, 65'536},
         {},
         &S::acceleratorsPerDomain,
         FigureKind::Whole},
        {"supply_w",
         QT_TRANSLATE_NOOP("Tr", "Power supplied"),
         "W",
         Range{1, 1e7},
         {},
         &S::supplyW},
        {"facility_w",
         QT_TRANSLATE_NOOP("Tr", "Power to plan a hall for"),
         "W",
         trayWatts,
         {},
         &S::facilityW},
        {"full_rack_kg",
         QT_TRANSLATE_NOOP("Tr", "Weight of a full rack"),
         "kg",
         weight,
         {},
         &S::fullRackKg},
        {"liquid_percent",
         QT_TRANSLATE_NOOP("Tr", "Heat to liquid"),
         "%",
         Range{0, 100},
         {},
         &S::liquidPercent}};
    return table;
}

FigureTable<RackSpec> figureTable(const RackSpec&)
{
    using S = RackSpec;
    static constexpr FigureField<S> table[] = {
        {"height_u",
         QT_TRANSLATE_NOOP("Tr", "Height"),
         "U",
         height,
         &S::heightU,
         {},
         FigureKind::Height},
        {"unit_mm", QT_TRANSLATE_NOOP("Tr", "Unit height"), "mm", Range{20, 100}, &S::unitMm},
        {"width_mm", QT_TRANSLATE_NOOP("Tr", "Width"), "mm", footprint, &S::widthMm},
        {"depth_mm", QT_TRANSLATE_NOOP("Tr", "Depth"), "mm", footprint, {}, &S::depthMm},
        {"full_rack_kg",
         QT_TRANSLATE_NOOP("Tr", "Weight of a full rack"),
         "kg",
         weight,
         {},
         &S::fullRackKg},
        {"liquid_percent",
         QT_TRANSLATE_NOOP("Tr", "Heat to liquid"),
         "%",
         Range{0, 100},
         {},
         &S::liquidPercent}};
    return table;
}

FigureTable<SystemSpec> figureTable(const SystemSpec&)
{
    static constexpr FigureField<SystemSpec> table[] = {{"rated_power_w",
                                                         QT_TRANSLATE_NOOP("Tr", "Rated power"),
                                                         "W",
                                                         Range{1, 1e9},
                                                         {},
                                                         &SystemSpec::ratedPowerW}};
    return table;
}

FigureTable<EquipmentSpec> figureTable(const EquipmentSpec&)
{
    using S = EquipmentSpec;
    static constexpr FigureField<S> table[] = {
        {"ports",
         QT_TRANSLATE_NOOP("Tr", "Ports"),
         "",
         Range{4, 4096},
         {},
         &S::ports,
         FigureKind::Whole},
        {"gbit_per_s",
         QT_TRANSLATE_NOOP("Tr", "Port speed"),
         "Gbit/s",
         ranges::nicGbitPerS,
         {},
         &S::gbitPerS},
        {"ports_per_cage",
         QT_TRANSLATE_NOOP("Tr", "Ports for one module"),
         "",
         Range{1, 8},
         {},
         &S::portsPerCage,
         FigureKind::Whole},
        {"height_u",
         QT_TRANSLATE_NOOP("Tr", "Height"),
         "U",
         height,
         {},
         &S::heightU,
         FigureKind::Whole},
        {"power_w", QT_TRANSLATE_NOOP("Tr", "Power"), "W", trayWatts, {}, &S::powerW},
        {"reach_m", QT_TRANSLATE_NOOP("Tr", "Reach"), "m", Range{0.5, 100'000}, {}, &S::reachM},
        {"heat_w",
         QT_TRANSLATE_NOOP("Tr", "Heat that it removes"),
         "W",
         Range{1000, 1e8},
         {},
         &S::heatW},
        {"flow_l_per_min",
         QT_TRANSLATE_NOOP("Tr", "Coolant flow"),
         "L/min",
         Range{1, 1e6},
         {},
         &S::flowLPerMin},
        {"width_mm", QT_TRANSLATE_NOOP("Tr", "Width"), "mm", footprint, {}, &S::widthMm},
        {"depth_mm", QT_TRANSLATE_NOOP("Tr", "Depth"), "mm", footprint, {}, &S::depthMm},
        {"weight_kg", QT_TRANSLATE_NOOP("Tr", "Weight"), "kg", weight, {}, &S::weightKg},
        {"purchase_usd",
         QT_TRANSLATE_NOOP("Tr", "Purchase price"),
         "USD",
         ranges::purchasePrice,
         {},
         &S::purchaseUsd}};
    return table;
}

QList<std::pair<const char*, bool>> keysByKind(EquipmentKind kind)
{
    using enum EquipmentKind;
    const bool stands = kind == Cdu || kind == NetworkRack;
    return {{"ports", kind == Switch},
            {"gbit_per_s", kind == Switch || kind == Optic},
            {"ports_per_cage", kind == Switch},
            {"height_u", kind == Switch || kind == NetworkRack},
            {"power_w", kind == Switch || kind == Optic || kind == Cdu},
            {"reach_m", kind == Optic || kind == Copper || kind == Fibre},
            {"heat_w", stands},
            {"flow_l_per_min", kind == Cdu},
            {"width_mm", stands},
            {"depth_mm", stands},
            {"weight_kg", stands}};
}

QList<std::pair<const char*, bool>> keysByKind(TrayKind kind)
{
    const bool stores =
        kind == TrayKind::Compute || kind == TrayKind::Memory || kind == TrayKind::Ssd;
    const bool switches = kind == TrayKind::Switch;
    return {{"accelerators", kind == TrayKind::Compute},
            {"nic_ports", stores},
            {"nic_gbit_per_s", stores},
            {"storage_gb", stores},
            {"storage_read_gb_per_s", stores},
            {"switch_trays_per_domain", switches},
            {"accelerators_per_domain", switches},
            {"supply_w", kind == TrayKind::PowerShelf}};
}

} // namespace rackwright
