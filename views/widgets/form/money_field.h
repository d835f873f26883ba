#pragma once

#include "core/design/economics.h"
#include "views/widgets/form/typed_fields.h"

namespace rackwright {

/// What a price is for.
enum class PriceUnit { Each, Quote, Limit, PerHour, PerKWh, PerMillion };

/// A price. It is shown in the currency of the results, and may be typed in either.
class MoneyField : public LineField {
    Q_DECLARE_TR_FUNCTIONS(MoneyField)

public:
    struct Spec {
        Caption caption;
        PriceUnit unit = PriceUnit::Each;
        Currency currency = Currency::Usd; ///< of `shown`, and of a number typed without one
        std::optional<double> shown;
        /// An emptied field gives no price.
        std::function<Objection(const QString& step, std::optional<Money>)> set;
        QString whenEmpty; ///< empty for "Unknown"
    };

    MoneyField(const QString& key, QWidget* parent);
    void present(Spec spec);

    /// Reads "$2.31", "¥16/h", "5.5万元" or "55k", or says why it is refused and what is allowed.
    static Expected<Money, QString> read(const QString& typed, PriceUnit unit, Currency currency);

protected:
    Objection apply(const QString& typed) override;

private:
    static NumberRule ruleOf(PriceUnit unit, Currency currency);

    Spec m_spec;
    QString m_shownText;
};

} // namespace rackwright
