#include "core/engine/text/problem_text.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/step/formats.h"
#include "core/engine/text/service_text.h"
#include "core/engine/text/unused_input_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"

#include <cmath>

namespace rackwright {
namespace {

/// The names that a problem's sentence may use.
struct Subject {
    const Problem& problem;
    const Design& design;
    const Catalog& catalog;

    double value(qsizetype index) const { return problem.values.at(index); }
    QString chip() const { return catalog.accelerator(problem.specId).name.text(); }
    QString pool() const { return Tr::tr("%1 pool (%2)").arg(roleName(problem.role), chip()); }
    QString place() const
    {
        const QString first = itemName(design, catalog, problem.culprits.value(0));
        return problem.culprits.size() > 1
                   ? Tr::tr("%1 and %2 more")
                         .arg(first, countText(static_cast<double>(problem.culprits.size() - 1)))
                   : first;
    }
};

QString withMemory(const QString& sentences, const Subject& it)
{
    if (it.problem.values.size() < 6)
        return sentences;
    return paragraphOf(
        {sentences,
         it.value(4) > 0 ? Tr::tr("A rank holds %1 of weights, and has %2 left for the KV cache.")
                               .arg(bytesText(it.value(3)), bytesText(it.value(4)))
                         : Tr::tr("A rank holds %1 of weights, and is %2 short once the server has "
                                  "taken its own memory.")
                               .arg(bytesText(it.value(3)), bytesText(-it.value(4))),
         it.value(5) > 0
             ? Tr::tr("A memory share of %1 would be enough.").arg(percentText(it.value(5)))
             : QString()});
}

QString weightsText(const Subject& it)
{
    const QString cause =
        Tr::tr("%1: the weights (%2) do not fit in %3.")
            .arg(it.pool(), bytesText(it.value(0)), acceleratorsText(it.value(1)));
    if (it.value(2) == 0)
        return Tr::tr("%1 Choose a lower-precision weight format or shorter requests.").arg(cause);
    if (it.value(2) <= it.value(1))
        return Tr::tr("%1 Another layout would fit them.").arg(cause);
    return Tr::tr("%1 One worker needs at least %2.").arg(cause, countText(it.value(2)));
}

QString switchesText(const Subject& it)
{
    if (it.value(0) == 0)
        return Tr::tr("%1: with no switch trays there is no scale-up domain, so traffic "
                      "takes the slower scale-out network.")
            .arg(it.place());
    return Tr::tr("%1: with %2 of %3 switch trays, every accelerator has %4 of its scale-up "
                  "bandwidth.")
        .arg(it.place(), countText(it.value(0)), countText(it.value(1)),
             percentText(it.value(0) / it.value(1)));
}

QString starvationText(const Subject& it)
{
    const auto withWatts = [&](const QString& text) {
        return text.arg(it.place(), wattsText(it.value(0)), wattsText(it.value(1)));
    };
    switch (it.problem.limit) {
    case LimitKind::Feed:
        return withWatts(
            Tr::tr("%1: a feed of %2 is too low to run the service. It needs at least %3."));
    case LimitKind::Cooling:
        return withWatts(Tr::tr(
            "%1: a cooling capacity of %2 is too low to run the service. It needs at least %3."));
    case LimitKind::TrayReservation:
        return Tr::tr("A reservation of %1 per tray is too low to run a tray and its share "
                      "of the switches. It needs at least %2.")
            .arg(wattsText(it.value(0)), wattsText(it.value(1)));
    case LimitKind::RoleShare:
        return Tr::tr("%1: a power share of %2 is too low for one worker. It needs at least %3.")
            .arg(roleName(it.problem.role), percentText(it.value(0)), percentText(it.value(1)));
    default:
        return withWatts(
            Tr::tr("%1: a budget of %2 is too low to run the service. It needs at least %3."));
    }
}

QString throttledText(const Subject& it)
{
    const QString limit = wattsText(it.value(0));
    const QString clock = percentText(it.value(1));
    switch (it.problem.limit) {
    case LimitKind::AcceleratorCap:
        return Tr::tr("The cap of %1 throttles accelerators to %2 of full speed.")
            .arg(limit, clock);
    case LimitKind::RoleCap:
        return Tr::tr("%1: the cap of %2 reduces the clock to %3 of full speed.")
            .arg(roleName(it.problem.role), limit, clock);
    case LimitKind::RoleShare:
        return Tr::tr("%1: its power share of %2 reduces the clock to %3 of full speed.")
            .arg(roleName(it.problem.role), limit, clock);
    case LimitKind::TrayReservation:
        return Tr::tr("%1: the reservation leaves %2 for each tray, which reduces the clock "
                      "to %3 of full speed.")
            .arg(it.place(), limit, clock);
    case LimitKind::Feed:
        return Tr::tr("%1: the feed of %2 reduces the clock to %3 of full speed.")
            .arg(it.place(), limit, clock);
    case LimitKind::Cooling:
        return Tr::tr("%1: the cooling capacity of %2 reduces the clock to %3 of full speed.")
            .arg(it.place(), limit, clock);
    case LimitKind::Budget:
        if (it.design.site.reserve > 0 && !locate(it.design, it.problem.culprits.value(0)).tray)
            return Tr::tr("%1: the budget is %2 after the reserve, which reduces the clock "
                          "to %3 of full speed.")
                .arg(it.place(), limit, clock);
        return Tr::tr("%1: the budget of %2 reduces the clock to %3 of full speed.")
            .arg(it.place(), limit, clock);
    case LimitKind::Shelves: break;
    }
    return Tr::tr("%1: the limit of %2 reduces the clock to %3 of full speed.")
        .arg(it.place(), limit, clock);
}

QString limitFixText(const Fix& fix)
{
    const QString watts = wattsText(fix.value);
    switch (fix.limit) {
    case LimitKind::Feed: return Tr::tr("Raise the feed to %1").arg(watts);
    case LimitKind::Cooling: return Tr::tr("Raise the cooling to %1").arg(watts);
    case LimitKind::Shelves: return Tr::tr("Keep no spare shelves");
    case LimitKind::TrayReservation: return Tr::tr("Raise the reservation to %1").arg(watts);
    case LimitKind::RoleShare: return Tr::tr("Raise the share to %1").arg(percentText(fix.value));
    default: return Tr::tr("Raise the budget to %1").arg(watts);
    }
}

QString cacheTooSmallText(const Subject& it)
{
    const double hitRate = it.value(0);
    const double reuse = it.value(1);
    return paragraphOf(
        {Tr::tr(
             "The cache is too small for this load: %2 of prompt tokens repeat, but only %1 hit.")
             .arg(percentText(hitRate), percentText(reuse)),
         reuse < 1 ? Tr::tr("That adds %1 to the tokens that prefill computes.")
                         .arg(percentText((reuse - hitRate) / (1 - reuse)))
                   : QString(),
         it.value(2) > 0 ? Tr::tr("Add memory or SSD trays.")
                         : Tr::tr("Pool host memory, or add memory or SSD trays.")});
}

QString missedTtftText(const Subject& it, bool atAnyLoad)
{
    const bool isNear = it.value(0) <= it.value(1);
    return (isNear && atAnyLoad ? Tr::tr("Even with no queue, TTFT is %1, too close to the target "
                                         "of %2 to be relied on.")
            : isNear    ? Tr::tr("TTFT is %1, too close to the target of %2 to be relied on.")
            : atAnyLoad ? Tr::tr("No load meets the TTFT target of %2: even with no queue, the "
                                 "prompt takes %1 to its first token.")
                        : Tr::tr("TTFT is %1, over the target of %2."))
        .arg(secondsText(it.value(0)), secondsText(it.value(1)));
}

QString missedSpeedText(const Subject& it, bool atAnyLoad)
{
    const bool isNear = it.value(0) >= it.value(1);
    return (isNear && atAnyLoad ? Tr::tr("Even a user who is alone gets %1 tokens/s, too close to "
                                         "the target of %2 to be relied on.")
            : isNear
                ? Tr::tr(
                      "Each user gets %1 tokens/s, too close to the target of %2 to be relied on.")
            : atAnyLoad ? Tr::tr("No load meets the speed target of %2 tokens/s: even a user who "
                                 "is alone gets only %1.")
                        : Tr::tr("Each user gets %1 tokens/s, under the target of %2."))
        .arg(numberText(it.value(0)), numberText(it.value(1)));
}

QString missedTargetText(const Subject& it)
{
    const bool atAnyLoad = it.value(2) > 0;
    return paragraphOf(
        {(it.problem.code == ProblemCode::TtftTargetMissed ? missedTtftText
                                                           : missedSpeedText)(it, atAnyLoad),
         atAnyLoad ? Tr::tr("The figures are for the quickest layouts, at the highest load without "
                            "this target.")
                   : QString()});
}

QString nearestLayoutText(const Subject& it)
{
    return it.problem.fix && it.problem.fix->kind == Fix::Kind::PinLayout
               ? Tr::tr("The nearest layout that starts is %1.")
                     .arg(layoutName(it.problem.fix->layout))
               : QString();
}

QString invalidLayoutText(const Subject& it)
{
    if (it.value(0) > 0)
        return Tr::tr("%1: TP must divide the model's %2 attention heads.")
            .arg(it.pool(), countText(it.value(0)));
    return Tr::tr(
               "%1: the pinned layout cannot split this model. PP must not exceed its layers, and "
               "EP needs experts and must divide TP × SP × DP. A speech model takes no PP or SP.")
        .arg(it.pool());
}

QString ruleText(const Subject& it)
{
    using enum LayoutRule;
    switch (it.problem.rule) {
    case TensorWithData:
        return Tr::tr("Its attention is all TP or all DP, and cannot mix the two.");
    case SequenceWithData: return Tr::tr("It cannot combine SP with DP.");
    case PartialExperts: return Tr::tr("Its EP is either 1 or all the ranks of a stage.");
    case PipelineWithDrafts:
        return Tr::tr(
            "It cannot combine PP with speculative decoding, which 0 draft tokens switch off.");
    case Fp8Slices:
        return Tr::tr("Block-scaled FP8 needs each rank's feed-forward slice to be a multiple of "
                      "%2, and this one is %1.")
            .arg(exactText(it.value(0)), countText(it.value(1)));
    case KvHeads: return Tr::tr("TP must divide the KV heads, or be a multiple of them.");
    case WiderDecodeTensor: return Tr::tr("The TP of prefill must be at least that of decode.");
    }
    Q_UNREACHABLE();
}

QString hallWattsText(const Subject& it)
{
    const QString cause =
        it.problem.code == ProblemCode::HallPowerExceeded
            ? Tr::tr("The racks, network and CDUs need %1 at their peak, but the hall supplies %2.")
        : it.problem.code == ProblemCode::HallLiquidExceeded
            ? Tr::tr("%1 of heat goes to liquid at the peak, but the hall takes away %2.")
            : Tr::tr("%1 of heat goes to the air at the peak, but the hall takes away %2.");
    const auto watts = [&](qsizetype index) {
        return wattsText(it.value(0)) == wattsText(it.value(1)) ? countText(it.value(index)) + " W"
                                                                : wattsText(it.value(index));
    };
    return paragraphOf(
        {cause.arg(watts(0), watts(1)),
         Tr::tr("The hall's power and cooling are enough for about %1 of these racks.")
             .arg(countText(it.value(2)))});
}

QString sentence(const Subject& it)
{
    using enum ProblemCode;
    switch (it.problem.code) {
    case NoHardware:
        return Tr::tr("The design has no accelerators. Add a system or a compute tray.");
    case NoRoles:
        return Tr::tr("No accelerator is assigned to this service. Give some trays a role.");
    case NoPrefill:
        return Tr::tr("No tray runs prefill. Give some trays the prefill role, or let the "
                      "decode trays run both phases.");
    case NoDecode:
        return Tr::tr("No tray runs decode. Give some trays the decode role, or let the "
                      "prefill trays run both phases.");
    case UnpairedRole:
        return Tr::tr("No pool runs the other phase, which leaves %1 with the role “%2” idle.")
            .arg(acceleratorsText(it.value(0)), roleName(it.problem.role));
    case WeightsDoNotFit: return withMemory(weightsText(it), it);
    case RequestDoesNotFit:
        return withMemory(
            Tr::tr("%1: the longest request (%2 tokens) does not fit in the memory left after the "
                   "weights, which holds %3 tokens. Add accelerators or shorten the requests.")
                .arg(it.pool(), countText(it.value(0)), countText(it.value(1))),
            it);
    case LayoutInvalid: return paragraphOf({invalidLayoutText(it), nearestLayoutText(it)});
    case LayoutTooLarge:
        return Tr::tr("%1: one worker in the pinned layout needs %2, but only %3 are available.")
            .arg(it.pool(), acceleratorsText(it.value(0)), countText(it.value(1)));
    case FormatUnsupported:
        return Tr::tr("%1 cannot run the chosen weight or KV format. Choose another.")
            .arg(it.chip());
    case SoftwareUnavailable:
        return Tr::tr("The chosen software has no profile for %1. Choose another.").arg(it.chip());
    case ContextTooLong:
        return Tr::tr("The longest request has %1 tokens, but %2 supports only %3. The "
                      "figures assume that its context length is extended.")
            .arg(countText(it.value(0)), it.catalog.model(it.problem.specId).name.text(),
                 countText(it.value(1)));
    case Stranded:
        return Tr::tr("%1: each worker uses %3, which leaves %2 stranded.")
            .arg(it.pool(), acceleratorsText(it.value(0)), countText(it.value(1)));
    case MixedPrecision:
        return Tr::tr("The pools run in different precisions, so their answers may differ. "
                      "Choose one format for the weights and one for the KV cache.");
    case SwitchTraysMissing: return switchesText(it);
    case DomainTooLarge:
        return Tr::tr("%1: the scale-up domain has %2, but its switches join at most %3. "
                      "Split it or remove trays.")
            .arg(it.place(), acceleratorsText(it.value(0)), countText(it.value(1)));
    case NoPowerShelves:
        if (it.problem.fix && it.problem.fix->kind == Fix::Kind::SetPowerLimit)
            return Tr::tr("%1: all its power shelves are spare, so its trays are powered off.")
                .arg(it.place());
        return Tr::tr("%1 has no power shelves, so its trays are powered off.").arg(it.place());
    case ShelvesLimitPower:
        return Tr::tr("%1: the power shelves supply only %2, less than the trays need.")
            .arg(it.place(), wattsText(it.value(0)));
    case BudgetTooLow: return starvationText(it);
    case CapTooLow:
        if (it.problem.limit == LimitKind::RoleCap)
            return Tr::tr("%1: a cap of %2 is too low. It needs at least %3.")
                .arg(it.pool(), wattsText(it.value(0)), wattsText(it.value(1)));
        return Tr::tr("A cap of %1 is too low for %2, which needs at least %3.")
            .arg(wattsText(it.value(0)), it.chip(), wattsText(it.value(1)));
    case TraysOff: {
        const int trays = static_cast<int>(std::min(it.value(0), 2e9));
        return Tr::tr("%Ln compute tray(s) switched off to stay within the power limit.", nullptr,
                      trays);
    }
    case Throttled: return throttledText(it);
    case NoCache:
        return Tr::tr("The workload reuses prefixes, but accelerator memory keeps none and "
                      "nothing has the caching role, so every prompt is computed in full.");
    case CacheTooSmall: return cacheTooSmallText(it);
    case Overloaded:
        return Tr::tr("%1 requests/s arrive, but at most %2 can be served, so the queue "
                      "grows without end. Lower the rate or add hardware.")
            .arg(numberText(it.value(0)), numberText(it.value(1)));
    case RequestsTimeOut:
        return Tr::tr("%1 of the requests get no token within the client timeout of %2, and their "
                      "tokens are not counted. Lower the load, or add prefill or cache.")
            .arg(percentText(it.value(0)), secondsText(it.value(1)));
    case ConversationsCut:
        if (it.value(2) > 0)
            return Tr::tr("The shared system prompt is part of the prompt length, and leaves no "
                          "room for the turns. Shorten it, or raise the prompt length.");

        return Tr::tr("To keep to the mean prompt length, a conversation starts afresh after %1 "
                      "turns that add %2 tokens each. Raise the prompt length for longer ones.")
            .arg(countText(it.value(0)), countText(it.value(1)));
    case ProfileNeedsRefit:
        return Tr::tr("The profile “%1” was fitted before the engine modelled long context and "
                      "cache reads as it does now. Fit it to your runs again in the Accuracy view.")
            .arg(it.catalog.profiles.value(it.problem.specId).name.text());
    case LengthsUnknown: return Tr::tr("The run gives neither mean nor median lengths.");
    case HeadroomMissed:
        return Tr::tr("%1 requests/s arrive, but only %2 leave the headroom of %3. Lower the load "
                      "or add hardware.")
            .arg(numberText(it.value(0)), numberText(it.value(1)), percentText(it.value(2)));
    case TtftTargetMissed:
    case SpeedTargetMissed: return missedTargetText(it);
    case LayoutRefused:
        return paragraphOf({Tr::tr("%1: the server would not start.").arg(it.pool()), ruleText(it),
                            nearestLayoutText(it)});
    case MarginalFit:
        return Tr::tr("%1: the fit is marginal. The longest request leaves %2 of a rank's memory, "
                      "and the estimate can be off by %3. Try the launch, or leave more room.")
            .arg(it.pool(), bytesText(it.value(0)), bytesText(it.value(1)));
    case ExpertsAdded:
        return Tr::tr("%1: servers need the experts to divide by EP. The %3 experts do so by EP%4 "
                      "with %2 redundant ones, which are counted.")
            .arg(it.pool(), countText(it.value(0)), countText(it.value(1)), countText(it.value(2)));
    case DraftModelAssumed:
        return Tr::tr("The figures assume an EAGLE-3 draft model for %1 that yields %2 tokens a "
                      "step. Type the length that your server reports.")
            .arg(it.catalog.model(it.problem.specId).name.text(), numberText(it.value(0)));
    case SystemNotShipping:
        return Tr::tr("%1: %2.").arg(it.catalog.system(it.problem.specId).name.text(),
                                     availabilityText(it.problem.specId, it.catalog));
    case ServiceUnpowered:
        return Tr::tr(
            "This service is powered off: higher-priority services leave too little power for one "
            "worker. Raise the budget, or this service's priority.");
    case CheckpointPrecision:
        return Tr::tr("%1 runs in BF16, as its checkpoint does. A quantised copy would take "
                      "less memory and run faster, but may give different answers.")
            .arg(it.catalog.model(it.problem.specId).name.text());
    case CheckpointConverted: {
        const Service& service = *findService(it.design, it.problem.service);
        const Formats formats = *formatsOn(it.catalog.accelerator(it.problem.specId),
                                           it.catalog.model(service.modelId), service);
        return Tr::tr("%1 cannot run the checkpoint's own formats. The figures assume a copy "
                      "with %2 weights and a KV cache in %3.")
            .arg(it.chip(), formatName(formats.weights), formatName(formats.kv));
    }
    case InputUnused: return unusedInputText(it.problem, it.catalog);
    case OutsideHall:
        return Tr::tr(
                   "The floor has room for %2 of the %1 cabinets, counting network racks and CDUs.")
            .arg(countText(it.value(0)), countText(it.value(1)));
    case FloorBlocked:
        return Tr::tr("%Ln moved cabinet(s) cannot stand there, because of a wall, an obstacle, a "
                      "walkway or another cabinet.",
                      nullptr, qRound(it.value(0)));
    case FloorOverloaded:
        return Tr::tr("The heaviest cabinet puts %1 kg/m² on the floor, which is rated for %2.")
            .arg(countText(std::ceil(it.value(0))), countText(it.value(1)));
    case HallPowerExceeded:
    case HallLiquidExceeded:
    case HallAirExceeded: return hallWattsText(it);
    case FabricTooLarge:
        return Tr::tr("The ports need %1 leaf switches, but the allowed tiers join only %2. Choose "
                      "a larger switch, more tiers or more oversubscription.")
            .arg(countText(it.value(0)), countText(it.value(1)));
    case CableTooLong:
        return Tr::tr("The longest cable is %1 m, but the optics reach only %2 m. Make the hall "
                      "squarer, or add an optical module that reaches further.")
            .arg(countText(it.value(0)), countText(it.value(1)));
    case TooManyCabinets:
        return Tr::tr("The design has %1 cabinets, and a floor is laid out for at most %2. Plan it "
                      "as several halls.")
            .arg(countText(it.value(0)), countText(it.value(1)));
    case ProjectedHardware:
        return Tr::tr("The engine was not fitted to any measurement of %1, so its results "
                      "are projections.")
            .arg(it.chip());
    }
    Q_UNREACHABLE();
}

} // namespace

QString problemText(const Problem& problem, const Design& design, const Catalog& catalog)
{
    const QString text = sentence({problem, design, catalog});
    if (design.services.size() == 1 || problem.service == Id::None)
        return text;
    return Tr::tr("%1: %2").arg(numberedServiceName(design, catalog, problem.service), text);
}

QString fixText(const Fix& fix, const Catalog& catalog)
{
    using enum Fix::Kind;
    const int trays = static_cast<int>(fix.targets.size());
    switch (fix.kind) {
    case SetRole: return Tr::tr("Set %Ln tray(s) to “%1”", nullptr, trays).arg(roleName(fix.role));
    case JoinCache: return Tr::tr("Use host memory as cache");
    case AddTrays:
        return Tr::tr("Add %1 × %2")
            .arg(countText(fix.value), catalog.tray(fix.specId).name.text());
    case SetPowerLimit: return limitFixText(fix);
    case SetAcceleratorCap: return Tr::tr("Raise the cap to %1").arg(wattsText(fix.value));
    case SplitDomain: return Tr::tr("Give each rack its own domain");
    case UnpinLayout: return Tr::tr("Choose the layout automatically");
    case PinLayout: return Tr::tr("Use %1").arg(layoutName(fix.layout));
    case UseDraftModel: return Tr::tr("Use a draft model (EAGLE)");
    case AutomaticFormats: return Tr::tr("Choose formats automatically");
    case SetFormats:
        return Tr::tr("Use %1 weights and a KV cache in %2")
            .arg(formatName(fix.weights), formatName(fix.kv));
    case SwitchOffDrafts: return Tr::tr("Set the draft tokens to 0");
    case PreferredSoftware: return Tr::tr("Choose software automatically");
    case SetMemoryShare: return Tr::tr("Set the memory share to %1").arg(percentText(fix.value));
    case SetRequestRate: return Tr::tr("Set the rate to %1 requests/s").arg(numberText(fix.value));
    case SetTtftTarget: return Tr::tr("Set the target to %1").arg(secondsText(fix.value));
    case SetSpeedTarget: return Tr::tr("Set the target to %1 tokens/s").arg(numberText(fix.value));
    case LowerSiteBudget: return Tr::tr("Limit the site's power to %1").arg(wattsText(fix.value));
    case SetHallWidth: return Tr::tr("Make the hall %1 m wide").arg(exactText(fix.value));
    case SetHallDepth: return Tr::tr("Make the hall %1 m deep").arg(exactText(fix.value));
    case SetColdAisle: return Tr::tr("Widen the cold aisles to %1 m").arg(exactText(fix.value));
    case PutBack: return Tr::tr("Lay out automatically");
    case AllowThreeTiers: return Tr::tr("Allow a third tier");
    }
    Q_UNREACHABLE();
}

QString bottleneckText(const ServiceResult& result)
{
    using enum Bottleneck;
    const bool shared = std::ranges::count(result.pools, Role::Both, &PoolResult::role) > 0;
    const bool isPrefill =
        result.bottleneck >= PrefillCompute && result.bottleneck <= PrefillOverhead;
    if (isPrefill && result.point && result.point->audioSPerS > 0)
        return Tr::tr("Encoding the audio is the bottleneck. More accelerators for it would help.");
    if (shared && isPrefill)
        return Tr::tr("Prefill is the bottleneck: it stalls decoding on the workers that run "
                      "both. Disaggregating them or prefix reuse may help.");
    switch (result.bottleneck) {
    case Load: return Tr::tr("Nothing is saturated: there is room for more users.");
    case Power: {
        double clock = 1;
        for (const PoolResult& pool : result.pools)
            clock = std::min(clock, pool.clock);
        if (clock > 0.98)
            return Tr::tr("Power is the bottleneck: it keeps some trays powered off.");
        return Tr::tr("Power is the bottleneck: it reduces the clock to %1 of full speed.")
            .arg(percentText(clock));
    }
    case PrefillCompute:
        return Tr::tr("Prefill is the bottleneck, and is compute-bound. More prefill "
                      "accelerators or prefix reuse would help.");
    case PrefillMemoryBandwidth:
        return Tr::tr("Prefill is the bottleneck, and is bound by memory bandwidth. More "
                      "prefill accelerators or prefix reuse would help.");
    case PrefillCommunication:
        return Tr::tr("Prefill is the bottleneck, and is bound by communication between its "
                      "accelerators. Faster links would help.");
    case PrefillOverhead:
        return Tr::tr("Prefill is the bottleneck, and is bound by fixed per-step overhead. "
                      "More prefill accelerators would help.");
    case DecodeCompute:
        return Tr::tr(
            "Decode is the bottleneck, and is compute-bound. More decode accelerators would help.");
    case DecodeMemoryBandwidth:
        return Tr::tr("Decode is the bottleneck, and is bound by memory bandwidth. More "
                      "decode accelerators or a lower precision would help.");
    case DecodeCommunication:
        return Tr::tr("Decode is the bottleneck, and is bound by communication between its "
                      "accelerators. Faster links would help.");
    case DecodeOverhead:
        return Tr::tr("Decode is the bottleneck, and is bound by fixed per-step overhead. "
                      "More draft tokens or a lower speed target would help.");
    case KvCapacity:
        return Tr::tr("KV cache capacity is the bottleneck: the batch cannot grow, so "
                      "further users queue. More decode memory would help.");
    case BatchLimit:
        return Tr::tr("The batch limit is reached, so further users queue. Raising it would "
                      "help.");
    case KvTransfer:
        return Tr::tr("The link that carries KV from prefill to decode is saturated: a "
                      "faster network would help.");
    case CacheRead:
        return Tr::tr("The link from the cache is saturated: more or faster cache trays "
                      "would help.");
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
