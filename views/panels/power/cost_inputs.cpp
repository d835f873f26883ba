#include "views/panels/power/cost_inputs.h"

#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"
#include "views/pages/page.h"
#include "views/theme/colors.h"
#include "views/widgets/form/input_fields.h"
#include "views/widgets/form/money_field.h"

namespace rackwright {
namespace {

class CostInputs {
    Q_DECLARE_TR_FUNCTIONS(CostInputs)

public:
    explicit CostInputs(Page& page)
        : m_page(page), m_economics(page.boundDesign()[&Design::economics]),
          m_purchased(m_economics.value.basis == CostBasis::Purchase)
    {
    }

    void describeBasis(Form& form);
    void describePrices(Form& form);

private:
    void describeRunning(Form& form);
    void describePrice(Form& form, const PricedItem& item);
    Evidence::Spec evidenceOf(const PricedItem& item) const;
    static QString typedText(Money money);
    static QString paragraph(const QStringList& sentences);

    Page& m_page;
    Bound<Economics> m_economics;
    bool m_purchased;
};

QString CostInputs::typedText(Money money)
{
    return tr("Entered as %1.").arg(moneyText(money.amount, money.currency));
}

QString CostInputs::paragraph(const QStringList& sentences)
{
    QString text;
    for (const QString& sentence : sentences)
        text = tr("%1 %2", "two sentences").arg(text, sentence).trimmed();
    return text;
}

void CostInputs::describeBasis(Form& outer)
{
    Form& form = outer.block("cost.assumptions");
    form.add<Heading>("cost.heading", {tr("Basis and assumptions")});
    InputFields fields(form, m_economics, "cost.");
    fields.markDefaults();
    fields.add("cost_basis", "utilisation");
    if (m_purchased) {
        fields.add("lifetime_years");
        describeRunning(form);
    }
    fields.addAfter("lifetime_years");
}

void CostInputs::describeRunning(Form& form)
{
    const Economics& economics = m_economics.value;
    const Money price = economics.electricityPerKWh;
    const Money usual = Economics().electricityPerKWh;
    const QString label = tr("Electricity price");
    // The undo step is named after the input, whatever mark its label carries.
    const auto set = [usual, label, bound = m_economics[&Economics::electricityPerKWh]](
                         const QString&, std::optional<Money> typed) {
        return bound.set(Field::stepFor(label), typed.value_or(usual));
    };
    const Caption caption{price == usual ? tr("%1 (assumed)").arg(label) : label,
                          tr("Paid on the facility's draw: IT power × PUE.")};
    form.add<MoneyField>("cost.electricity", {caption, PriceUnit::PerKWh, economics.currency,
                                              amountOf(price, economics), set});
    if (price != usual && price.currency != economics.currency)
        form.add<Note>("cost.electricity.note", {typedText(price)});

    InputFields ofSite(form, m_page.boundDesign()[&Design::site], "cost.");
    ofSite.markDefaults();
    ofSite.add("pue");
}

void CostInputs::describePrices(Form& outer)
{
    const QList<PricedItem> items = pricedItems(m_page.design(), m_page.catalog());
    const auto missing = std::ranges::count_if(items, [](const auto& item) { return !item.price; });
    Form* form = outer.section(
        "cost.prices", {m_purchased ? tr("Purchase prices") : tr("All-in hourly rates"),
                        missing > 0 ? tr("%1 missing").arg(missing) : QString(), colors::warning});
    if (!form)
        return;
    form->add<Note>(
        "cost.prices.note",
        {items.isEmpty()
             ? tr("The design has no hardware to price yet.")
             : tr("An accelerator's price includes its share of hosts, switches and rack. Prices "
                  "for a system, a server or a month are entered in the Study view.")});
    for (const PricedItem& item : items)
        describePrice(*form, item);
}

Evidence::Spec CostInputs::evidenceOf(const PricedItem& item) const
{
    const std::optional<Figure>& listed = item.catalogUsd;
    if (item.typed) {
        const QString inCatalog =
            listed ? tr("The catalog has %1.").arg(moneyText(listed->value, Currency::Usd))
                   : QString();
        return {gradeName(Grade::User), colors::accent,
                paragraph({typedText(*item.typed), inCatalog})};
    }
    if (!listed)
        return {tr("Unknown"), colors::warning,
                tr("The catalog has no published price. Enter your own."), true};
    QStringList text{listed->note.text()};
    if (m_economics.value.currency != Currency::Usd)
        text.prepend(tr("Converted from %1.").arg(moneyText(listed->value, Currency::Usd)));
    if (const Catalog& catalog = m_page.catalog(); catalog.sources.contains(listed->sourceId))
        text.append(tr("Source: %1").arg(catalog.sources[listed->sourceId].citation.text()));
    const bool doubtful = listed->grade == Grade::Unverified || listed->grade == Grade::Assumed;
    return {gradeName(listed->grade), doubtful ? colors::warning : colors::mutedText,
            paragraph(text)};
}

void CostInputs::describePrice(Form& form, const PricedItem& item)
{
    const QString key = "cost.price." + item.id;
    const QString name = item.name.text();
    const auto put = [bound = m_economics, id = item.id](const QString& step,
                                                         std::optional<Money> price) {
        Economics changed = bound.value;
        setTypedPrice(changed, id, changed.basis, price);
        return bound.set(step, changed);
    };
    // Text begun for one basis must not land in the other.
    form.add<MoneyField>(
        key + (m_purchased ? ".purchase" : ".hourly"),
        {{name,
          tr("The unit price; this design has %1. Clear it to go back to the catalog's price.")
              .arg(countText(item.count))},
         m_purchased ? PriceUnit::Each : PriceUnit::PerHour,
         m_economics.value.currency,
         item.price,
         [put, name, economics = m_economics.value,
          listed = item.catalogUsd](const QString&, std::optional<Money> price) {
             // No accelerator costs so many times its listed price, but a server or a rack of them
             // does.
             constexpr double mostTimes = 50;
             if (price && listed && listed->value > 0 &&
                 amountOf(*price, economics) > mostTimes * amountOf({listed->value}, economics))
                 return tr("This is the price of one %1. Enter that of a whole system or server "
                           "under Prices in the Study view.")
                     .arg(name);
             return put(tr("Change the price of %1").arg(name), price);
         }});
    form.add<Evidence>(key + ".evidence", evidenceOf(item));
    if (item.typed && item.catalogUsd)
        form.add<Commands>(
            key + ".commands",
            {{key + ".restore",
              {tr("Restore the catalog price"), tr("Goes back to the catalog's price and source.")},
              [put] { return put(tr("Restore the catalog price"), std::nullopt); }}});
}

} // namespace

void describeCostInputs(Form& form, Page& page)
{
    page.beAbout({page.design().site.id});
    CostInputs inputs(page);
    inputs.describeBasis(form);
    inputs.describePrices(form);
}

} // namespace rackwright
