#include "core/engine/text/unused_input_text.h"

#include "core/design/text/names.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class UnusedInputText {
    Q_DECLARE_TR_FUNCTIONS(UnusedInputText)

public:
    static QString label(const QString& key);
    static QString reason(const Problem& problem, const Catalog& catalog);
};

QString UnusedInputText::label(const QString& key)
{
    const QHash<QString, QString> labels{
        {"draft_tokens", tr("MTP draft tokens")},
        {"draft_acceptance", tr("Draft acceptance")},
        {"redundant_experts", tr("Redundant experts")},
        {"perfect_expert_balance", tr("Perfect expert balance")},
        {"microbatch_overlap", tr("Microbatch overlap")},
        {"max_batch_per_rank", tr("Batch limit per rank")},
        {"cuda_graphs", tr("Graph launch (CUDA graphs)")},
        {"chunk_tokens", tr("Prefill chunk")},
        {"balanced_attention", tr("Balanced prompt scheduling")},
        {"cache_reuse", tr("Prefix reuse")},
        {"prefix_set_tokens", tr("Prefixes in use")},
        {"accelerator_cache", tr("Prefix cache in accelerator memory")},
        {"ttft_target_s", tr("TTFT target")},
        {"tokens_per_s_per_user_target", tr("Speed target")},
        {"ttft_percentile", tr("TTFT percentile")},
        {"tokens_per_s_per_user_percentile", tr("Speed percentile")},
        {"priority", tr("Priority")},
        {"pinned", tr("Pinned layout")},
        {"power_policy", tr("Power policy")},
        {"power_reserve", tr("Reserve")},
        {"tray_reservation_kw", tr("Reserved per tray")},
        {"lifetime_years", tr("Lifetime")},
        {"electricity_per_kwh", tr("Electricity price")},
        {"purchase_price", tr("Purchase price")},
        {"hourly_price", tr("Hourly rate")},
        {"cny_per_usd", tr("Exchange rate")},
        {"nic_gbit_per_s", tr("Port speed")},
        {"oversubscription", tr("Oversubscription")},
        {"latency_us", tr("Network latency")},
        {"cold_start", tr("Start cold")},
        {"lengths", tr("Lengths")},
        {"length_variation", tr("Variation")},
        {"length_spread", tr("Length spread")},
        {"input_tokens", tr("Input tokens")},
        {"output_tokens", tr("Output tokens")},
        {"concurrency", tr("Users")},
        {"request_rate", tr("Request rate")},
        {"burst_factor", tr("Rate in a burst")},
        {"burst_s", tr("Length of a burst")},
        {"routing", tr("Routing")},
        {"control_interval_s", tr("Control interval")},
        {"telemetry_delay_s", tr("Telemetry delay")},
        {"storage_gb_per_s", tr("Storage bandwidth")}};
    return key.endsWith("_cap_w")         ? tr("Power cap")
           : key.endsWith("_power_share") ? tr("Share of power")
                                          : labels.value(key, key);
}

QString UnusedInputText::reason(const Problem& problem, const Catalog& catalog)
{
    using enum UnusedInput;
    switch (problem.unused) {
    case Pin:
        return tr("It is for %1 in the role “%2”, and this service has no such pool.")
            .arg(catalog.accelerator(problem.specId).name.text(), roleName(problem.role));
    case PinOfBothPhases:
        return tr("It is for the role “%1”, but this service runs only one phase here. Pin the "
                  "layout for the role of that phase.")
            .arg(roleName(problem.role));
    case DraftsWithoutMtp:
        return tr("%1 has no multi-token prediction module to draft with.")
            .arg(catalog.model(problem.specId).name.text());
    case Acceptance: return tr("This service drafts no tokens.");
    case DenseExperts: return tr("This model is dense and has no experts.");
    case ExpertsNotSpread: return tr("No pool of this service uses expert parallelism.");
    case Overlap: return tr("No pool of this service sends tokens to experts on other ranks.");
    case BalancedAttention:
        return tr("No pool of this service prefills with data-parallel attention.");
    case DecodeElsewhere: return tr("This service runs only prefill here.");
    case PrefillElsewhere: return tr("This service runs only decode here.");
    case NoReuse: return tr("The workload reuses no prefixes.");
    case OfflineTargets: return tr("An offline load has no latency targets.");
    case OneService: return tr("The design has only one service.");
    case RoleAbsent:
        return tr("It is for the role “%1”, which no accelerator has.").arg(roleName(problem.role));
    case Reserve: return tr("No site, group or rack has a power budget.");
    case NoPowerLimit: return tr("The design has no power budget or cap.");
    case TrayReservation: return tr("It applies only under the static power policy.");
    case NoScaleOutTraffic: return tr("No serving traffic crosses the scale-out network.");
    case PurchaseTerms: return tr("It applies only when the cost basis is purchase.");
    case HourlyPrice: return tr("It applies only when the cost basis is hourly.");
    case PriceOfAbsentItem:
        return tr("It is for %1, which the design does not have.")
            .arg(pricedItemName(problem.specId, catalog));
    case ExchangeRate: return tr("All prices and results are in US dollars.");
    case Bursts: return tr("It applies only with bursty arrivals.");
    case LengthVariation: return tr("It applies only with log-normal lengths.");
    case LengthSpread: return tr("Log-normal lengths take their spread from the variation.");
    case TraceDecides: return tr("The trace determines this value.");
    case Controller: return tr("It applies only under the dynamic power policy.");
    case Storage: return tr("No event makes a worker load its weights again.");
    case EventCopies: break;
    }
    return {};
}

} // namespace

QString unusedInputText(const Problem& problem, const Catalog& catalog)
{
    if (problem.unused == UnusedInput::EventCopies)
        return UnusedInputText::tr(
            "An event asks for more copies than its block has, so it happens in all of them.");
    return UnusedInputText::tr("The setting “%1” has no effect. %2")
        .arg(UnusedInputText::label(problem.inputKey), UnusedInputText::reason(problem, catalog));
}

} // namespace rackwright
