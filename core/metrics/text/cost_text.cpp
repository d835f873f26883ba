#include "core/metrics/text/cost_text.h"

#include "core/design/text/names.h"
#include "core/engine/text/service_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Stands for a figure that does not apply, as against one that is unknown.
constexpr auto none = "—";

QString joulesText(std::optional<double> joules)
{
    if (!joules)
        return none;
    return *joules < 999.5e3 ? numberText(*joules / 1e3) + " kJ"
                             : numberText(*joules / 1e6) + " MJ";
}

} // namespace

QString moneyText(std::optional<double> amount, Currency currency)
{
    if (!amount)
        return CostText::tr("unknown");
    if (*amount < 0)
        return "−" + moneyText(-*amount, currency);
    if (*amount >= 1e6 && currentLanguage() == Language::Chinese)
        return sumText(amount, currency);
    const QString digits = *amount < 0.9995   ? numberText(*amount)
                           : *amount < 10'000 ? QLocale().toString(*amount, 'f', 2)
                                              : countText(*amount);
    return (currency == Currency::Usd ? "$" : "¥") + digits;
}

QString sumText(std::optional<double> amount, Currency currency)
{
    if (!amount || *amount < 0)
        return amount ? "−" + sumText(-*amount, currency) : moneyText(amount, currency);
    const bool isUsd = currency == Currency::Usd;
    if (currentLanguage() == Language::Chinese)
        return largeNumberText(*amount) + (*amount < 99'950 ? " " : "") + (isUsd ? "美元" : "元");
    return (isUsd ? "$" : "¥") + (*amount < 999.5e3   ? numberText(*amount)
                                  : *amount < 999.5e6 ? numberText(*amount / 1e6) + " million"
                                                      : numberText(*amount / 1e9) + " billion");
}

CostText::CostText(const Cost& cost, const Design& design, const Catalog& catalog)
    : m_cost(cost), m_design(design), m_catalog(catalog)
{
}

QString CostText::money(std::optional<double> amount) const
{
    return moneyText(amount, m_design.economics.currency);
}

QString CostText::serviceName(Id service) const
{
    return m_design.services.size() > 1 ? numberedServiceName(m_design, m_catalog, service)
                                        : itemName(m_design, m_catalog, service);
}

QString CostText::rangeOf(const CostFigures& figures) const
{
    const std::optional<Range>& range = figures.perMillionOutputTokensRange;
    return range ? tr("%1–%2").arg(money(range->min), money(range->max)) : tr("unknown");
}

QList<CostText::Headline> CostText::headlines() const
{
    const CostFigures& total = m_cost.total;
    const bool priced = total.perHour.has_value();
    const bool generates = total.outputTokensPerHour.has_value();
    const QString unpriced = tr("A price is missing");
    Headline perToken{tr("Cost per million output tokens"), money(total.perMillionOutputTokens),
                      priced ? rangeName() + ' ' + rangeOf(total) : unpriced, priced};
    if (!generates)
        perToken = {tr("Cost per million input tokens"), money(total.perMillionInputTokens),
                    priced ? tr("No output tokens") : unpriced, priced};
    const auto energy = [&](const QString& caption, std::optional<double> joules,
                            const QString& detail) {
        constexpr double joulesPerKWh = 3.6e6;
        return Headline{caption, joulesText(joules),
                        joules ? detail.arg(numberText(*joules / joulesPerKWh))
                               : tr("No output tokens"),
                        generates};
    };
    return {perToken,
            {tr("Cost an hour"), money(total.perHour),
             priced ? tr("%1 a year").arg(money(m_cost.perYear)) : unpriced, priced},
            energy(tr("IT energy per million output tokens"), total.itJoulesPerMillionOutputTokens,
                   "%1 kWh"),
            energy(tr("Facility energy per million output tokens"),
                   total.facilityJoulesPerMillionOutputTokens,
                   tr("%2 kWh at PUE %1").arg(exactText(m_design.site.pue)))};
}

QString CostText::basis() const
{
    const Economics& economics = m_design.economics;
    QString text =
        (economics.basis == CostBasis::Hourly
             ? tr("Assumes %1% utilisation. All-in hourly rates already include electricity and "
                  "cooling, so neither is added.")
                   .arg(exactText(economics.utilisation * 100))
             : tr("Assumes %1% utilisation, the purchase price spread over %2 years, and "
                  "electricity at PUE %3. Staff, interest, the building, and any switches, optics, "
                  "cables and CDUs without a price are not included.")
                   .arg(exactText(economics.utilisation * 100), exactText(economics.lifetimeYears),
                        exactText(m_design.site.pue)));
    if (m_cost.total.perMillionOutputTokensRange)
        text = tr("%1 The range covers the error in throughput and in assumed prices, but not in "
                  "other prices.")
                   .arg(text);
    return text;
}

QString CostText::itemNames(bool (*wanted)(const PricedItem&)) const
{
    QStringList names;
    for (const BillLine& line : m_cost.bill)
        if (wanted(line.item))
            names.append(line.item.name.text());
    return names.join(tr(", "));
}

QStringList CostText::warnings() const
{
    const QString missing = itemNames([](const PricedItem& item) { return !item.price; });
    const QString rented = itemNames([](const PricedItem& item) { return item.isRent; });
    const QString owned =
        itemNames([](const PricedItem& item) { return !item.typed && item.price && !item.isRent; });
    QStringList warnings;
    if (!missing.isEmpty())
        warnings
            << (m_design.economics.basis == CostBasis::Hourly
                    ? tr("No hourly rate is known for %1. Enter your own to get the totals.")
                    : tr("No purchase price is known for %1. Enter your own to get the totals."))
                   .arg(missing);
    if (!rented.isEmpty() && !owned.isEmpty())
        warnings
            << tr("Two kinds of price are mixed: a rental price for %1, and a cost of ownership "
                  "for %2. A rental price includes the provider's margin. Enter rates of one kind.")
                   .arg(rented, owned);
    else if (!rented.isEmpty())
        warnings
            << tr("The rate for %1 is a rental price, which includes the provider's margin. Do not "
                  "compare it with the catalog's costs of ownership for other hardware.")
                   .arg(rented);

    if (m_cost.missesTargets)
        warnings << tr("These figures are for a load at which the design misses its targets.");
    const auto any = [&](Phases phases) {
        return std::ranges::count(m_design.services, phases, &Service::phases) > 0;
    };
    if (any(Phases::DecodeOnly) && !any(Phases::PrefillOnly))
        warnings << tr("The cost of prefill that runs elsewhere is not included.");
    if (any(Phases::PrefillOnly) && m_cost.total.outputTokensPerHour)
        warnings << tr("A prefill-only service generates no output tokens. In the total, its cost "
                       "is spread over the other services' output tokens.");
    return warnings;
}

CostText::Table CostText::bill() const
{
    const Economics& economics = m_design.economics;
    const bool purchased = economics.basis == CostBasis::Purchase;
    const CostFigures& total = m_cost.total;
    Table rows{{tr("Item"), tr("Quantity"), purchased ? tr("Unit price") : tr("Hourly rate"),
                tr("Cost an hour"), tr("Share")}};
    const auto add = [&](const QString& name, const QString& quantity, const QString& price,
                         std::optional<double> perHour) {
        const bool shared = total.perHour > 0;
        rows.append({name, quantity, price, money(perHour),
                     shared ? percentText(*perHour / *total.perHour) : none});
    };
    if (purchased)
        add(tr("Capital (purchase: %1)").arg(money(m_cost.purchase)), {}, {},
            total.hardwarePerHour);
    for (const BillLine& line : m_cost.bill)
        add((purchased ? "    " : "") + line.item.name.text(), countText(line.item.count),
            money(line.item.price), line.perHour);
    if (purchased) {
        add(tr("Electricity, with cooling"), numberText(*m_cost.facilityKWhPerHour) + " kW",
            money(amountOf(economics.electricityPerKWh, economics)) + "/kWh",
            total.electricityPerHour);
    }
    add(tr("Total"), {}, {}, total.perHour);
    return rows;
}

QStringList CostText::serviceRow(const QString& name, const CostFigures& figures) const
{
    if (!figures.outputTokensPerHour)
        return {name,
                money(figures.perHour),
                none,
                figures.perMillionInputTokens
                    ? tr("%1 (input)").arg(money(figures.perMillionInputTokens))
                    : none,
                none,
                none,
                none};
    return {name,
            money(figures.perHour),
            numberText(*figures.outputTokensPerHour / 1e6),
            money(figures.perMillionOutputTokens),
            rangeOf(figures),
            joulesText(figures.itJoulesPerMillionOutputTokens),
            joulesText(figures.facilityJoulesPerMillionOutputTokens)};
}

CostText::Table CostText::services() const
{
    Table rows{{tr("Service"), tr("Cost an hour"), tr("M tokens an hour"), tr("Cost / M tokens"),
                rangeName(), tr("IT energy / M"), tr("Facility energy / M")}};
    for (qsizetype index = 0; index < m_cost.services.size(); ++index)
        rows.append(serviceRow(serviceName(m_design.services[index].id), m_cost.services[index]));
    rows.append(serviceRow(tr("Total"), m_cost.total));
    return rows;
}

CostText::Table CostText::idleBandwidth() const
{
    Table rows{{tr("Service"), tr("Prefill pool"), tr("Idle share"), tr("Idle bandwidth"),
                tr("Cost an hour, at most")}};
    for (const IdleBandwidth& pool : m_cost.idleBandwidth)
        rows.append({serviceName(pool.service),
                     countText(pool.accelerators) + " × " +
                         m_catalog.accelerator(pool.acceleratorId).name.text(),
                     percentText(pool.idleShare), bytesText(pool.idleBytesPerS) + "/s",
                     money(pool.perHour)});
    return rows;
}

QString CostText::useName(CostUse use)
{
    switch (use) {
    case CostUse::Prefill: return roleName(Role::Prefill);
    case CostUse::Decode: return roleName(Role::Decode);
    case CostUse::Both: return roleName(Role::Both);
    case CostUse::Storage: return tr("Memory and SSD trays");
    case CostUse::Equipment: return tr("Network and CDUs");
    case CostUse::Unused: return tr("Unused accelerators");
    case CostUse::ItElectricity: return tr("IT electricity");
    case CostUse::CoolingElectricity: return tr("Cooling electricity");
    }
    Q_UNREACHABLE();
}

QString CostText::part(const CostPart& part) const
{
    return useName(part.use) + ' ' + percentText(part.perHour / *m_cost.total.perHour);
}

QString CostText::unusedNote() const
{
    QStringList unused;
    for (const BillLine& line : m_cost.bill)
        if (line.unused > 0)
            unused.append(exactText(*line.unused) + " × " + line.item.name.text());
    if (unused.isEmpty())
        return {};
    return tr("The full cost includes hardware that is spare, stranded or powered off: %1.")
        .arg(unused.join(tr(", ")));
}

QString CostText::sharingNote()
{
    return tr("M is a million output tokens. Each service pays for its own accelerators, working "
              "or not. Spare accelerators and memory and SSD trays are shared among services in "
              "proportion to their accelerator counts.");
}

QString CostText::idleBandwidthNote()
{
    return tr("This is the unused share of the pool's peak memory bandwidth, multiplied by the "
              "pool's total price. The catalog has no price for the memory alone, so this is an "
              "upper bound. It is already included in the cost above.");
}

} // namespace rackwright
