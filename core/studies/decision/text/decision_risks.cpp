// What DecisionText says could go wrong.
#include "core/studies/decision/text/decision_text.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/prices.h"
#include "core/metrics/text/cost_text.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/odds/odds.h"
#include "core/studies/power/study_text.h"

#include "core/engine/text/problem_text.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright::decision {

QStringList DecisionText::hardwareRisks() const
{
    const auto isSafe = [this](const Contender& it) {
        return !hasProjectedHardware(it.design(), m_decision.catalog) &&
               std::ranges::all_of(systemsIn(it.design()), [this](const QString& id) {
                   return availabilityTag(id, m_catalog).isEmpty();
               });
    };
    QStringList risks;
    for (const QString& id : systemsIn(leader().design()))
        if (!availabilityTag(id, m_catalog).isEmpty())
            risks << tr("%1 cannot be delivered today: it is %2.")
                         .arg(m_catalog.system(id).name.text(), availabilityText(id, m_catalog));
    if (hasProjectedHardware(leader().design(), m_decision.catalog))
        risks << tr("Nobody has published a measurement of %1, so its speed and power are "
                    "projected from specifications.")
                     .arg(name(leader()));
    else if (leader().evaluation.confidence != Confidence::Calibrated)
        risks << tr("No measured run is like these services on %1, so its speed is extrapolated. "
                    "Benchmark it before signing.")
                     .arg(name(leader()));
    for (qsizetype index = 1; !isSafe(leader()) && index < m_decision.ranked(); ++index)
        if (const Contender& other = m_decision.contenders[index]; isSafe(other)) {
            risks.last() = paragraphOf(
                {risks.last(), tr("The best that ships and has been measured is %1, with %2.")
                                   .arg(name(other), against(index, 0))});
            break;
        }
    if (!hasProjectedHardware(leader().design(), m_decision.catalog) &&
        leader().evaluation.powerConfidence == Confidence::Projected)
        risks << tr("The power that it draws is estimated, not measured.");
    if (const double uncappedW = leader().evaluation.power.value(leader().design().site.id).peakW;
        uncappedW > 1.01 * leader().peakW)
        risks << tr("The peak of %1 relies on a power cap in each rack. Without the caps, the "
                    "hardware could draw %2.")
                     .arg(wattsText(leader().peakW), wattsText(uncappedW));
    return risks;
}

QStringList DecisionText::priceRisks() const
{
    QStringList assumed;
    QStringList unquoted;
    QStringList missing;
    for (qsizetype index = 0; index < std::min<qsizetype>(2, m_decision.ranked()); ++index)
        for (const PricedItem& item : pricedItems(m_decision.contenders[index].design(), m_catalog))
            if (!item.price)
                missing << item.name.text();
            else if (!item.typed && item.catalogUsd->grade != Grade::User)
                (item.catalogUsd->grade == Grade::Assumed ? assumed : unquoted) << item.name.text();
    QStringList sentences;
    for (const auto& [names, sentence] :
         {std::pair(&missing, tr("There is no price for %1.")),
          std::pair(&assumed, tr("Assumed prices, since none is published: %1.")),
          std::pair(&unquoted, tr("Prices from published reports, not from quotes: %1."))}) {
        names->removeDuplicates();
        if (!names->isEmpty())
            sentences << sentence.arg(names->join(Tr::tr(", ", "between the names in a list")));
    }
    // A price for a system that was typed for a card, or the other way round.
    constexpr double oddFactor = 5;
    for (const Quote& quote : m_catalog.quotes) {
        const double payments = quote.isMonthly ? 12 * brief().economics.lifetimeYears : 1;
        const double listed = amountOf({listedUsd(quote.unit, quote.itemId, m_catalog).value_or(0)},
                                       brief().economics);
        if (const double factor = payments * amountOf(quote.price, brief().economics) / listed;
            listed > 0 && std::abs(std::log(factor)) > std::log(oddFactor))
            sentences << tr("The price entered for one %1 is %2 times the catalog's. Check what it "
                            "is a price for.")
                             .arg(quotedItemName(quote.unit, quote.itemId, m_catalog),
                                  numberText(factor));
    }
    return sentences.isEmpty() ? sentences : QStringList(paragraphOf(sentences));
}

QString DecisionText::engineRisk() const
{
    const std::optional<Bands>& bands = leader().evaluation.bands;
    if (!bands)
        return tr("The error of the software profile is unknown.");
    return tr("Real throughput may differ by %1 to %2 (80% range). At the low end, the same load "
              "needs %3 more hardware.")
        .arg(changeText(1, bands->throughput.low), changeText(1, bands->throughput.high),
             percentText(std::max(0.0, 1 / bands->throughput.low - 1)));
}

