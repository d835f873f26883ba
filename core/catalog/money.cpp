#include "core/catalog/money.h"

#include "core/catalog/design_causes.h"
#include "core/catalog/ranges.h"
#include "core/catalog/stored_names.h"

namespace rackwright {
namespace {

void describeAmount(JsonFields& fields, Money& money, Range range)
{
    fields.number("amount", money.amount, range, JsonFields::Required);
    fields.choice("currency", money.currency, stored::currencies, JsonFields::Required);
}

void describeQuote(JsonFields& fields, Quote& quote)
{
    int named = 0;
    for (const auto& [unit, key] : stored::quoteUnits) {
        QString id = !fields.reading() && unit == quote.unit ? quote.itemId : QString();
        fields.text(key, id);
        if (id.isEmpty())
            continue;
        ++named;
        quote.unit = unit;
        quote.itemId = id;
    }
    describeAmount(fields, quote.price, ranges::quotedPrice);
    fields.flag("monthly", quote.isMonthly);
    if (named != 1)
        fields.fail(nullptr, DesignCause::QuotedItem);
}

} // namespace

const Quote* findQuote(const QList<Quote>& quotes, Quote::Unit unit, const QString& itemId)
{
    const auto found = std::ranges::find_if(
        quotes, [&](const Quote& each) { return each.unit == unit && each.itemId == itemId; });
    return found == quotes.end() ? nullptr : &*found;
}

void describeMoney(JsonFields& fields, const char* key, std::optional<Money>& money, Range range)
{
    if (!fields.reading() && !money)
        return;
    fields.object(key, [&](JsonFields& inner) {
        money = money.value_or(Money{});
        describeAmount(inner, *money, range);
    });
}

void describeQuotes(JsonFields& fields, QList<Quote>& quotes)
{
    QList<Quote> listed = fields.reading() ? QList<Quote>() : quotes;
    const auto describe = [&](JsonFields& inner, Quote& quote) {
        describeQuote(inner, quote);
        if (findQuote(listed, quote.unit, quote.itemId) != &quote)
            inner.fail(nullptr, FileCause::DuplicateId, {quote.itemId});
    };
    fields.list("quotes", listed, describe, ranges::maxPrices);
    quotes.removeIf([&](const Quote& old) { return findQuote(listed, old.unit, old.itemId); });
    quotes += listed;
}

} // namespace rackwright
