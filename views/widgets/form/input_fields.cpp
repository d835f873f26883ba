#include "views/widgets/form/input_fields.h"

namespace rackwright {

Caption inputCaption(const char* key)
{
    const Input& input = inputWithKey(key);
    return {input.label(), input.meaning()};
}

void InputFields::add(const char* key, Field::Shape shape)
{
    add(inputWithKey(key), shape);
}

void InputFields::add(const char* first, const char* last)
{
    for (const Input& input : std::span(&inputWithKey(first), &inputWithKey(last) + 1))
        add(input);
}

void InputFields::addAfter(const char* key)
{
    const Input& last = inputWithKey(key);
    for (const Input& input : inputTable())
        if (&input > &last && input.ownerIndex == last.ownerIndex)
            add(input);
}

void InputFields::add(const Input& input, Field::Shape shape)
{
    const QString key = m_prefix + input.key;
    const Bound<InputValue> bound = m_bind(input);
    Caption caption{input.label(), input.meaning()};
    if (input.isNumber()) {
        if (m_marksDefaults && bound.value && bound.value == input.defaultValue)
            caption.label = tr("%1 (assumed)").arg(caption.label);
        const NumberRule rule{input.range, inputWords(input.unit.symbol), input.unit.quantity,
                              input.unit.exponent, input.type == Input::Type::Whole};
        m_form.add<NumberField>(key, {caption, rule, bound, inputWords(input.words.whenAbsent),
                                      input.isOptional ? input.defaultValue : std::nullopt});
    } else if (input.type == Input::Type::Flag) {
        const auto set = [set = bound.set](const QString& step, bool isOn) {
            return set(step, isOn ? 1 : 0);
        };
        m_form.add<CheckField>(key, {caption, {bound.value != 0, set}});
    } else {
        Options<InputValue> options;
        if (input.isOptional)
            options.append({std::nullopt, input.valueText({})});
        for (const Input::Option& option : input.options)
            options.append({option.value, option.name()});
        m_form.choice(key, caption, options, bound, shape);
    }
}

} // namespace rackwright
