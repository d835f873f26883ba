#include "core/engine/text/unused_input_text.h"

#include "core/design/inputs/input.h"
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
    if (key.endsWith("_cap_w"))
        return tr("Power cap");
    if (key.endsWith("_power_share"))
        return tr("Share of power");
    for (const Input& input : inputTable())
        if (key == input.key)
            return input.label();
    const QHash<QString, QString> others{{"pinned", tr("Pinned layout")},
                                         {"electricity_per_kwh", tr("Electricity price")},
                                         {"purchase_price", tr("Purchase price")},
                                         {"hourly_price", tr("Hourly rate")}};
    return others.value(key, key);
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
    case AcceptLengthGiven: return tr("The tokens a step are given instead.");
    case AcceptLengthTooHigh:
        return tr("A step yields at most its draft tokens and one more. Raise the draft tokens.");
    case Speech: return tr("The requests of a speech model are clips of audio.");
    case NoSpeech: return tr("It applies only to a speech model.");
    case DenseExperts: return tr("This model is dense and has no experts.");
    case ExpertsNotSpread: return tr("No pool of this service uses expert parallelism.");
    case Overlap: return tr("No pool of this service sends tokens to experts on other ranks.");
    case BalancedAttention:
        return tr("No pool of this service prefills with data-parallel attention.");
    case DecodeElsewhere: return tr("This service runs only prefill here.");
    case PrefillElsewhere: return tr("This service runs only decode here.");
    case NoReuse: return tr("The workload reuses no prefixes.");
    case Conversations: return tr("In conversations, this follows from the turns and the people.");
    case NoConversations: return tr("With one turn, requests are not conversations.");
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
    case ClosedLoop: return tr("A number of users in a closed loop needs no headroom.");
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
    const QString pattern = problem.unused == UnusedInput::AcceptLengthTooHigh
                                ? UnusedInputText::tr("The setting “%1” is too high. %2")
                                : UnusedInputText::tr("The setting “%1” has no effect. %2");
    return pattern.arg(UnusedInputText::label(problem.inputKey),
                       UnusedInputText::reason(problem, catalog));
}

} // namespace rackwright
