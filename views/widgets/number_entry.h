#pragma once

#include "core/base/expected.h"
#include "core/catalog/ranges.h"
#include "core/formats/quantities.h"

#include <QLineEdit>
#include <QString>

namespace rackwright {

/// What a number field takes.
struct NumberRule {
    Range range; ///< of the stored value
    QString unit;
    Quantity quantity = Quantity::Plain;
    int exponent = 0; ///< stored = shown x 10^exponent: 3 for watts shown in kW, -2 for percent
    bool whole = false;
};

/// The stored value that `typed` means, or a sentence on why it is refused and what is allowed.
/// Nothing is rounded or clamped, and units shift the decimal point, so 74% is exactly 0.74.
Expected<double, QString> readNumber(const QString& typed, const NumberRule& rule);

/// `value` in the rule's unit, grouped, without the unit's symbol.
QString entryText(double value, const NumberRule& rule);

/// A sentence on how `value` follows from what was typed, or what else it means. Mostly empty.
QString readingText(const QString& typed, std::optional<double> value, const NumberRule& rule);
/// "Enter a whole number from 1 to 1,024."
QString allowedText(const NumberRule& rule);

/// A number that is typed inside a sentence. One that is refused leaves the old one in place.
class NumberBox : public QLineEdit {
    Q_OBJECT

public:
    NumberBox(const char* name, NumberRule rule, double value);

    double value() const { return m_value; }
    void setValue(double value);
    void setRule(NumberRule rule) { m_rule = std::move(rule); }
    /// Empties it, and from then on takes an empty text to mean no value.
    void makeOptional();
    std::optional<double> optionalValue() const;
    /// Takes what has been typed; false if it is refused.
    bool commit();

signals:
    void valueChanged();
    /// Empty once a value is taken.
    void refusalChanged(const QString& reason);

private:
    NumberRule m_rule;
    double m_value = 0;
    bool m_isOptional = false;
    bool m_isEmpty = false;
};

/// Of a budget, in kW.
NumberRule budgetRule();

} // namespace rackwright
