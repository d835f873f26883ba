#include "views/power/number_box.h"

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
    setText(entryText(value, m_rule));
}

bool NumberBox::commit()
{
    const double before = m_value;
    const auto read = readNumber(text(), m_rule);
    setValue(read ? *read : before);
    emit refusalChanged(read ? QString() : read.error());
    if (m_value != before)
        emit valueChanged();
    return static_cast<bool>(read);
}

NumberRule budgetRule()
{
    return {ranges::powerLimitW, "kW", Quantity::Watts, 3};
}

} // namespace rackwright
