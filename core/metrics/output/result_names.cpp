#include "core/metrics/output/result_names.h"

#include "core/catalog/stored_names.h"

namespace rackwright {

QString storedName(ProblemCode code)
{
    switch (code) {
    case ProblemCode::NoHardware: return "no_hardware";
    case ProblemCode::NoRoles: return "no_roles";
    case ProblemCode::NoPrefill: return "no_prefill";
    case ProblemCode::NoDecode: return "no_decode";
    case ProblemCode::UnpairedRole: return "unpaired_role";
    case ProblemCode::WeightsDoNotFit: return "weights_do_not_fit";
    case ProblemCode::RequestDoesNotFit: return "request_does_not_fit";
    case ProblemCode::LayoutInvalid: return "layout_invalid";
    case ProblemCode::LayoutTooLarge: return "layout_too_large";
    case ProblemCode::FormatUnsupported: return "format_unsupported";
    case ProblemCode::SoftwareUnavailable: return "software_unavailable";
    case ProblemCode::ContextTooLong: return "context_too_long";
    case ProblemCode::Stranded: return "stranded";
    case ProblemCode::MixedPrecision: return "mixed_precision";
    case ProblemCode::SwitchTraysMissing: return "switch_trays_missing";
    case ProblemCode::DomainTooLarge: return "domain_too_large";
    case ProblemCode::NoPowerShelves: return "no_power_shelves";
    case ProblemCode::ShelvesLimitPower: return "shelves_limit_power";
    case ProblemCode::BudgetTooLow: return "budget_too_low";
    case ProblemCode::CapTooLow: return "cap_too_low";
    case ProblemCode::TraysOff: return "trays_dark";
    case ProblemCode::Throttled: return "throttled";
    case ProblemCode::NoCache: return "no_cache";
    case ProblemCode::CacheTooSmall: return "cache_too_small";
    case ProblemCode::Overloaded: return "overloaded";
    case ProblemCode::HeadroomMissed: return "headroom_missed";
    case ProblemCode::TtftTargetMissed: return "ttft_target_missed";
    case ProblemCode::SpeedTargetMissed: return "speed_target_missed";
    case ProblemCode::ProjectedHardware: return "projected_hardware";
    case ProblemCode::ServiceUnpowered: return "service_unpowered";
    case ProblemCode::CheckpointPrecision: return "checkpoint_precision";
    case ProblemCode::CheckpointConverted: return "checkpoint_converted";
    case ProblemCode::RequestsTimeOut: return "requests_time_out";
    case ProblemCode::ConversationsCut: return "conversations_cut";
    case ProblemCode::ProfileNeedsRefit: return "profile_needs_refit";
    case ProblemCode::LayoutRefused: return "layout_refused";
    case ProblemCode::MarginalFit: return "marginal_fit";
    case ProblemCode::ExpertsAdded: return "experts_added";
    case ProblemCode::DraftModelAssumed: return "draft_model_assumed";
    case ProblemCode::SystemNotShipping: return "system_not_shipping";
    case ProblemCode::LengthsUnknown: return "lengths_unknown";
    case ProblemCode::InputUnused: return "input_unused";
    case ProblemCode::OutsideHall: return "outside_hall";
    case ProblemCode::FloorBlocked: return "floor_blocked";
    case ProblemCode::FloorOverloaded: return "floor_overloaded";
    case ProblemCode::HallPowerExceeded: return "hall_power_exceeded";
    case ProblemCode::HallLiquidExceeded: return "hall_liquid_exceeded";
    case ProblemCode::HallAirExceeded: return "hall_air_exceeded";
    case ProblemCode::FabricTooLarge: return "fabric_too_large";
    case ProblemCode::CableTooLong: return "cable_too_long";
    case ProblemCode::TooManyCabinets: return "too_many_cabinets";
    }
    Q_UNREACHABLE();
}

QString storedName(Severity severity)
{
    switch (severity) {
    case Severity::Note: return "note";
    case Severity::Warning: return "warning";
    case Severity::Error: return "error";
    }
    Q_UNREACHABLE();
}

QString storedName(Bottleneck bottleneck)
{
    switch (bottleneck) {
    case Bottleneck::Load: return "load";
    case Bottleneck::Power: return "power";
    case Bottleneck::PrefillCompute: return "prefill_compute";
    case Bottleneck::PrefillMemoryBandwidth: return "prefill_memory_bandwidth";
    case Bottleneck::PrefillCommunication: return "prefill_communication";
    case Bottleneck::PrefillOverhead: return "prefill_overhead";
    case Bottleneck::DecodeCompute: return "decode_compute";
    case Bottleneck::DecodeMemoryBandwidth: return "decode_memory_bandwidth";
    case Bottleneck::DecodeCommunication: return "decode_communication";
    case Bottleneck::DecodeOverhead: return "decode_overhead";
    case Bottleneck::KvCapacity: return "kv_capacity";
    case Bottleneck::BatchLimit: return "batch_limit";
    case Bottleneck::KvTransfer: return "kv_transfer";
    case Bottleneck::CacheRead: return "cache_read";
    }
    Q_UNREACHABLE();
}

QString storedName(Confidence confidence)
{
    return choiceName(confidence, stored::confidences);
}

QString storedName(LimitKind kind)
{
    switch (kind) {
    case LimitKind::Budget: return "budget";
    case LimitKind::Feed: return "feed";
    case LimitKind::Cooling: return "cooling";
    case LimitKind::Shelves: return "shelves";
    case LimitKind::TrayReservation: return "tray_reservation";
    case LimitKind::AcceleratorCap: return "accelerator_cap";
    case LimitKind::RoleCap: return "role_cap";
    case LimitKind::RoleShare: return "role_share";
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
