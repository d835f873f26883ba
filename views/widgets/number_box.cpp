#include "views/widgets/number_box.h"

namespace rackwright {

NumberBox::NumberBox(const char* name, NumberRule rule, double value) : m_rule(std::move(rule))
{
    setObjectName(name);
    setAlignment(Qt::AlignRight);
    setAcceptDrops(false);
    setValue(value);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified())
            commit();
    });
}

void NumberBox::setValue(double value)
{
    m_value = value;
    m_isEmpty = false;
    setText(entryText(value, m_rule));
}

void NumberBox::makeOptional()
{
    m_isOptional = m_isEmpty = true;
    setText({});
}

std::optional<double> NumberBox::optionalValue() const
{
    return m_isEmpty ? std::nullopt : std::optional(m_value);
}

bool NumberBox::commit()
{
    const std::optional<double> before = optionalValue();
    const bool empties = m_isOptional && text().trimmed().isEmpty();
    const auto read = readNumber(text(), m_rule);
    if (empties || (!read && !before))
        makeOptional();
    else
        setValue(read ? *read : m_value);
    emit refusalChanged(read || empties ? QString() : read.error());
    if (optionalValue() != before)
        emit valueChanged();
    return read || empties;
}

NumberRule budgetRule()
{
    return {ranges::powerLimitW, "kW", Quantity::Watts, 3};
}

} // namespace rackwright
