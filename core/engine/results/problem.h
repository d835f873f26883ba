#pragma once

#include "core/catalog/profile.h"
#include "core/design/fix.h"

#include <array>

namespace rackwright {

/// Where a reused prefix is kept, from the nearest to the farthest.
enum class CacheTier {
    Accelerator, ///< KV room of the workers that prefill, while requests leave it free
    Host,        ///< pooled DRAM: that of compute trays, and memory trays
    Ssd
};

template <typename Value>
using PerTier = std::array<Value, 3>;

enum class Severity {
    Note,
    Warning, ///< the figures stand, but something is wasted, missed or doubtful
    Error    ///< the design cannot run
};

/// Each comment lists Problem::values in order, then the catalog entry that Problem::specId names.
enum class ProblemCode {
    NoHardware,
    NoRoles,
    NoPrefill,
    NoDecode,
    UnpairedRole, ///< accelerators left idle
    // These two go on with a rank's bytes of weights and of KV room, and a share that would do or
    // 0.
    WeightsDoNotFit,   ///< weight bytes, accelerators in the pool, count that would do; accelerator
    RequestDoesNotFit, ///< longest request, most tokens that fit, count that would do; accelerator
    LayoutInvalid,     ///< ; accelerator
    LayoutTooLarge,    ///< accelerators for one worker, accelerators in the pool; accelerator
    FormatUnsupported, ///< ; accelerator
    SoftwareUnavailable, ///< ; accelerator
    ContextTooLong,      ///< longest request in tokens, the model's limit; model
    Stranded,            ///< accelerators left over, accelerators for one worker; accelerator
    MixedPrecision,
    SwitchTraysMissing, ///< trays present, trays of a full set; switch tray
    DomainTooLarge,     ///< accelerators, the most that the switches join
    NoPowerShelves,     ///< ; power shelf
    ShelvesLimitPower,  ///< watts supplied; power shelf
    BudgetTooLow,       ///< the limit in watts or as a share, the least that works
    CapTooLow,          ///< the cap in watts, the least that the chip takes; accelerator
    TraysOff,           ///< trays switched off
    Throttled,          ///< the limit in watts, clock as a share of full speed
    NoCache,
    CacheTooSmall,       ///< hit rate, reuse, 1 if there is a pool
    Overloaded,          ///< requests a second asked for, the most that can be served
    TtftTargetMissed,    ///< seconds reached, target, 1 if no load meets it, ln of the shortfall
    SpeedTargetMissed,   ///< likewise, in tokens/s per user
    HeadroomMissed,      ///< requests a second, the most that leave the headroom, the headroom
    ProjectedHardware,   ///< ; accelerator
    ServiceUnpowered,    ///< services of a higher priority leave it too little for one worker
    CheckpointPrecision, ///< ; model. It runs in its checkpoint's formats, and narrower ones exist
    CheckpointConverted, ///< ; accelerator, which cannot run the checkpoint's formats
    InputUnused,         ///< see Problem::unused; for a pin or a price, its accelerator or tray
    RequestsTimeOut,     ///< their share, the timeout in seconds
    ConversationsCut,    ///< turns and their tokens, as modelled; 1 if the system prompt fills all
    ProfileNeedsRefit,   ///< ; profile
    LengthsUnknown,      ///< of a measured run
    LayoutRefused, ///< see Problem::rule; an FP8 slice, what it must be a multiple of; accelerator
    MarginalFit,   ///< bytes beside the longest request, the error in bytes; accelerator
    ExpertsAdded,  ///< redundant experts, the model's experts, EP; accelerator
    DraftModelAssumed, ///< tokens a step; model
    SystemNotShipping, ///< ; system
    // From here on they are about the hall, and start with what is needed and what there is.
    OutsideHall,       ///< cabinets in all, and those that have a place
    FloorBlocked,      ///< cabinets that were put where they cannot stand
    FloorOverloaded,   ///< kg/m²
    HallPowerExceeded, ///< this and the next two go on with about how many racks would fit
    HallLiquidExceeded,
    HallAirExceeded,
    FabricTooLarge, ///< leaves
    CableTooLong,   ///< metres
    TooManyCabinets
};

constexpr bool isAboutHall(ProblemCode code)
{
    return code >= ProblemCode::OutsideHall;
}

/// Why an input that was given has no effect.
enum class UnusedInput {
    Pin,
    PinOfBothPhases,
    DraftsWithoutMtp,
    Acceptance,
    AcceptLengthGiven,
    AcceptLengthTooHigh,
    Speech,
    NoSpeech,
    DenseExperts,
    ExpertsNotSpread,
    Overlap,
    BalancedAttention,
    DecodeElsewhere,
    PrefillElsewhere,
    NoReuse,
    Conversations,
    NoConversations,
    OfflineTargets,
    ClosedLoop,
    OneService,
    RoleAbsent,
    Reserve,
    NoPowerLimit,
    TrayReservation,
    NoScaleOutTraffic,
    PurchaseTerms,
    HourlyPrice,
    PriceOfAbsentItem,
    ExchangeRate,
    Bursts,
    LengthVariation,
    LengthSpread,
    TraceDecides,
    Controller,
    Storage,
    EventCopies
};

/// Put into words by core/engine/text/problem_text.h.
struct Problem {
    ProblemCode code = ProblemCode::NoHardware;
    Severity severity = Severity::Error;
    QList<double> values;
    QString specId;
    Id service = Id::None;
    Role role = Role::Spare;
    QList<Id> culprits; ///< what to select in order to show it
    std::optional<Fix> fix;
    LimitKind limit = LimitKind::Budget; ///< for BudgetTooLow, CapTooLow and Throttled
    UnusedInput unused = UnusedInput::Pin;
    QString inputKey; ///< of an unused input, as --set or a design file has it
    LayoutRule rule = LayoutRule::TensorWithData;

    bool operator==(const Problem&) const = default;
};

} // namespace rackwright