QStringList DecisionText::risks() const
{
    constexpr qsizetype mostBreakEvens = 2;
    if (m_decision.ranked() == 0)
        return {};
    QStringList risks = hardwareRisks() + priceRisks();
    risks << engineRisk();
    const Design named = designOf(leader());
    for (const Problem& problem : leader().evaluation.problems)
        if (problem.code == ProblemCode::ContextTooLong ||
            problem.code == ProblemCode::MarginalFit ||
            problem.code == ProblemCode::RequestsTimeOut ||
            problem.code == ProblemCode::ProfileNeedsRefit)
            risks << problemText(problem, named, m_catalog);

    QList<Sway> turning = m_decision.answer.sways;
    turning.removeIf([](const Sway& sway) { return !sway.breakEven; });
    // The nearest first, in units of the range that the assumption was moved over.
    std::ranges::stable_sort(turning, {}, [](const Sway& it) {
        return (*it.breakEven - it.value) /
               ((*it.breakEven > it.value ? it.high : it.low) - it.value);
    });
    const QStringList turns = mapped(turning.mid(0, mostBreakEvens), [this](const Sway& sway) {
        return tr("%1 is %2", "an assumption, and its value")
            .arg(assumption(sway), breakEven(sway));
    });
    if (!turns.isEmpty())
        risks << tr("%1 wins instead if %2.")
                     .arg(name(m_decision.contenders[1]), turns.join(tr(", or if ")));

    if (!leader().plan.wasSimulated)
        risks << tr("The site is too large to simulate, so its targets are checked in the steady "
                    "state only.");
    if (brief().redundancy == Redundancy::None && (brief().needs.size() > 1 || !brief().rest()))
        risks << tr("No hardware is spare: after a failure, the demand may not be met.");
    return mapped(risks, closedUp);
}

QString DecisionText::margin(double logFactor) const
{
    if (std::abs(logFactor) >= Sway::walkover)
        return tr("%1 fails").arg(name(m_decision.contenders[logFactor > 0 ? 1 : 0]));
    return changeText(1, std::exp(logFactor));
}

QString DecisionText::assumption(const Sway& sway) const
{
    const auto contender = [&] { return name(m_decision.contenders[sway.subject]); };
    const auto chip = [&] { return m_catalog.accelerators.value(sway.chipId).name.text(); };
    switch (sway.kind) {
    case Sway::Kind::Prompt: return tr("the prompt length of %1").arg(m_services[sway.subject]);
    case Sway::Kind::Answer: return tr("the answer length of %1").arg(m_services[sway.subject]);
    case Sway::Kind::Reuse: return tr("the reuse of %1").arg(m_services[sway.subject]);
    case Sway::Kind::Demand: return tr("the demand for %1").arg(m_services[sway.subject]);
    case Sway::Kind::Price: return closedUp(tr("the price of %1").arg(contender()));
    case Sway::Kind::Throughput: return closedUp(tr("the real throughput of %1").arg(contender()));
    case Sway::Kind::Compute: return tr("the compute of %1").arg(chip());
    case Sway::Kind::Bandwidth: return tr("the memory bandwidth of %1").arg(chip());
    case Sway::Kind::Electricity: break;
    }
    return tr("the price of electricity");
}

QString DecisionText::value(const Sway& sway, double value) const
{
    switch (sway.kind) {
    case Sway::Kind::Prompt:
    case Sway::Kind::Answer:
        return tr("%1 tokens").arg(value < 100 ? countText(value) : numberText(value));
    case Sway::Kind::Reuse:
        return value > 0.9 ? QLocale().toString(100 * value, 'f', 1) + '%' : percentText(value);
    case Sway::Kind::Demand: return loadText(value, brief().needs[sway.subject].service);
    case Sway::Kind::Electricity: return moneyText(value, brief().economics.currency) + "/kWh";
    default: return percentText(value);
    }
}

QString DecisionText::breakEven(const Sway& sway) const
{
    if (!sway.breakEven)
        return {};
    QString amount = value(sway, *sway.breakEven);
    if (sway.kind > Sway::Kind::Demand && sway.kind != Sway::Kind::Electricity)
        amount = tr("%1 of the figure used").arg(amount);
    return closedUp((*sway.breakEven > sway.value ? tr("above %1") : tr("below %1")).arg(amount));
}

QString DecisionText::swaysNote()
{
    return tr("Each assumption moves alone, and the roles of both sites are balanced again. The "
              "value at which the runner-up wins is looked for from a quarter of the assumption to "
              "four times it.");
}

} // namespace rackwright::decision
