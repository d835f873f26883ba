#include "core/studies/decision/text/decision_text.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/text/cost_text.h"
#include "core/studies/odds/odds.h"
#include "core/studies/power/study_text.h"

#include "core/design/presets.h"
#include "core/engine/text/problem_text.h"
#include "core/metrics/prices.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/compare/projected_marks.h"
#include "core/studies/hall/hall_text.h"
#include "core/studies/optimiser/site_plan.h"
#include "core/studies/text/candidate_text.h"

#include <QRegularExpression>

namespace rackwright::decision {
namespace {

/// To three digits, on the side that is sure to be enough.
double rounded(double value, double (*direction)(double))
{
    const double step = std::pow(10, std::floor(std::log10(value)) - 2);
    return step * direction(value / step);
}

double roundedUp(double value)
{
    return rounded(value, [](double steps) { return std::ceil(steps); });
}

double roundedDown(double value)
{
    return value > 0 ? rounded(value, [](double steps) { return std::floor(steps); }) : 0;
}

QString listed(const QStringList& words)
{
    return words.join(Tr::tr(", ", "between the names in a list"));
}

bool hasOnlyTraysOf(const Design& design, const SystemSpec& system)
{
    QSet<QString> sold;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            sold.insert(tray.trayId);
    bool hasOther = sold.isEmpty();
    forEachTray(design, [&](const Location& at) {
        hasOther = hasOther || !sold.contains(at.tray->specId) || at.block->systemId != system.id;
    });
    return !hasOther;
}

QString racksText(double racks)
{
    return Tr::tr("%Ln rack(s)", nullptr, qRound(racks));
}

} // namespace

QString closedUp(QString sentence)
{
    static const QRegularExpression gap(
        R"((?<=[\p{Han}“”，。：；（）]) (?=[\p{Han}“”，。：；（）]))");
    return currentLanguage() == Language::Chinese ? sentence.remove(gap) : sentence;
}

QString gapText(Gap gap)
{
    switch (gap) {
    case Gap::SeveralRests:
        return Tr::tr("Only one service can take the rest, since the tokens of unlike services "
                      "cannot be added up. Give each of the others its demand.");
    case Gap::NoLimit:
        return Tr::tr(
            "Give the site a limit, such as its power, or give every service its demand.");
    case Gap::NoSystems: break;
    }
    return Tr::tr("The brief allows no system. Allow a status or a vendor, or name a system.");
}

QStringList serviceNames(const StudyBrief& brief, const Catalog& catalog)
{
    const QStringList plain = mapped(brief.needs, [&](const StudyService& need) {
        const Preset* preset = presetOf(need.service);
        return !need.service.name.isEmpty() ? need.service.name
               : preset                     ? preset->name.text()
                                            : catalog.model(need.service.modelId).name.text();
    });
    QStringList names;
    for (const QString& name : plain)
        names.append(plain.count(name) > 1 ? QString::number(names.size() + 1) + ". " + name
                                           : name);
    return names;
}

QString loadText(double amount, const Service& service)
{
    if (service.load.kind == LoadKind::RequestRate)
        return requestRateText(amount);
    return (service.workload.hasConversations() ? Tr::tr("%1 people")
                                                : Tr::tr("%1 concurrent users"))
        .arg(countText(amount));
}

QString orderText(const Design& design, const Catalog& catalog)
{
    const QStringList systems = systemsIn(design);
    const double racks = rackCount(design);
    double trays = 0;
    forEachTray(design, [&](const Location& at) {
        trays += at.tray->roles.isEmpty() ? 0 : at.block->copies;
    });
    if (const SystemSpec system = catalog.systems.value(systems.value(0));
        systems.size() == 1 && isSoldWhole(design, catalog) && hasOnlyTraysOf(design, system)) {
        const double count = std::ceil(racks / static_cast<double>(system.racks.size()));
        double places = 0;
        for (const SystemRack& rack : system.racks)
            places += count * static_cast<double>(
                                  std::ranges::count_if(rack.trays, [](const SystemTray& tray) {
                                      return !tray.roles.isEmpty();
                                  }));
        QString order = countText(count) + " × " + system.name.text();
        if (system.racks.size() > 1)
            order = Tr::tr("%1 in %2", "hardware, and its racks").arg(order, racksText(racks));
        return trays == places ? order
                               : Tr::tr("%1, with %2 of their %3 compute trays")
                                     .arg(order, countText(trays), countText(places));
    }
    const QStringList lines = mapped(pricedItems(design, catalog), [](const PricedItem& item) {
        return countText(item.count) + " × " + item.name.text();
    });
    const QString housed = isSoldWhole(design, catalog)
                               ? Tr::tr("%Ln compute tray(s)", nullptr, qRound(trays))
                               : Tr::tr("%Ln server(s)", nullptr, qRound(trays));
    return Tr::tr("%1 (%2 in %3)", "accelerators, servers, racks")
        .arg(lines.join(" + "), housed, racksText(racks));
}

DecisionText::DecisionText(const Decision& decision)
    : m_decision(decision), m_catalog(withProjectedMarks(decision.catalog)),
      m_services(serviceNames(decision.brief(), decision.catalog))
{
}

QString DecisionText::name(const Contender& contender) const
{
    const Plan& plan = contender.plan;
    if (!plan.systemId.isEmpty())
        return m_catalog.system(plan.systemId).name.text();
    QString own = plan.designName;
    if (own.isEmpty())
        own = tr("%1 (own design)")
                  .arg(designName(smallestPart(contender.design()), m_decision.catalog)
                           .section(" × ", 0, 0));
    return hasProjectedHardware(contender.design(), m_decision.catalog) ? withProjectedMark(own)
                                                                        : own;
}

Design DecisionText::designOf(const Contender& contender) const
{
    Design design = contender.design();
    design.name = name(contender).remove(u'†').trimmed().left(ranges::maxNameLength);
    for (qsizetype index = 0; index < m_services.size(); ++index)
        design.services[index].name = m_services[index].left(ranges::maxNameLength);
    return design;
}

QString DecisionText::sum(std::optional<double> amount) const
{
    return sumText(amount, brief().economics.currency);
}

QString DecisionText::limits() const
{
    const SiteLimits& given = brief().limits;
    QStringList parts;
    if (given.powerW)
        parts << tr("%1 of IT power").arg(wattsText(*given.powerW));
    if (given.rackW)
        parts << tr("%1 a rack").arg(wattsText(*given.rackW));
    if (given.positions)
        parts << tr("%1 rack positions").arg(countText(*given.positions));
    const Hall& hall = given.hall;
    if (hall.widthM && hall.depthM)
        parts << tr("a hall of %1 × %2 m").arg(exactText(*hall.widthM), exactText(*hall.depthM));
    for (const auto& [limitW, words] : {std::pair(hall.powerW, tr("a supply of %1")),
                                        std::pair(hall.liquidW, tr("%1 of liquid cooling")),
                                        std::pair(hall.airW, tr("%1 of air cooling"))})
        if (limitW)
            parts << words.arg(wattsText(*limitW));
    if (!given.fabric.allowsThreeTiers)
        parts << tr("a network of two tiers");
    if (given.accelerators)
        parts << acceleratorsText(*given.accelerators);
    if (given.purchase)
        parts << tr("a purchase of %1")
                     .arg(sumText(given.purchase->amount, given.purchase->currency));
    return listed(parts);
}

QString DecisionText::question() const
{
    const std::optional<qsizetype> rest = brief().rest();
    if (!rest)
        return tr("Which system meets the demand at the lowest cost over %1 years?")
            .arg(exactText(brief().economics.lifetimeYears));
    const bool isAlone = brief().needs.size() == 1;
    if (criterionOf(brief()) == Criterion::TokenCost)
        return (isAlone ? tr("Which system fills the site with the cheapest tokens for %1?")
                        : tr("Which system meets the demand, and fills the rest of the site with "
                             "the cheapest tokens for %1?"))
            .arg(m_services[*rest]);
    return (isAlone ? tr("Which system gives %1 the most throughput within the site's limits?")
                    : tr("Which system meets the demand, and gives %1 the most throughput in the "
                         "rest of the site?"))
        .arg(m_services[*rest]);
}

DecisionText::Labelled DecisionText::terms() const
{
    const QStringList survival{QString(), tr("the demand is met after one tray fails"),
                               tr("the demand is met after one rack fails")};
    QStringList site{limits().isEmpty() ? tr("no limits") : limits(),
                     "PUE " + exactText(brief().pue), survival[qToUnderlying(brief().redundancy)]};
    site.removeAll({});
    Labelled rows{{tr("Site"), site.join(" · ")}};
    for (qsizetype index = 0; const StudyService& need : brief().needs) {
        QString demand = need.takesTheRest() ? tr("the rest")
                                             : loadText(demandOf(need.service.load), need.service);
        if (!need.takesTheRest() && need.growth > 0 && plannedYears(brief()) > 1)
            demand =
                tr("%1, growing by %2 a year until year %3")
                    .arg(demand, percentText(need.growth), QString::number(plannedYears(brief())));
        QStringList parts{demand, jobText(need.service, m_catalog)};
        QStringList prices;
        for (const auto& [price, words] : {std::pair(need.selling.input, tr("input %1")),
                                           std::pair(need.selling.cached, tr("cached input %1")),
                                           std::pair(need.selling.output, tr("output %1"))})
            if (price)
                prices << words.arg(moneyText(price->amount, price->currency));
        if (!prices.isEmpty())
            parts << tr("a million tokens sell for: %1").arg(listed(prices));
        rows.append({m_services[index++], parts.join(" · ")});
    }
    const Economics& economics = brief().economics;
    rows.append({tr("Money"),
                 tr("a life of %1 years · %2 utilisation · electricity at %3 a kWh")
                     .arg(exactText(economics.lifetimeYears), percentText(economics.utilisation),
                          moneyText(amountOf(economics.electricityPerKWh, economics),
                                    economics.currency))});
    return rows;
}

QString DecisionText::verdict() const
{
    if (m_decision.ranked() == 0)
        return tr("No allowed system meets the brief.");
    const QString order = orderText(leader().design(), m_catalog);
    const QString hardware = leader().plan.systemId.isEmpty()
                                 ? tr("%1, built as “%2”").arg(order, name(leader()))
                                 : order;
    if (!leader().ledger)
        return tr("Buy %1. Its price is unknown.").arg(hardware);
    const Ledger& ledger = *leader().ledger;
    const double monthly = ledger.leasePerMonth;
    if (monthly > 0)
        return ledger.purchase() > 0 ? tr("Take %1, for %2 and a lease of %3 a month.")
                                           .arg(hardware, sum(ledger.purchase()), sum(monthly))
                                     : tr("Lease %1, for %2 a month.").arg(hardware, sum(monthly));
    return tr("Buy %1, for %2.").arg(hardware, sum(ledger.purchase()));
}

QString DecisionText::power(const Contender& contender) const
{
    const QString racks = racksText(rackCount(contender.design()));
    const QString drawn = wattsText(contender.evaluation.total->drawnW);
    const std::optional<double>& limitW = brief().limits.powerW;
    return limitW ? tr("That is %1, drawing %2 at full load and at most %3, against the site's "
                       "limit of %4.")
                        .arg(racks, drawn, wattsText(contender.peakW), wattsText(*limitW))
                  : tr("That is %1, drawing %2 at full load and at most %3.")
                        .arg(racks, drawn, wattsText(contender.peakW));
}

QString DecisionText::money(const Contender& contender) const
{
    if (!contender.ledger)
        return {};
    const Ledger& ledger = *contender.ledger;
    QStringList sentences;
    QStringList later;
    for (qsizetype year = 1; year < contender.plan.years.size(); ++year)
        if (ledger.years[year].purchase > 0 ||
            ledger.years[year].lease > 1.001 * ledger.years[year - 1].lease)
            later << QString::number(year + 1);
    if (!later.isEmpty())
        sentences << (later.size() == 1
                          ? tr("Start with %1, and add the others at the start of year %2.")
                          : tr("Start with %1, and add the others at the start of years %2."))
                         .arg(orderText(contender.plan.years.first(), m_catalog), listed(later));
    sentences << tr("Over %1 years it costs %2 with electricity, but without the building, staff, "
                    "and any network and cooling equipment that has no price.")
                     .arg(exactText(brief().economics.lifetimeYears), sum(ledger.lifeCost()));
    if (ledger.paybackYears == 0)
        sentences << tr("At the selling prices given, it covers its costs from the start, with a "
                        "margin of %1 a year for each MW.")
                         .arg(sum(ledger.marginPerMwYear));
    else if (ledger.marginPerMwYear)
        sentences
            << (ledger.paybackYears
                    ? tr("At the selling prices given, it pays back in %1 years, with a margin of "
                         "%2 a year for each MW.")
                          .arg(numberText(*ledger.paybackYears), sum(ledger.marginPerMwYear))
                    : tr("At the selling prices given, it does not pay back within its life."));
    return paragraphOf(sentences);
}

QString DecisionText::tightestLimit(const Contender& contender) const
{
    using enum Shortfall::Kind;
    const TightestLimit limit = tightestLimitOf(contender, m_decision);
    if (limit.share == 0 || !hasHallLimits(brief().limits.hall, brief().limits.fabric))
        return {};
    const QString name = limit.kind == Power      ? tr("the site's power")
                         : limit.kind == Floor    ? tr("the rack positions")
                         : limit.kind == Purchase ? tr("the purchase")
                         : limit.kind == Hall     ? hallLimitName(limit.ofHall)
                                                  : tr("the number of accelerators");
    return closedUp((brief().rest() ? tr("The limit that binds is %1, of which it takes %2.")
                                    : tr("The tightest limit is %1, of which it takes %2."))
                        .arg(name, percentText(limit.share)));
}

QString DecisionText::certainty() const
{
    const qsizetype ranked = m_decision.ranked();
    return ranked == 1 ? tr("It is the only candidate that meets the brief.")
                       : tr("The chance that it is the best of the %1 candidates that meet the "
                            "brief is %2.")
                             .arg(QString::number(ranked), chanceText(*leader().chanceBest));
}

QStringList DecisionText::reasons() const
{
    constexpr qsizetype mostRemedies = 3;
    QStringList sentences;
    if (m_decision.ranked() > 0)
        sentences = {power(leader()), tightestLimit(leader()), money(leader()), certainty()};
    else
        for (const Contender& it : m_decision.contenders.mid(0, mostRemedies))
            sentences << Tr::tr("%1: %2").arg(
                name(it), paragraphOf(mapped(it.plan.shortfalls, [&](const Shortfall& each) {
                    return remedy(it, each);
                })));
    sentences.removeAll({});
    return sentences;
}

DecisionText::Labelled DecisionText::services(const Contender& contender) const
{
    Labelled rows;
    for (qsizetype index = 0; contender.merit && index < m_services.size(); ++index) {
        Service service = contender.design().services[index];
        const ServiceResult& result = contender.evaluation.services[index];
        const OperatingPoint& point = *result.point;
        QMap<Role, double> accelerators;
        for (const PoolResult& pool : result.pools)
            accelerators[pool.role] += pool.accelerators;
        Evaluation own;
        for (const auto& [role, count] : accelerators.asKeyValueRange())
            own.rolePower.append({role, count});
        if (brief().needs[index].takesTheRest())
            service.load.kind = isOpenLoop(service) ? LoadKind::RequestRate : LoadKind::Users;
        const QString load = loadText(servedBy(point, service.load), service);
        const QString tokens = largeNumberText(tokensOf(contender, index));
        QStringList sentences{(service.phases == Phases::PrefillOnly
                                   ? tr("It serves %1, or %2 input tokens/s, on %3 accelerators.")
                                   : tr("It serves %1, or %2 output tokens/s, on %3 accelerators."))
                                  .arg(load, tokens, rolesText(own))};
        if (point.ttftAtPercentileS)
            sentences << tr("TTFT is %1 (%2).")
                             .arg(secondsText(*point.ttftAtPercentileS),
                                  percentileName(service.targets.ttftPercentile));
        if (const std::optional<double>& speed = point.tokensPerSPerUserAtPercentile)
            sentences << tr("A user gets %1 tokens/s (%2, %3).")
                             .arg(numberText(*speed), tpotText(*speed),
                                  percentileName(service.targets.speedPercentile));
        rows.append({m_services[index], paragraphOf(sentences)});
    }
    return rows;
}

QString DecisionText::against(qsizetype one, qsizetype other) const
{
    const double ratio = *m_decision.contenders[one].merit / *m_decision.contenders[other].merit;
    if (!std::isfinite(ratio) || std::abs(ratio - 1) < 0.005)
        return tr("about the same %1").arg(marginName());
    return ratio >= 2 ? tr("%1 times the %2").arg(numberText(ratio), marginName())
                      : (ratio > 1 ? tr("%1 more %2") : tr("%1 less %2"))
                            .arg(percentText(std::abs(ratio - 1)), marginName());
}

QString DecisionText::marginName() const
{
    switch (criterionOf(brief())) {
    case Criterion::Throughput: return tr("throughput for %1").arg(m_services[*brief().rest()]);
    case Criterion::TokenCost: return tr("cost per token for %1").arg(m_services[*brief().rest()]);
    case Criterion::LifeCost: break;
    }
    return tr("lifetime cost");
}

QStringList DecisionText::runnerUp() const
{
    const qsizetype ranked = m_decision.ranked();
    if (ranked < 2)
        return {};
    const Contender& second = m_decision.contenders[1];
    const QString order = orderText(second.design(), m_catalog);
    const QString hardware =
        second.plan.systemId.isEmpty() ? tr("%1, built as “%2”").arg(order, name(second)) : order;
    QStringList sentences{
        second.ledger && second.ledger->leasePerMonth > 0
            ? tr("The runner-up is %1, with a lease of %2 a month.")
                  .arg(hardware, sum(second.ledger->leasePerMonth))
        : second.ledger && second.ledger->purchase() > 0
            ? tr("The runner-up is %1, for %2.").arg(hardware, sum(second.ledger->purchase()))
            : tr("The runner-up is %1.").arg(hardware),
        tr("It has %1, and its chance of being the best is %2.")
            .arg(against(1, 0), chanceText(*second.chanceBest))};
    if (criterionOf(brief()) != Criterion::Throughput || !leader().ledger)
        return sentences;
    const auto tokenCost = [this](const Contender& it) {
        return it.ledger ? it.ledger->services[*brief().rest()].allIn.value_or(INFINITY) : INFINITY;
    };
    const Contender& cheapest = *std::ranges::min_element(
        std::span(m_decision.contenders.constData(), ranked), {}, tokenCost);
    if (const Currency currency = brief().economics.currency; &cheapest != &leader())
        sentences << tr("%1 has the cheapest tokens for %2: %3 a million, against %4.")
                         .arg(name(cheapest), m_services[*brief().rest()],
                              moneyText(tokenCost(cheapest), currency),
                              moneyText(tokenCost(leader()), currency));
    return mapped(sentences, closedUp);
}

QStringList DecisionText::additions() const
{
    QStringList sentences;
    const QList<Contender>& all = m_decision.contenders;
    for (const Addition& it : m_decision.additions) {
        const QString base = m_catalog.accelerator(it.baseChipId).name.text();
        if (it.neither)
            sentences << tr("What %1 adds: against %4, %2 has %3.")
                             .arg(base, name(all[it.without]), against(it.without, *it.neither),
                                  name(all[*it.neither]));
        sentences << tr("What %1 adds: against %4, %2 has %3.")
                         .arg(m_catalog.accelerator(it.addedChipId).name.text(), name(all[it.with]),
                              against(it.with, it.without), name(all[it.without]));
    }
    sentences.removeDuplicates();
    return mapped(sentences, closedUp);
}

QString DecisionText::software() const
{
    if (m_decision.ranked() == 0)
        return {};
    QStringList stacks;
    for (const ServiceResult& service : leader().evaluation.services)
        for (const PoolResult& pool : service.pools) {
            const SoftwareProfile profile = m_catalog.profiles.value(pool.profileId);
            stacks << (profile.name.text().isEmpty() ? tr("software that nobody has measured")
                       : profile.date.isEmpty()
                           ? tr("%1, undated").arg(profile.name.text())
                           : tr("%1 as measured up to %2").arg(profile.name.text(), profile.date));
        }
    stacks.removeDuplicates();
    return tr("The figures describe %1. They are a model's estimates, not measurements.")
        .arg(listed(stacks));
}

QString DecisionText::remedy(const Contender& contender, const Shortfall& shortfall) const
{
    using enum Shortfall::Kind;
    const SiteLimits& given = brief().limits;
    const Service service =
        inYear(brief(), plannedYears(brief()) - 1).needs.at(shortfall.service).service;
    const QString& who = m_services[shortfall.service];
    const double needed = shortfall.needed;
    switch (shortfall.kind) {
    case Power:
        return tr("Raise the site's power limit from %1 to %2.")
            .arg(wattsText(given.powerW.value_or(0)), wattsText(roundedUp(needed)));
    case Floor:
        return tr("Raise the floor from %1 to %2 rack positions.")
            .arg(countText(given.positions.value_or(0)), countText(needed));
    case Purchase: {
        const Money limit = given.purchase.value_or(Money());
        const double inItsCurrency = needed / amountOf({1, limit.currency}, brief().economics);
        return tr("Raise the purchase limit from %1 to %2.")
            .arg(sumText(limit.amount, limit.currency),
                 sumText(roundedUp(inItsCurrency), limit.currency));
    }
    case Hall: {
        const QList<Problem> problems =
            hallProblems(planHall(contender.design(), m_decision.catalog));
        return problems.isEmpty() ? tr("It does not fit the hall.")
                                  : problemText(problems.first(), contender.design(), m_catalog);
    }
    case Accelerators:
        return tr("Raise the limit on accelerators from %1 to %2.")
            .arg(countText(given.accelerators.value_or(0)), countText(needed));
    case RackPower:
        return tr("Raise the limit of a rack from %1 to %2.")
            .arg(wattsText(given.rackW.value_or(0)), wattsText(roundedUp(needed)));
    case Ttft:
        return tr("Raise the TTFT target of %1 from %2 to more than %3.")
            .arg(who, secondsText(service.targets.ttftS.value_or(0)),
                 secondsText(roundedUp(needed)));
    case Speed:
        return tr("Lower the speed target of %1 from %2 to less than %3 tokens/s per user.")
            .arg(who, numberText(service.targets.tokensPerSPerUser.value_or(0)),
                 numberText(roundedDown(needed)));
    case Load:
        return needed > 0
                   ? tr("It carries %1 for %2, and not %3. Lower the demand, or add hardware.")
                         .arg(loadText(roundedDown(needed * demandOf(service.load)), service), who,
                              loadText(demandOf(service.load), service))
                   : tr("It misses the targets of %1 at any load. Relax them.").arg(who);
    case NoPrice: return tr("It has no price. Enter one under Prices.");
    case OtherServices:
        return tr("As built, it has another number of services than the brief. Give it as many, or "
                  "let its racks be repeated.");
    case CannotRun: break;
    }
    const QList<Problem>& problems = contender.evaluation.problems;
    const auto fault = std::ranges::find_if(
        problems, [](const Problem& each) { return each.severity > Severity::Note; });
    return fault == problems.end() ? tr("It cannot run %1.").arg(who)
                                   : problemText(*fault, contender.design(), m_catalog);
}

} // namespace rackwright::decision
