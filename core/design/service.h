#pragma once

#include "core/catalog/hardware.h"
#include "core/catalog/model.h"
#include "core/design/id.h"
#include "core/design/workload.h"

#include <optional>

namespace rackwright {

enum class Percentile { P50 = 50, P75 = 75, P90 = 90, P95 = 95, P99 = 99 };

/// A percentile is the share of requests that must do at least as well as the target.
struct Targets {
    std::optional<double> ttftS = 5.0;
    Percentile ttftPercentile = Percentile::P50;
    std::optional<double> tokensPerSPerUser = 20.0;
    Percentile speedPercentile = Percentile::P50;
    /// The share of the highest rate that is kept free. A given number of users in a closed loop
    /// cannot overload a service, so it does not bind them.
    std::optional<double> headroom = 0.05;

    bool operator==(const Targets&) const = default;
};

constexpr int hoursInDay = 24;

enum class LoadKind { MostWithinTargets, Users, RequestRate, Offline };

/// Both figures are kept whatever the kind, so that switching kinds loses nothing typed.
struct Load {
    LoadKind kind = LoadKind::MostWithinTargets;
    int users = 256; ///< with conversations, people: those who pause are counted too
    double requestsPerS = 10;

    bool operator==(const Load&) const = default;
};

/// Which phases run in this design. The other one is taken to run elsewhere, at no cost.
enum class Phases { Both, PrefillOnly, DecodeOnly };

/// In a service that runs one phase only, aggregated accelerators take that role.
constexpr Role effectiveRole(Role role, Phases phases)
{
    if (role != Role::Both || phases == Phases::Both)
        return role;
    return phases == Phases::PrefillOnly ? Role::Prefill : Role::Decode;
}

/// How one worker is spread over ranks. A rank is a die that software sees as a device.
struct Layout {
    int tensor = 1;
    int pipeline = 1;
    int sequence = 1; ///< one prompt is split over this many ranks
    int data = 1;     ///< attention-data-parallel groups, which share the experts
    int expert = 1;   ///< divides stageRanks(); the rest of the stage shards each expert by tensor

    int stageRanks() const { return tensor * sequence * data; }
    int ranks() const { return stageRanks() * pipeline; }
    bool operator==(const Layout&) const = default;
};

/// Fixes the layout of the pool with this role and accelerator.
struct PinnedLayout {
    Role role = Role::Both;
    QString acceleratorId;
    Layout layout;
    std::optional<int> workers; ///< at most so many in each copy; the rest of the pool is stranded

    bool operator==(const PinnedLayout&) const = default;
};

/// What drafts the tokens that a step verifies.
enum class Speculation {
    Mtp,  ///< the model's own module, if it has one
    Eagle ///< a draft model of one layer, as in EAGLE-3
};

struct Techniques {
    /// Tokens drafted in each step, if there is anything to draft with.
    int draftTokens = 1;
    double draftAcceptance = 0.74;
    bool microbatchOverlap = false; ///< used only in steps where it gains
    int redundantExperts = 0;
    bool perfectExpertBalance = false;
    bool balancedAttention = true; ///< schedule prompts evenly over data-parallel ranks
    bool cudaGraphs = true;
    std::optional<int> maxBatchPerRank;
    int chunkTokens = 16384; ///< most prompt tokens that one rank takes in a step
    /// Reused prefixes stay in the KV room that requests leave free, as in most servers.
    bool acceleratorCache = true;
    Speculation speculation = Speculation::Mtp;
    /// Tokens that a step yields, as servers report it. It takes the place of `draftAcceptance`.
    std::optional<double> acceptLength;

    bool operator==(const Techniques&) const = default;
};

/// Under a power limit, a service gives up all that it can before one above it gives up anything.
enum class Priority { High, Normal, Low };

struct Service {
    Id id = Id::None;
    QString name; ///< empty: shown by its model's name
    QString modelId = QStringLiteral("deepseek-r1");
    std::optional<WeightFormat> weights; ///< absent: automatic, as formatsOn() chooses
    std::optional<KvFormat> kv;          ///< likewise
    QString software;                    ///< empty: each chip family's preferred profile
    Workload workload;
    Targets targets;
    Load load;
    Phases phases = Phases::Both;
    Techniques techniques;
    QList<PinnedLayout> pinned;
    Priority priority = Priority::Normal;
    std::optional<double> memoryShare; ///< in the server's own sense; absent: its default

    bool operator==(const Service&) const = default;
};

/// Never AsLoad. By default, users and people in conversations are a closed loop, and a rate,
/// whether given or searched for, is a Poisson stream.
inline Arrivals arrivalsOf(const Service& service)
{
    if (service.workload.arrivals != Arrivals::AsLoad)
        return service.workload.arrivals;
    const LoadKind kind = service.load.kind;
    return kind == LoadKind::RequestRate ||
                   (kind == LoadKind::MostWithinTargets && !service.workload.hasConversations())
               ? Arrivals::Poisson
               : Arrivals::ClosedLoop;
}

/// Requests keep coming whether or not the service keeps up.
inline bool isOpenLoop(const Service& service)
{
    return service.load.kind != LoadKind::Offline && arrivalsOf(service) != Arrivals::ClosedLoop;
}

/// Requests are at all stages of all lengths, not in the lock step of a benchmark.
inline bool isRagged(const Service& service)
{
    return isOpenLoop(service) || service.workload.hasLongTail() ||
           service.workload.hasConversations();
}

/// The targets that bind: none for an offline load, or for a phase that runs elsewhere.
inline Targets bindingTargets(const Service& service)
{
    Targets binding = service.targets;
    const bool offline = service.load.kind == LoadKind::Offline;
    if (offline || service.phases == Phases::DecodeOnly)
        binding.ttftS.reset();
    if (offline || service.phases == Phases::PrefillOnly)
        binding.tokensPerSPerUser.reset();
    return binding;
}

enum class TokenBasis { Output, InputAndOutput };
enum class WattBasis { Drawn, Provisioned, Facility };

/// Which tokens and which watts a tokens-per-watt figure means.
struct EfficiencyBasis {
    TokenBasis tokens = TokenBasis::Output;
    WattBasis watts = WattBasis::Drawn;

    bool operator==(const EfficiencyBasis&) const = default;
};

} // namespace rackwright
