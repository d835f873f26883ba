// The money of a brief, and the prices of its project.
#include "views/panels/study/brief_form.h"

#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/metrics/prices.h"
#include "core/metrics/text/cost_text.h"
#include "core/studies/decision/text/decision_text.h"
#include "core/studies/optimiser/site_plan.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/theme/colors.h"
#include "views/widgets/form/form.h"
#include "views/widgets/form/input_fields.h"
#include "views/widgets/form/readouts.h"

namespace rackwright {
namespace {

/// What a system can be quoted as: itself, and its server and card if it has one kind of each.
Options<Quote::Unit> unitsOf(const SystemSpec& system, const Catalog& catalog,
                             QMap<Quote::Unit, QString>& items)
{
    QSet<QString> trays;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            if (!tray.roles.isEmpty())
                trays.insert(tray.trayId);
    items = {{Quote::Unit::System, system.id}};
    Options<Quote::Unit> options{{Quote::Unit::System, Tr::tr("The whole system")}};
    if (trays.size() > 1)
        return options;
    items[Quote::Unit::Server] = *trays.cbegin();
    options.append({Quote::Unit::Server, Tr::tr("One server or tray")});
    if (const QList<AcceleratorGroup>& groups = catalog.tray(*trays.cbegin()).accelerators;
        groups.size() == 1) {
        items[Quote::Unit::Card] = groups.first().acceleratorId;
        options.append({Quote::Unit::Card, Tr::tr("One card")});
    }
    return options;
}

QString quoteText(const Quote& quote)
{
    const QString price = sumText(quote.price.amount, quote.price.currency);
    return quote.isMonthly ? Tr::tr("%1 a month").arg(price) : price;
}

void describeQuote(Form& form, Page& page, const Economics& economics, PriceChoice& choice)
{
    const Catalog& catalog = page.catalog();
    const Bound<QList<Quote>> quotes = page.boundCatalog()[&Catalog::quotes];
    QMap<Quote::Unit, QString> items;
    const Options<Quote::Unit> units = unitsOf(catalog.system(choice.systemId), catalog, items);
    std::optional<Quote> known;
    for (const auto& [unit, id] : items.asKeyValueRange())
        if (const Quote* quote = findQuote(quotes.value, unit, id); quote && !known)
            known = *quote;
    const Quote::Unit chosen = items.contains(choice.unit) ? choice.unit : Quote::Unit::System;
    const Quote shown = known.value_or(Quote{chosen, items[chosen], {}, choice.isMonthly});

    // Until there is an amount, what it is for is only remembered.
    const auto put = [=, &page, &choice](Quote quote, bool hasAmount) {
        choice = {choice.systemId, quote.unit, quote.isMonthly};
        quote.itemId = items[quote.unit];
        QList<Quote> changed = quotes.value;
        changed.removeIf([&](const Quote& each) {
            return each == known ||
                   (hasAmount && each.unit == quote.unit && each.itemId == quote.itemId);
        });
        const Objection objection =
            quotes.set(Tr::tr("Change the price of %1")
                           .arg(page.catalog().system(choice.systemId).name.text()),
                       hasAmount ? changed << quote : changed);
        page.refresh();
        return objection;
    };
    const Bound<Quote> terms{shown, [=](const QString& /*step*/, const Quote& quote) {
                                 return put(quote, known.has_value());
                             }};
    form.choice("price.unit", {Tr::tr("Quoted for")}, units, terms[&Quote::unit],
                Field::Shape::Wide);
    form.choice<bool>("price.period", {Tr::tr("Paid")},
                      {{false, Tr::tr("Once")}, {true, Tr::tr("Each month, without electricity")}},
                      terms[&Quote::isMonthly], Field::Shape::Wide);
    const auto setAmount = [=](const QString& /*step*/, std::optional<Money> price) {
        return put({shown.unit, {}, price.value_or(Money()), shown.isMonthly}, price.has_value());
    };
    addMoney(form, "price.amount",
             {.caption = {Tr::tr("Price"), Tr::tr("With its share of hosts, switches and rack. It "
                                                  "holds for every design in the project.")},
              .unit = PriceUnit::Quote,
              .whenEmpty = Tr::tr("Catalog's")},
             {known ? std::optional(known->price) : std::nullopt, setAmount}, economics);
    const QString item = quotedItemName(shown.unit, shown.itemId, catalog);
    const std::optional<double> listed = listedUsd(shown.unit, shown.itemId, catalog);
    form.add<Note>(
        "price.listed",
        {listed ? Tr::tr("The catalog has %1 for one %2.")
                      .arg(sumText(amountOf({*listed}, economics), economics.currency), item)
                : Tr::tr("The catalog has no price for one %1.").arg(item)});
}

} // namespace

void describeMoneyTerms(Form& parent, Page& page, const Bound<StudyBrief>& brief)
{
    const Bound<Economics> economics = brief[&StudyBrief::economics];
    const Economics& now = economics.value;
    Form* form = parent.section("brief.money",
                                {Tr::tr("Money"), now.currency == Currency::Usd ? "USD" : "CNY"},
                                Form::Fold::Folded);
    if (!form)
        return;
    const auto setForAll = [&page](const QString& step, const Economics& changed) {
        Project project = page.document().withStudy(page.document().study());
        project.setCurrency(changed.currency, changed.cnyPerUsd);
        return page.boundProject().set(step, project);
    };
    InputFields ofProject(*form, Bound<Economics>{now, setForAll}, "brief.");
    ofProject.add("currency");
    ofProject.add("cny_per_usd");
    InputFields fields(*form, economics, "brief.");
    fields.add("lifetime_years");
    fields.add("utilisation");
    const auto setElectricity = [price = economics[&Economics::electricityPerKWh]](
                                    const QString& step, std::optional<Money> typed) {
        return price.set(step, typed.value_or(Economics().electricityPerKWh));
    };
    addMoney(*form, "brief.electricity",
             {.caption = {Tr::tr("Electricity price")}, .unit = PriceUnit::PerKWh},
             {now.electricityPerKWh, setElectricity}, now);
    form->number("brief.pue", inputCaption("pue"), {ranges::pue}, brief[&StudyBrief::pue]);
    if (brief.value.rest())
        form->choice<bool>(
            "brief.rank", {Tr::tr("Rank by")},
            {{false, Tr::tr("Most throughput")}, {true, Tr::tr("Least cost per token")}},
            brief[&StudyBrief::prefersCheapTokens], Field::Shape::Wide);
}

void describePrices(Form& parent, Page& page, const StudyBrief& brief, PriceChoice& choice)
{
    const Catalog& catalog = page.catalog();
    const auto count = static_cast<int>(catalog.quotes.size());
    Form* form =
        parent.section("brief.prices",
                       {Tr::tr("Prices"), count == 0 ? Tr::tr("the catalog's")
                                                     : Tr::tr("%n quote(s)", nullptr, count)},
                       Form::Fold::Folded, choice.systemId);
    if (!form)
        return;
    const QStringList ids = computeSystems(catalog);
    const QStringList likeliest =
        QStringList{choice.systemId} + brief.systems + systemsIn(page.document().design()) + ids;
    choice.systemId = *std::ranges::find_first_of(likeliest, ids);
    const auto choose = [&page, &choice](const QString& /*step*/, const QString& id) {
        choice.systemId = id;
        page.refresh();
        return Objection();
    };
    form->choice<QString>(
        "price.system", {Tr::tr("System")},
        mapped(ids,
               [&](const QString& id) { return std::pair(id, catalog.system(id).name.text()); }),
        {choice.systemId, choose}, Field::Shape::Wide);
    describeQuote(*form, page, brief.economics, choice);
    for (int number = 0; const Quote& quote : catalog.quotes)
        form->add<Readout>("price.quote" + QString::number(++number),
                           {{quotedItemName(quote.unit, quote.itemId, catalog)}, quoteText(quote)});
}

} // namespace rackwright
