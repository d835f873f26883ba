#include "core/design/design_names.h"
#include "core/design/inputs/input_builder.h"
#include "core/design/text/names.h"
#include "core/design/text/scenario_text.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

/// An owner's rows are in the order in which its form shows them.
class InputTable {
    Q_DECLARE_TR_FUNCTIONS(InputTable)

public:
    static QList<Input> ofService();
    static QList<Input> ofTechniques();
    static QList<Input> ofSite();
    static QList<Input> ofScenario();
    static QList<Input> ofHall();

private:
    using Row = InputBuilder;

    static constexpr InputUnit length{QT_TR_NOOP("tokens"), Quantity::Length};
    static constexpr InputUnit count{"", Quantity::Count};
    static constexpr InputUnit share{"%", Quantity::Plain, -2};
    static constexpr InputUnit times{"×"};
    static constexpr InputUnit seconds{"s", Quantity::Seconds};
    static constexpr InputUnit metres{"m"};
    static constexpr InputUnit watts{"W", Quantity::Watts};
    static constexpr InputUnit kilowatts{"kW", Quantity::Watts, 3};

    /// The English names, in the order of the enumeration.
    static auto named(const QList<const char*>& names)
    {
        return [names](auto value) { return tr(names[qToUnderlying(value)]); };
    }
};

