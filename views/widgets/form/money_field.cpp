#include "views/widgets/form/money_field.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// Takes what `pattern` matches out of `text`. True if there was any.
bool take(QString& text, const QString& pattern)
{
    const qsizetype before = text.size();
    text = text.remove(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    const bool found = text.size() < before;
    text = text.trimmed();
    return found;
}

/// A currency's name or sign before the number or after it, but not inside it.
bool takeCurrency(QString& text, const QString& names)
{
    return take(text, QString(R"((?:^|(?<=^-))(?:(?:%1)\s*)+|(?:\s*(?:%1))+$)").arg(names));
}

} // namespace

MoneyField::MoneyField(const QString& key, QWidget* parent) : LineField(key, Shape::Beside, parent)
{
}

NumberRule MoneyField::ruleOf(PriceUnit unit, Currency currency)
{
    const QString name = currency == Currency::Usd ? tr("USD") : tr("CNY");
    switch (unit) {
    case PriceUnit::Each: return {ranges::purchasePrice, name, Quantity::Count};
    case PriceUnit::Quote: return {ranges::quotedPrice, name, Quantity::Count};
    case PriceUnit::Limit: return {ranges::purchaseLimit, name, Quantity::Count};
    case PriceUnit::PerMillion: return {ranges::tokenPrice, name};
    case PriceUnit::PerHour: return {ranges::hourlyPrice, name + "/h", Quantity::Count};
    case PriceUnit::PerKWh: return {ranges::electricityPerKWh, name + "/kWh", Quantity::Plain};
    }
    Q_UNREACHABLE();
}

Expected<Money, QString> MoneyField::read(const QString& typed, PriceUnit unit, Currency currency)
{
    QString text = typed.simplified();
    if (unit == PriceUnit::PerHour || unit == PriceUnit::PerKWh)
        take(text, unit == PriceUnit::PerHour ? R"([/／每]\s*(?:h|hr|hour|小时|时|卡时)$)"
                                              : R"([/／每]\s*(?:kwh|度|千瓦时)$)");
    const bool dollars = takeCurrency(text, R"(us\$|[$＄]|usd|美元|美金)");
    const bool yuan = takeCurrency(text, "cn¥|[¥￥]|cny|rmb|yuan|人民币|元|块");
    if (dollars && yuan)
        return tr("This names both currencies. Keep one.");
    if (dollars || yuan)
        currency = dollars ? Currency::Usd : Currency::Cny;
    // In a price, Chinese writers put w for 万.
    if (unit <= PriceUnit::Limit && text.endsWith('w', Qt::CaseInsensitive))
        text.back() = u'万';
    const auto amount = readNumber(text.isEmpty() ? typed : text, ruleOf(unit, currency));
    if (!amount)
        return amount.error();
    return Money{*amount, currency};
}

void MoneyField::present(Spec spec)
{
    m_spec = std::move(spec);
    const NumberRule rule = ruleOf(m_spec.unit, m_spec.currency);
    setCaption({m_spec.caption.label,
                m_spec.caption.tip + '\n' +
                    tr("Start with $ or ¥ to give the currency. An amount keeps the currency that "
                       "it was typed in.") +
                    '\n' + allowedText(rule)});
    setHints(m_spec.whenEmpty.isEmpty() ? tr("Unknown") : m_spec.whenEmpty, rule.unit);
    m_shownText.clear();
    if (const auto amount = m_spec.shown) {
        // An amount from the other currency has endless decimals.
        const QString rounded =
            *amount < 1000 ? QString::number(*amount, 'g', 5) : QString::number(*amount, 'f', 2);
        m_shownText = entryText(rounded.toDouble(), rule);
    }
    setStoredText(m_shownText);
}

Objection MoneyField::apply(const QString& typed)
{
    const auto set = m_spec.set;
    if (typed == m_shownText)
        return {};
    if (typed.trimmed().isEmpty())
        return set(step(), std::nullopt);
    const Expected<Money, QString> money = read(typed, m_spec.unit, m_spec.currency);
    return money ? set(step(), *money) : money.error();
}

} // namespace rackwright
