#pragma once

#include "views/widgets/number_entry.h"

#include <QLineEdit>

namespace rackwright {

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
