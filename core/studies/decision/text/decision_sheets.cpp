// The tables of DecisionText.
#include "core/studies/decision/text/decision_text.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/text/cost_text.h"
#include "core/studies/odds/odds.h"
#include "core/studies/power/study_text.h"

namespace rackwright::decision {
namespace {

using Cell = Sheet::Cell;

Cell cellOf(std::optional<double> number, QString (*text)(double))
{
    return number ? Cell{text(*number), number} : Cell();
}

Sheet::Column figures(const QString& title, const QString& unit = {})
{
    return {title, unit, true};
}

Sheet::Column shares(const QString& title)
{
    return {title, {}, true, true};
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

/// A service of a contender.
struct ServiceOf {
    const Contender* of = nullptr;
    qsizetype service = 0;

    const OperatingPoint& point() const { return *of->evaluation.services[service].point; }
};

/// Service by service, so that like stands beside like.
QList<ServiceOf> servicesOf(const Decision& decision)
{
    QList<ServiceOf> parts;
    for (qsizetype service = 0; service < decision.brief().needs.size(); ++service)
        for (const Contender& it : decision.contenders)
            if (it.merit)
                parts.append({&it, service});
    return parts;
}

} // namespace

Sheet::Column DecisionText::moneyColumn(const QString& title) const
{
    return figures(title, brief().economics.currency == Currency::Usd ? "USD" : "CNY");
}

Cell DecisionText::sumCell(std::optional<double> amount) const
{
    return amount ? Cell{sum(amount), amount} : Cell();
}

Sheet::Column DecisionText::meritColumn() const
{
    switch (criterionOf(brief())) {
    case Criterion::Throughput: return figures(tr("%1, tokens/s").arg(m_services[*brief().rest()]));
    case Criterion::TokenCost:
        return moneyColumn(tr("%1, per million tokens").arg(m_services[*brief().rest()]));
    case Criterion::LifeCost: break;
    }
    return moneyColumn(tr("Lifetime cost"));
}

Cell DecisionText::meritCell(std::optional<double> merit) const
{
    const Criterion criterion = criterionOf(brief());
    return criterion == Criterion::Throughput || !merit ? cellOf(merit, largeNumberText)
           : criterion == Criterion::TokenCost
               ? Cell{moneyText(merit, brief().economics.currency), merit}
               : sumCell(merit);
}

QString DecisionText::shortfall(const Shortfall& shortfall) const
{
    using enum Shortfall::Kind;
    const QString& who = m_services[shortfall.service];
    switch (shortfall.kind) {
    case Power: return tr("needs %1").arg(wattsText(shortfall.needed));
    case Floor: return tr("needs %1").arg(tr("%1 rack positions").arg(countText(shortfall.needed)));
    case Purchase: return tr("needs %1").arg(sum(shortfall.needed));
    case Hall: return tr("needs %1 of a limit of the hall").arg(percentText(shortfall.needed));
    case Accelerators: return tr("needs %1").arg(acceleratorsText(shortfall.needed));
    case RackPower: return tr("needs %1").arg(tr("%1 a rack").arg(wattsText(shortfall.needed)));
    case Ttft:
    case Speed: return tr("too slow for %1").arg(who);
    case Load: return tr("too small for %1").arg(who);
    case NoPrice: return tr("no price");
    case OtherServices: return tr("other services");
    case CannotRun: break;
    }
    return tr("cannot run %1").arg(who);
}

QString DecisionText::notes(const Contender& contender) const
{
    QStringList words = mapped(systemsIn(contender.design()), [this](const QString& id) {
        return availabilityTag(id, m_catalog);
    });
    words = mapped(contender.plan.shortfalls,
                   [this](const Shortfall& each) { return shortfall(each); }) +
            words;
    if (contender.plan.isAsBuilt)
        words << tr("as built");
    words.removeAll({});
    return words.join(" · ");
}

Sheet DecisionText::rankingOf(const QString& title, const QList<Contender>& planned,
                              const QList<Outline>& outlined) const
{
    struct Line {
        QString name;
        std::optional<double> racks;
        std::optional<double> peakW;
        std::optional<double> purchase;
        std::optional<double> lifeCost;
        std::optional<double> merit;
        std::optional<double> chance;
        QString remark;
        double leasePerMonth = 0;
    };
    QList<Line> lines;
    for (const Contender& it : planned) {
        const auto ifSized = [&](double figure) {
            return it.isSized() ? std::optional(figure) : std::nullopt;
        };
        lines.append({name(it), ifSized(rackCount(it.design())), ifSized(it.peakW), it.purchase,
                      it.ledger ? std::optional(it.ledger->lifeCost()) : std::nullopt, it.merit,
                      m_decision.ranked() > 1 ? it.chanceBest : std::nullopt, notes(it),
                      it.ledger.value_or(Ledger()).leasePerMonth});
    }
    for (const Outline& it : outlined) {
        const auto ifSized = [&](double figure) {
            return it.racks > 0 ? std::optional(figure) : std::nullopt;
        };
        QStringList words{it.shortfall ? shortfall(*it.shortfall)
                          : planned.isEmpty() && !m_decision.contenders.isEmpty() ? QString()
                                                                                  : tr("estimate"),
                          availabilityTag(it.systemId, m_catalog)};
        words.removeAll({});
        lines.append({m_catalog.system(it.systemId).name.text(),
                      ifSized(it.racks),
                      ifSized(it.peakW),
                      it.purchase,
                      {},
                      it.shortfall ? std::nullopt : it.merit,
                      {},
                      words.join(" · ")});
    }
    Sheet sheet{title};
    sheet.add({tr("System")}, lines, [](const Line& it) { return Cell{it.name}; });
    sheet.add(figures(tr("Racks")), lines,
              [](const Line& it) { return cellOf(it.racks, countText); });
    sheet.add(figures(tr("Peak power"), "W"), lines,
              [](const Line& it) { return cellOf(it.peakW, wattsText); });
    sheet.add(moneyColumn(tr("Purchase")), lines,
              [this](const Line& it) { return sumCell(it.purchase); });
    sheet.add(moneyColumn(tr("Lease a month")), lines, [this](const Line& it) {
        return it.leasePerMonth > 0 ? sumCell(it.leasePerMonth) : Cell();
    });
    if (criterionOf(brief()) != Criterion::LifeCost)
        sheet.add(moneyColumn(tr("Lifetime cost")), lines,
                  [this](const Line& it) { return sumCell(it.lifeCost); });
    sheet.add(meritColumn(), lines, [this](const Line& it) { return meritCell(it.merit); });
    sheet.add(shares(tr("Chance best")), lines,
              [](const Line& it) { return cellOf(it.chance, chanceText); });
    sheet.add({tr("Remark")}, lines, [](const Line& it) { return Cell{it.remark}; });
    return sheet;
}

Sheet DecisionText::candidates() const
{
    return rankingOf(tr("Candidates"), m_decision.contenders, {});
}

Sheet DecisionText::outlines() const
{
    return rankingOf(tr("Other systems, estimated"), {}, m_decision.outlinesLeft());
}

Sheet DecisionText::ranking() const
{
    return rankingOf(tr("Candidates"), m_decision.contenders, m_decision.outlinesLeft());
}

QString DecisionText::outlinesNote()
{
    return tr("An estimate comes from one quick search for each service, at the last year's "
              "demand, and is not simulated.");
}

Sheet DecisionText::serviceFigures() const
{
    const QList<ServiceOf> parts = servicesOf(m_decision);
    Sheet sheet{tr("Service by service")};
    sheet.add({tr("Service")}, parts,
              [this](const ServiceOf& it) { return Cell{m_services[it.service]}; });
    sheet.add({tr("System")}, parts, [this](const ServiceOf& it) { return Cell{name(*it.of)}; });
    sheet.add(figures(tr("Accelerators")), parts, [](const ServiceOf& it) {
        return cellOf(acceleratorsOf(*it.of, it.service), countText);
    });
    sheet.add(figures(tr("Drawn power"), "W"), parts,
              [](const ServiceOf& it) { return cellOf(it.point().drawnW, wattsText); });
    sheet.add(figures(tr("Tokens/s")), parts, [](const ServiceOf& it) {
        return cellOf(tokensOf(*it.of, it.service), largeNumberText);
    });
    sheet.add(figures("TTFT", "s"), parts, [](const ServiceOf& it) {
        return cellOf(it.point().ttftAtPercentileS, secondsText);
    });
    sheet.add(figures(tr("Tokens/s per user")), parts, [](const ServiceOf& it) {
        return cellOf(it.point().tokensPerSPerUserAtPercentile, numberText);
    });
    sheet.add(figures("TPOT", "s"), parts, [](const ServiceOf& it) {
        const std::optional<double> speed = it.point().tokensPerSPerUserAtPercentile;
        return speed ? cellOf(1 / *speed, secondsText) : Cell();
    });
    return sheet;
}

Sheet DecisionText::tokenCosts() const
{
    QList<ServiceOf> parts = servicesOf(m_decision);
    parts.removeIf([](const ServiceOf& it) { return !it.of->ledger; });
    Sheet sheet{tr("Cost per million tokens")};
    sheet.add({tr("Service")}, parts,
              [this](const ServiceOf& it) { return Cell{m_services[it.service]}; });
    sheet.add({tr("System")}, parts, [this](const ServiceOf& it) { return Cell{name(*it.of)}; });
    for (const auto& [title, cost] : {std::pair(tr("Input"), &TokenCosts::input),
                                      std::pair(tr("Cached input"), &TokenCosts::cached),
                                      std::pair(tr("Output"), &TokenCosts::output),
                                      std::pair(tr("All on output"), &TokenCosts::allIn)})
        sheet.add(moneyColumn(title), parts, [this, member = cost](const ServiceOf& it) {
            const std::optional<double> amount = it.of->ledger->services[it.service].*member;
            return amount ? Cell{moneyText(amount, brief().economics.currency), amount} : Cell();
        });
    return sheet;
}

QString DecisionText::tokenCostsNote()
{
    return tr("Input and cached input bear the cost of prefill, and output that of decode. The "
              "last column puts the whole cost on the output tokens.");
}

Sheet DecisionText::returns() const
{
    QList<Contender> all = m_decision.contenders;
    all.removeIf([](const Contender& it) { return !it.ledger || !it.ledger->marginPerMwYear; });
    Sheet sheet{tr("Return")};
    sheet.add({tr("System")}, all, [this](const Contender& it) { return Cell{name(it)}; });
    sheet.add(moneyColumn(tr("Margin per MW a year")), all,
              [this](const Contender& it) { return sumCell(it.ledger->marginPerMwYear); });
    sheet.add(figures(tr("Payback in years")), all, [](const Contender& it) {
        return it.ledger->paybackYears ? cellOf(it.ledger->paybackYears, numberText)
                                       : Cell{tr("not within its life")};
    });
    return sheet;
}

Sheet DecisionText::years(const Contender& contender) const
{
    const QList<LedgerYear> all = contender.ledger.value_or(Ledger()).years;
    const QList<Design>& designs = contender.plan.years;
    const auto indexOf = [&](const LedgerYear& year) { return &year - all.constData(); };
    Sheet sheet{tr("By year: %1").arg(name(contender))};
    sheet.add(figures(tr("Year")), all, [&](const LedgerYear& it) {
        return cellOf(static_cast<double>(indexOf(it) + 1), countText);
    });
    sheet.add({tr("Installed by then")}, all, [&](const LedgerYear& it) {
        const bool grows =
            indexOf(it) == 0 || it.purchase > 0 || it.racks > all[indexOf(it) - 1].racks;
        return Cell{grows ? orderText(designs[indexOf(it)], m_catalog) : tr("the same")};
    });
    for (const auto& [title, part] : {std::pair(tr("Purchase"), &LedgerYear::purchase),
                                      std::pair(tr("Lease"), &LedgerYear::lease),
                                      std::pair(tr("Electricity"), &LedgerYear::electricity)})
        sheet.add(moneyColumn(title), all, [this, member = part](const LedgerYear& it) {
            return it.*member > 0 ? sumCell(it.*member) : Cell();
        });
    sheet.add(moneyColumn(tr("Total cost")), all,
              [this](const LedgerYear& it) { return sumCell(it.cost()); });
    sheet.add(moneyColumn(tr("Revenue")), all,
              [this](const LedgerYear& it) { return sumCell(it.revenue); });
    return sheet;
}

QString DecisionText::moneyNote() const
{
    return tr("The site works at its peak load for %1 of the hours, and is idle for the others. "
              "Users count with the tokens that they ask for at their targets, even on faster "
              "hardware. Nothing is discounted, and the building, the scale-out network, staff and "
              "upkeep are not counted.")
        .arg(percentText(brief().economics.utilisation));
}

Sheet DecisionText::sways() const
{
    const QList<Sway>& all = m_decision.answer.sways;
    const auto marginCell = [this](double logFactor) {
        return Cell{margin(logFactor), std::abs(logFactor) < Sway::walkover
                                           ? std::optional(std::expm1(logFactor))
                                           : std::nullopt};
    };
    Sheet sheet{tr("What would change the decision")};
    sheet.add({tr("Assumption")}, all,
              [this](const Sway& it) { return Cell{capitalised(assumption(it))}; });
    sheet.add(figures(tr("Low")), all,
              [this](const Sway& it) { return Cell{value(it, it.low), it.low}; });
    sheet.add(shares(tr("Lead if low")), all,
              [&](const Sway& it) { return marginCell(it.lowMargin); });
    sheet.add(figures(tr("High")), all,
              [this](const Sway& it) { return Cell{value(it, it.high), it.high}; });
    sheet.add(shares(tr("Lead if high")), all,
              [&](const Sway& it) { return marginCell(it.highMargin); });
    sheet.add(figures(tr("The runner-up wins")), all,
              [this](const Sway& it) { return Cell{breakEven(it), it.breakEven}; });
    return sheet;
}

Sheet DecisionText::alternatives() const
{
    QList<std::pair<const Alternative*, const Contender*>> all;
    for (const Alternative& alternative : m_decision.alternatives)
        for (const Contender& it : alternative.contenders)
            all.append({&alternative, &it});
    Sheet sheet{tr("With another model")};
    sheet.add({tr("Service")}, all,
              [this](const auto& it) { return Cell{m_services[it.first->service]}; });
    sheet.add({tr("Model")}, all, [this](const auto& it) {
        return Cell{m_catalog.model(it.first->modelId).name.text()};
    });
    sheet.add({tr("System")}, all, [this](const auto& it) { return Cell{name(*it.second)}; });
    sheet.add(figures(tr("Racks")), all, [](const auto& it) {
        return it.second->merit ? cellOf(rackCount(it.second->design()), countText) : Cell();
    });
    sheet.add(moneyColumn(tr("Purchase")), all, [this](const auto& it) {
        return it.second->ledger ? sumCell(it.second->ledger->purchase()) : Cell();
    });
    sheet.add(meritColumn(), all, [this](const auto& it) { return meritCell(it.second->merit); });
    sheet.add({tr("Remark")}, all, [this](const auto& it) { return Cell{notes(*it.second)}; });
    return sheet;
}

QList<Sheet> DecisionText::workbook(const Labelled& head) const
{
    Sheet findings{tr("Decision"), {{tr("Subject")}, {tr("Finding")}}};
    const auto add = [&](const QString& label, const QStringList& sentences) {
        for (const QString& sentence : sentences)
            if (!sentence.isEmpty())
                findings.rows.append({{label}, {sentence}});
    };
    for (const auto& [label, text] : head)
        add(label, {text});
    add(tr("The question"), {question()});
    for (const auto& [label, text] : terms())
        add(label, {text});
    add(tr("The recommendation"), QStringList(verdict()) + reasons() + runnerUp() + additions());
    add(tr("What could go wrong"), risks());
    add(tr("Basis"), {software(), moneyNote(), tokenCostsNote()});

    Sheet byYear{tr("By year")};
    for (const Contender& it : m_decision.contenders)
        for (double year = 1;
             const LedgerYear& each : it.ledger ? it.ledger->years : QList<LedgerYear>())
            byYear.rows.append({{name(it)},
                                cellOf(year++, countText),
                                cellOf(each.racks, countText),
                                sumCell(each.purchase),
                                sumCell(each.lease),
                                sumCell(each.electricity),
                                sumCell(each.cost()),
                                sumCell(each.revenue)});
    byYear.columns = {{tr("System")},
                      figures(tr("Year")),
                      figures(tr("Racks")),
                      moneyColumn(tr("Purchase")),
                      moneyColumn(tr("Lease")),
                      moneyColumn(tr("Electricity")),
                      moneyColumn(tr("Total cost")),
                      moneyColumn(tr("Revenue"))};
    return {findings,  candidates(), serviceFigures(), byYear,    tokenCosts(),
            returns(), sways(),      alternatives(),   outlines()};
}

} // namespace rackwright::decision