QList<Input> InputTable::ofService()
{
    return {
        Row::number("input_tokens", &Workload::inputTokens, ranges::tokens, length,
                    {QT_TR_NOOP("Prompt length"),
                     QT_TR_NOOP("Mean input tokens of a request, reused ones included.")})
            .sweptOver({1024, 131'072})
            .summarised(),
        Row::number("audio_s", &Workload::audioS, ranges::audioS, seconds,
                    {QT_TR_NOOP("Audio length"),
                     QT_TR_NOOP("Mean seconds of audio in a request to a speech model. Each window "
                                "that it begins costs as much as a full one.")})
            .sweptOver({5, 120})
            .summarised(),
        Row::number("output_tokens", &Workload::outputTokens, ranges::tokens, length,
                    {QT_TR_NOOP("Output length"),
                     QT_TR_NOOP("Mean tokens generated for a request, reasoning included.")})
            .sweptOver({128, 16'384})
            .summarised(),
        Row::choice("lengths", &Workload::lengths, stored::lengthShapes, lengthShapeName,
                    {QT_TR_NOOP("Length distribution"),
                     QT_TR_NOOP("Uniform lengths stay within the workload's spread. Log-normal "
                                "lengths have the same means, and a long tail.")}),
        Row::number("length_variation", &Workload::lengthVariation, ranges::lengthVariation, times,
                    {QT_TR_NOOP("Variation"),
                     QT_TR_NOOP("The standard deviation of the lengths divided by their mean.")}),
        Row::number("length_spread", &Workload::lengthSpread, ranges::lengthSpread, share,
                    {QT_TR_NOOP("Length spread"),
                     QT_TR_NOOP("Lengths are spread evenly this far above and below their mean. "
                                "The longest request has to fit in memory.")})
            .summarised(),
        Row::number(
            "cache_reuse", &Workload::cacheReuse, ranges::cacheReuse, share,
            {QT_TR_NOOP("Prefix reuse"),
             QT_TR_NOOP("The share of prompt tokens that repeat an earlier prefix. They are read "
                        "instead of computed if accelerator memory or the cache holds them.")})
            .sweptOver({0, 0.875})
            .summarised(),
        Row::number("prefix_set_tokens", &Workload::prefixSetTokens, ranges::prefixSetTokens,
                    {QT_TR_NOOP("tokens"), Quantity::Count},
                    {QT_TR_NOOP("Prefixes in use"),
                     QT_TR_NOOP("Distinct prefix tokens that requests return to. A cache that "
                                "holds fewer has a lower hit rate.")})
            .summarised(),
        Row::number("turns", &Workload::turns, ranges::turns, count,
                    {QT_TR_NOOP("Turns per conversation"),
                     QT_TR_NOOP("Above 1, requests are turns of conversations, and the reuse and "
                                "the prefixes in use follow from them. The first turn is cold.")})
            .sweptOver({2, 64}),
        Row::number("turn_tokens", &Workload::turnTokens, ranges::tokens, length,
                    {QT_TR_NOOP("Added per turn"),
                     QT_TR_NOOP("The tokens that a prompt adds to the one before it, including "
                                "the last answer.")})
            .sweptOver({256, 16'384}),
        Row::number("pause_s", &Workload::pauseS, ranges::pauseS, seconds,
                    {QT_TR_NOOP("Median pause"),
                     QT_TR_NOOP("The time from an answer to the same person's next prompt.")})
            .sweptOver({1, 256}),
        Row::number("pause_tail", &Workload::pauseTail, ranges::pauseTail, times,
                    {QT_TR_NOOP("Long pauses"),
                     QT_TR_NOOP("One pause in ten is longer than this multiple of the median. "
                                "Conversations may leave the cache during long pauses.")}),
        Row::number("system_tokens", &Workload::systemTokens, ranges::systemTokens, length,
                    {QT_TR_NOOP("Shared system prompt"),
                     QT_TR_NOOP("The tokens at the start of every prompt that all conversations "
                                "share. They are part of the prompt length.")}),
        Row::choice(
            "arrivals", &Workload::arrivals, stored::arrivals, arrivalsName,
            {QT_TR_NOOP("Arrivals"),
             QT_TR_NOOP(
                 "In a closed loop, each user sends the next request when the last is answered. "
                 "With other arrivals, requests keep coming whether or not the site keeps up.")}),
        Row::number("burst_factor", &Workload::burstFactor, ranges::burstFactor, times,
                    {QT_TR_NOOP("Rate in a burst"),
                     QT_TR_NOOP("The burst rate as a multiple of the mean rate. Bursts take 20% of "
                                "the time, or less if they exceed four times the mean.")}),
        Row::number("burst_s", &Workload::burstS, ranges::burstS, seconds,
                    {QT_TR_NOOP("Length of a burst"), QT_TR_NOOP("The mean length of a burst.")}),
        Row::number("timeout_s", &Workload::timeoutS, ranges::timeoutS, seconds,
                    {QT_TR_NOOP("Client timeout"),
                     QT_TR_NOOP("A client gives up if its first token takes longer. A load at "
                                "which over 1% do so misses the targets."),
                     QT_TR_NOOP("Off")}),

        Row::number("ttft_target_s", &Targets::ttftS, ranges::ttftTargetS, seconds,
                    {QT_TR_NOOP("TTFT target"),
                     QT_TR_NOOP("The longest acceptable time from arrival to the first token."),
                     QT_TR_NOOP("Off")})
            .storedAs("ttft_s")
            .sweptOver({0.25, 32})
            .summarised(),
        Row::choice(
            "ttft_percentile", &Targets::ttftPercentile, stored::percentiles, percentileName,
            {QT_TR_NOOP("TTFT percentile"), QT_TR_NOOP("The share of requests that must meet the "
                                                       "target: half at the median, 99% at p99.")})
            .summarised(),
        Row::number("tokens_per_s_per_user_target", &Targets::tokensPerSPerUser,
                    ranges::speedTarget, {QT_TR_NOOP("tokens/s"), Quantity::Speed},
                    {QT_TR_NOOP("Speed target"),
                     QT_TR_NOOP("The fewest output tokens a second that each user should get."),
                     QT_TR_NOOP("Off")})
            .storedAs("tokens_per_s_per_user")
            .sweptOver({10, 150})
            .summarised(),
        Row::choice(
            "tokens_per_s_per_user_percentile", &Targets::speedPercentile, stored::percentiles,
            percentileName,
            {QT_TR_NOOP("Speed percentile"), QT_TR_NOOP("The share of requests that must meet the "
                                                        "target: half at the median, 99% at p99.")})
            .summarised(),

        Row::number("headroom", &Targets::headroom, ranges::headroom, share,
                    {QT_TR_NOOP("Headroom"),
                     QT_TR_NOOP("The share of the highest possible request rate that is kept "
                                "free. It limits the default load and a request rate, but not a "
                                "number of users in a closed loop."),
                     QT_TR_NOOP("Off")})
            .sweptOver({0, 0.5}),
        Row::choice(
            "load_kind", &Load::kind, stored::loadKinds,
            named({QT_TR_NOOP("Most that meets the targets"), QT_TR_NOOP("A number of users"),
                   QT_TR_NOOP("A request rate"), QT_TR_NOOP("Offline (saturated)")}),
            {QT_TR_NOOP("Load"),
             QT_TR_NOOP("How the operating point is chosen: the highest load that meets the "
                        "targets, a load that you give, or saturation with no targets.")})
            .storedAs("kind")
            .summarised(),
        Row::number("concurrency", &Load::users, ranges::users, count,
                    {QT_TR_NOOP("Concurrent users"),
                     QT_TR_NOOP("Each user sends a new request as soon as the last one finishes. "
                                "In conversations, users are people, who pause between turns.")})
            .sweptOver({64, 8192})
            .implying(LoadKind::Users)
            .summarised(),
        Row::number("request_rate", &Load::requestsPerS, ranges::requestsPerS,
                    {QT_TR_NOOP("req/s"), Quantity::Count},
                    {QT_TR_NOOP("Request rate"),
                     QT_TR_NOOP("Requests that arrive each second, on average.")})
            .sweptOver({1, 128})
            .implying(LoadKind::RequestRate)
            .summarised(),

        Row::choice(
            "priority", &Service::priority, stored::priorities, priorityName,
            {QT_TR_NOOP("Priority"),
             QT_TR_NOOP("Under a power limit, lower-priority services give up all the power that "
                        "they can before a higher-priority service loses any.")}),
        Row::choice("phases", &Service::phases, stored::phases,
                    named({QT_TR_NOOP("Both phases"), QT_TR_NOOP("Prefill only"),
                           QT_TR_NOOP("Decode only")}),
                    {QT_TR_NOOP("Phases"),
                     QT_TR_NOOP("With one phase, the other is taken to run elsewhere at no cost, "
                                "as in vendors' prefill-only and decode-only figures.")})
            .summarised(),
        Row::choice("weights", &Service::weights, stored::weightFormats,
                    qOverload<WeightFormat>(formatName),
                    {QT_TR_NOOP("Weights"),
                     QT_TR_NOOP("The format of the weights. Automatic uses an imported "
                                "checkpoint's own format, and otherwise the lowest precision that "
                                "each chip computes in. Output quality is not modelled.")})
            .automatic()
            .summarised(),
        Row::choice(
            "kv", &Service::kv, stored::kvFormats, qOverload<KvFormat>(formatName),
            {QT_TR_NOOP("KV cache"),
             QT_TR_NOOP(
                 "The format of the KV cache. FP8 holds twice the tokens of BF16. Automatic takes "
                 "an imported checkpoint's own, and otherwise FP8 where the chip has it.")})
            .automatic()
            .summarised(),
        Row::number("memory_share", &Service::memoryShare, ranges::memoryShare, share,
                    {QT_TR_NOOP("Memory share"),
                     QT_TR_NOOP("The server's own setting: vLLM's gpu-memory-utilization, SGLang's "
                                "mem-fraction-static or TensorRT-LLM's free_gpu_memory_fraction. "
                                "Automatic takes the server's default.")})
            .automatic()
            .sweptOver({0.8, 0.96})};
}

QList<Input> InputTable::ofTechniques()
{
    return {
        Row::number(
            "draft_tokens", &Techniques::draftTokens, ranges::draftTokens, {},
            {QT_TR_NOOP("Draft tokens"),
             QT_TR_NOOP(
                 "Tokens that are drafted in each decode step. 0 switches speculation off.")})
            .sweptOver({0, 4}),
        Row::choice(
            "speculation", &Techniques::speculation, stored::speculations,
            named({QT_TR_NOOP("The model's MTP"), QT_TR_NOOP("Draft model (EAGLE)")}),
            {QT_TR_NOOP("Draft with"),
             QT_TR_NOOP("Speculative decoding drafts tokens with the model's own multi-token "
                        "prediction, or with a small draft model that was trained for it.")}),
        Row::number(
            "accept_length", &Techniques::acceptLength, ranges::acceptLength,
            {QT_TR_NOOP("tokens")},
            {QT_TR_NOOP("Tokens a step"),
             QT_TR_NOOP("The mean tokens that a step yields, which servers report as the "
                        "acceptance length. If empty, it follows from the draft acceptance.")})
            .automatic()
            .sweptOver({1, 4}),
        Row::number("draft_acceptance", &Techniques::draftAcceptance, ranges::draftAcceptance,
                    share,
                    {QT_TR_NOOP("Draft acceptance"),
                     QT_TR_NOOP("The chance that a drafted token is accepted, given that those "
                                "before it were. It depends on the text.")}),
        Row::number("max_batch_per_rank", &Techniques::maxBatchPerRank, ranges::batchPerRank, {},
                    {QT_TR_NOOP("Batch limit per rank"),
                     QT_TR_NOOP("The most requests that one rank decodes at once. Left empty, only "
                                "KV room limits the batch."),
                     QT_TR_NOOP("No limit")})
            .sweptOver({8, 1024}),
        Row::number("chunk_tokens", &Techniques::chunkTokens, ranges::chunkTokens, length,
                    {QT_TR_NOOP("Prefill chunk"),
                     QT_TR_NOOP("The most prompt tokens that one rank takes in a step. Longer "
                                "prompts are prefilled in several steps.")})
            .sweptOver({512, 65'536}),
        Row::flag("microbatch_overlap", &Techniques::microbatchOverlap,
                  {QT_TR_NOOP("Microbatch overlap"),
                   QT_TR_NOOP("Splits a step in two, so that one half computes while the other "
                              "communicates. Used only in steps where it gains.")}),
        Row::flag("balanced_attention", &Techniques::balancedAttention,
                  {QT_TR_NOOP("Balanced prompt scheduling"),
                   QT_TR_NOOP("Spreads prompts evenly over data-parallel ranks, so that they wait "
                              "less for one another.")}),
        Row::flag("cuda_graphs", &Techniques::cudaGraphs,
                  {QT_TR_NOOP("Graph launch (CUDA graphs)"),
                   QT_TR_NOOP("Replays a recorded step instead of launching each kernel. It "
                              "matters most at small batches.")}),
        Row::flag("accelerator_cache", &Techniques::acceleratorCache,
                  {QT_TR_NOOP("Prefix cache in accelerator memory"),
                   QT_TR_NOOP("Keeps reused prefixes in KV cache memory that requests leave free, "
                              "where a hit needs no transfer. No cache tray is needed.")}),
        Row::flag("perfect_expert_balance", &Techniques::perfectExpertBalance,
                  {QT_TR_NOOP("Perfect expert balance"),
                   QT_TR_NOOP("Assumes that every rank gets the same number of tokens, as some "
                              "vendor figures do. Real routing falls short of it.")}),
        Row::number("redundant_experts", &Techniques::redundantExperts, ranges::redundantExperts,
                    {},
                    {QT_TR_NOOP("Redundant experts"),
                     QT_TR_NOOP("Extra copies of the busiest experts in each layer. They cost "
                                "memory and even out the load.")})
            .sweptOver({0, 64})};
}

QList<Input> InputTable::ofSite()
{
    return {
        Row::number("power_budget_kw", &Site::powerLimitW, ranges::powerLimitW, kilowatts,
                    {QT_TR_NOOP("Site budget"),
                     QT_TR_NOOP("The most IT power that all racks and the scale-out fabric may "
                                "draw together. Cooling comes on top."),
                     QT_TR_NOOP("No limit")})
            .storedAs("power_limit_w")
            .summarised(),
        Row::choice(
            "power_policy", &Site::policy, stored::powerPolicies,
            named({QT_TR_NOOP("Dynamic"), QT_TR_NOOP("Static")}),
            {QT_TR_NOOP("Power policy"),
             QT_TR_NOOP(
                 "Dynamic shares each limit by real draw, and slows accelerators to stay within "
                 "it. Static reserves each tray's peak, and trays that do not fit stay off.")})
            .summarised(),
        Row::number(
            "tray_reservation_kw", &Site::trayReservationW, ranges::trayReservationW, kilowatts,
            {QT_TR_NOOP("Reserved per tray"),
             QT_TR_NOOP(
                 "What the static policy sets aside for each compute tray, with its share of "
                 "switches, shelves and fabric. Left empty, every tray reserves its own peak."),
             QT_TR_NOOP("Its peak")})
            .storedAs("tray_reservation_w")
            .sweptOver({4, 12})
            .summarised(),
        Row::number(
            "power_reserve", &Site::reserve, ranges::reserve, share,
            {QT_TR_NOOP("Reserve"), QT_TR_NOOP("The share of each site, group and rack budget that "
                                               "is left unallocated as a safety margin.")})
            .storedAs("reserve")
            .sweptOver({0, 0.3})
            .summarised(),
        Row::number("accelerator_cap_w", &Site::acceleratorCapW, ranges::acceleratorCapW, watts,
                    {QT_TR_NOOP("Accelerator cap"),
                     QT_TR_NOOP("The most that any one accelerator package may draw. Its clock "
                                "falls until the draw fits."),
                     QT_TR_NOOP("No cap")})
            .summarised(),
        Row::number("pue", &Site::pue, ranges::pue, {},
                    {QT_TR_NOOP("PUE"),
                     QT_TR_NOOP("Power usage effectiveness: facility watts for each IT watt. It "
                                "changes only the figures that count facility power.")}),

        Row::number("nic_gbit_per_s", &Fabric::nicGbitPerS, ranges::nicGbitPerS, {"Gbit/s"},
                    {QT_TR_NOOP("Port speed"),
                     QT_TR_NOOP("The speed of the switch ports, which slows faster NICs. Left "
                                "empty, each NIC runs at its own speed."),
                     QT_TR_NOOP("As the NICs")})
            .sweptOver({100, 1600}),
        Row::number("oversubscription", &Fabric::oversubscription, ranges::oversubscription,
                    {": 1"},
                    {QT_TR_NOOP("Oversubscription"),
                     QT_TR_NOOP("Bandwidth between racks is the port speed divided by this. 1 is a "
                                "non-blocking network.")})
            .sweptOver({1, 8}),
        Row::number(
            "latency_us", &Fabric::latencyUs, ranges::latencyUs, {"µs", Quantity::Microseconds},
            {QT_TR_NOOP("Latency"),
             QT_TR_NOOP("The least time that a message takes to cross the scale-out fabric.")}),
        Row::number("watts_per_port", &Fabric::wattsPerPort, ranges::wattsPerPort, watts,
                    {QT_TR_NOOP("Power per port"),
                     QT_TR_NOOP("Switches and optics for each NIC port. It counts against the "
                                "site's budget, outside every rack. Automatic takes it from the "
                                "switches and optics that the design needs.")})
            .automatic(),
        Row::flag(
            "three_tiers", &Fabric::allowsThreeTiers,
            {QT_TR_NOOP("Allow a third tier"),
             QT_TR_NOOP(
                 "Core switches are added where leaves and spines cannot join all the ports.")}),

        Row::choice(
            "cost_basis", &Economics::basis, stored::costBases,
            named({QT_TR_NOOP("All-in hourly rate"), QT_TR_NOOP("Purchase price")}),
            {QT_TR_NOOP("Cost basis"),
             QT_TR_NOOP(
                 "An all-in hourly rate already includes capital, hosting and electricity. A "
                 "purchase price is spread over the lifetime, and electricity is added to it.")})
            .storedAs("basis")
            .summarised(),
        Row::choice("currency", &Economics::currency, stored::currencies,
                    named({QT_TR_NOOP("US dollar ($)"), QT_TR_NOOP("Chinese yuan (¥)")}),
                    {QT_TR_NOOP("Currency"),
                     QT_TR_NOOP("The currency of the results, and of a price typed without one.")})
            .summarised(),
        Row::number("cny_per_usd", &Economics::cnyPerUsd, ranges::cnyPerUsd,
                    {QT_TR_NOOP("CNY/USD")},
                    {QT_TR_NOOP("Exchange rate"),
                     QT_TR_NOOP("Yuan per US dollar. It is not updated online.")})
            .summarised(),
        Row::number("utilisation", &Economics::utilisation, ranges::utilisation, share,
                    {QT_TR_NOOP("Utilisation"),
                     QT_TR_NOOP("The share of all hours spent at the operating point. The other "
                                "hours draw idle power and make no tokens.")})
            .summarised(),
        Row::number(
            "lifetime_years", &Economics::lifetimeYears, ranges::lifetimeYears,
            {QT_TR_NOOP("years")},
            {QT_TR_NOOP("Lifetime"), QT_TR_NOOP("The purchase price is spread evenly over these "
                                                "years, with no interest and no resale value.")})
            .summarised()};
}

QList<Input> InputTable::ofHall()
{
    return {
        Row::number(
            "hall_width_m", &Hall::widthM, ranges::hallSideM, metres,
            {QT_TR_NOOP("Width"), QT_TR_NOOP("The side of the hall that the rows run along. "
                                             "Automatic is as much as the racks need.")})
            .storedAs("width_m")
            .automatic(),
        Row::number(
            "hall_depth_m", &Hall::depthM, ranges::hallSideM, metres,
            {QT_TR_NOOP("Depth"),
             QT_TR_NOOP(
                 "The side of the hall across the rows. Automatic is as much as the racks need.")})
            .storedAs("depth_m")
            .automatic(),
        Row::number("floor_kg_per_m2", &Hall::floorKgPerM2, ranges::floorKgPerM2, {"kg/m²"},
                    {QT_TR_NOOP("Floor rating"),
                     QT_TR_NOOP("The load that the floor may bear. A rack's weight is spread over "
                                "its place in the row and half of each aisle.")}),
        Row::number(
            "cold_aisle_m", &Hall::coldAisleM, ranges::aisleM, metres,
            {QT_TR_NOOP("Cold aisle"), QT_TR_NOOP("The space between the fronts of two rows.")}),
        Row::number(
            "hot_aisle_m", &Hall::hotAisleM, ranges::aisleM, metres,
            {QT_TR_NOOP("Hot aisle"), QT_TR_NOOP("The space between the backs of two rows.")}),
        Row::number("clearance_m", &Hall::clearanceM, ranges::aisleM, metres,
                    {QT_TR_NOOP("Walkways"),
                     QT_TR_NOOP("The space along the walls, and the width of a cross aisle.")}),
        Row::number("row_length_m", &Hall::rowLengthM, ranges::rowLengthM, metres,
                    {QT_TR_NOOP("Row length"),
                     QT_TR_NOOP("The longest run of racks between two cross aisles. A longer "
                                "scale-up domain stays in one piece.")}),
        Row::number("column_pitch_m", &Hall::columnPitchM, ranges::columnPitchM, metres,
                    {QT_TR_NOOP("Column spacing"),
                     QT_TR_NOOP("The distance between the columns of a square grid that starts at "
                                "the top left corner."),
                     QT_TR_NOOP("No columns")}),
        Row::number("column_m", &Hall::columnM, ranges::columnM, metres,
                    {QT_TR_NOOP("Column size"), QT_TR_NOOP("The side of a square column.")}),
        Row::number("hall_power_kw", &Hall::powerW, ranges::powerLimitW, kilowatts,
                    {QT_TR_NOOP("Power supply"),
                     QT_TR_NOOP("The most that the hall can supply to racks, network and CDUs. It "
                                "is checked against their peak, and slows nothing."),
                     QT_TR_NOOP("No limit")})
            .storedAs("power_w"),
        Row::number("hall_liquid_kw", &Hall::liquidW, ranges::powerLimitW, kilowatts,
                    {QT_TR_NOOP("Liquid cooling"),
                     QT_TR_NOOP("The most heat that the facility water can take away."),
                     QT_TR_NOOP("No limit")})
            .storedAs("liquid_w"),
        Row::number("hall_air_kw", &Hall::airW, ranges::powerLimitW, kilowatts,
                    {QT_TR_NOOP("Air cooling"),
                     QT_TR_NOOP("The most heat that the hall's air can take away."),
                     QT_TR_NOOP("No limit")})
            .storedAs("air_w"),
        Row::number(
            "supply_c", &Hall::supplyC, ranges::supplyC, {"°C"},
            {QT_TR_NOOP("Supply temperature"),
             QT_TR_NOOP(
                 "Of the coolant that enters the racks. Warmer coolant has to flow faster.")}),
        Row::number("flow_l_per_min_per_kw", &Hall::flowLPerMinPerKw, ranges::flowLPerMinPerKw,
                    {"L/min"},
                    {QT_TR_NOOP("Design flow per kW"),
                     QT_TR_NOOP("The least flow to provide for each kW of heat to liquid. If it is "
                                "off, the supply temperature alone sets the flow."),
                     QT_TR_NOOP("Off")}),
        Row::number(
            "spare_cdus", &Hall::spareCdus, ranges::spareCdus, {},
            {QT_TR_NOOP("Spare CDUs"),
             QT_TR_NOOP(
                 "Coolant distribution units beyond those that the heat and the flow need.")}),
        Row::choice("feeds", &Hall::feeds, stored::feeds,
                    named({QT_TR_NOOP("One feed"), QT_TR_NOOP("A and B"), QT_TR_NOOP("N+1")}),
                    {QT_TR_NOOP("Feeds"),
                     QT_TR_NOOP("With A and B, each feed supplies half of a rack's power shelves. "
                                "With N+1, each shelf has a feed of its own.")}),
        Row::number("failures_per_1000_node_days", &Hall::failuresPer1000NodeDays,
                    ranges::failuresPer1000NodeDays, {},
                    {QT_TR_NOOP("Failures in 1,000 node-days"),
                     QT_TR_NOOP("Failures in 1,000 days of a node with 8 accelerators. The default "
                                "is that of Meta's Llama 3 training on H100.")}),
        Row::number("repair_h", &Hall::repairH, ranges::repairH, {"h"},
                    {QT_TR_NOOP("Repair time"),
                     QT_TR_NOOP("The mean time from a failure until the worker serves again.")}),
        Row::number(
            "held_share", &Hall::heldShare, ranges::heldShare, share,
            {QT_TR_NOOP("Share of the year"),
             QT_TR_NOOP(
                 "The share of the year for which spare workers are to hold the targets.")})};
}

QList<Input> InputTable::ofScenario()
{
    return {
        Row::number("load_scale", &Scenario::loadScale, ranges::loadScale, times,
                    {QT_TR_NOOP("Load scale"),
                     QT_TR_NOOP("Multiplies the request rate, or the users of a closed loop.")}),
        Row::number("requests", &Scenario::requests, ranges::simulatedRequests, count,
                    {QT_TR_NOOP("Requests"),
                     QT_TR_NOOP("The number of requests counted. If empty, the whole trace is "
                                "used, or enough requests for a stable p99.")})
            .automatic(),
        Row::number("seed", &Scenario::seed, ranges::seed, {},
                    {QT_TR_NOOP("Seed"), QT_TR_NOOP("The same seed gives the same result.")}),
        Row::flag("cold_start", &Scenario::coldStart,
                  {QT_TR_NOOP("Start cold"),
                   QT_TR_NOOP("Begin with an empty site and count every request, as a benchmark "
                              "does. Otherwise the site is warmed up first.")}),
        Row::choice("routing", &Scenario::routing, stored::routings, routingName,
                    {QT_TR_NOOP("Routing"),
                     QT_TR_NOOP("Cache-aware routing prefers the worker that holds a prefix, "
                                "unless queueing there takes longer than the hit saves.")}),
        Row::number("control_interval_s", &Scenario::controlIntervalS, ranges::controlIntervalS,
                    seconds,
                    {QT_TR_NOOP("Control interval"),
                     QT_TR_NOOP("The time between the dynamic power controller's decisions.")}),
        Row::number("telemetry_delay_s", &Scenario::telemetryDelayS, ranges::telemetryDelayS,
                    seconds,
                    {QT_TR_NOOP("Telemetry delay"),
                     QT_TR_NOOP("The time until a power reading reaches the controller.")}),
        Row::number(
            "storage_gb_per_s", &Scenario::storageGBPerS, ranges::storageGBPerS, {"GB/s"},
            {QT_TR_NOOP("Storage bandwidth"),
             QT_TR_NOOP(
                 "For loading weights that the cache pool does not hold. All workers share it.")})};
}

} // namespace

const QList<Input>& inputTable()
{
    static const QList<Input> all = InputTable::ofService() + InputTable::ofTechniques() +
                                    InputTable::ofSite() + InputTable::ofHall() +
                                    InputTable::ofScenario();
    return all;
}

QString inputWords(const char* english)
{
    return *english ? InputTable::tr(english) : QString();
}

} // namespace rackwright
