#pragma once

#include "core/design/inputs/input.h"

namespace rackwright {

/// Builds a row of the table of inputs from a member, whose type and default it takes.
class InputBuilder : public Input {
public:
    template <typename Owner, typename Value>
    static InputBuilder number(const char* key, Value Owner::* member, Range range, InputUnit unit,
                               Words words)
    {
        InputBuilder row(key, member, words,
                         std::is_integral_v<Plain<Value>> ? Type::Whole : Type::Real);
        row.range = range;
        row.unit = unit;
        row.describe = [member](JsonFields& fields, const Input& input, InputOwner owner) {
            fields.number(input.storedKey, std::get<Owner*>(owner)->*member, input.range);
        };
        return row;
    }

    template <typename Owner>
    static InputBuilder flag(const char* key, bool Owner::* member, Words words)
    {
        InputBuilder row(key, member, words, Type::Flag);
        row.options = {{1, "true"}, {0, "false"}};
        row.describe = [member](JsonFields& fields, const Input& input, InputOwner owner) {
            fields.flag(input.storedKey, std::get<Owner*>(owner)->*member);
        };
        return row;
    }

    /// `choices` must outlive it. `nameOf` gives each value's name in the current language.
    template <typename Owner, typename Value, typename Enum>
    static InputBuilder choice(const char* key, Value Owner::* member, const Choices<Enum>& choices,
                               const std::type_identity_t<std::function<QString(Enum)>>& nameOf,
                               Words words)
    {
        InputBuilder row(key, member, words, Type::Choice);
        for (const auto& [value, id] : choices)
            row.options.append({qToUnderlying(value), id, std::bind(nameOf, value)});
        row.describe = [member, &choices](JsonFields& fields, const Input& input,
                                          InputOwner owner) {
            fields.choice(input.storedKey, std::get<Owner*>(owner)->*member, choices);
        };
        return row;
    }

    InputBuilder& storedAs(const char* name)
    {
        storedKey = name;
        return *this;
    }
    InputBuilder& sweptOver(Range span)
    {
        usualSweep = span;
        return *this;
    }
    InputBuilder& implying(LoadKind kind)
    {
        fixesLoad = kind;
        return *this;
    }
    /// A value that is left out is chosen for the user.
    InputBuilder& automatic()
    {
        words.whenAbsent = QT_TRANSLATE_NOOP("InputTable", "Automatic");
        absentWord = "auto";
        return *this;
    }
    InputBuilder& summarised()
    {
        isSummarised = true;
        return *this;
    }

private:
    template <typename Value>
    static Value plainOf(std::optional<Value>);
    template <typename Value>
    static Value plainOf(Value);
    template <typename Value>
    using Plain = decltype(plainOf(Value()));

    template <typename Owner, typename Value>
    InputBuilder(const char* name, Value Owner::* member, Words english, Type kind)
        : Input{name,    name,
                english, InputOwner(static_cast<Owner*>(nullptr)).index(),
                kind,    !std::is_same_v<Value, Plain<Value>>}
    {
        get = [member](InputOwner owner) {
            const std::optional<Plain<Value>> value = std::get<Owner*>(owner)->*member;
            return value ? InputValue(static_cast<double>(*value)) : std::nullopt;
        };
        set = [member](InputOwner owner, InputValue value) {
            std::get<Owner*>(owner)->*member =
                value ? Value(static_cast<Plain<Value>>(*value)) : Value();
        };
        Owner fresh;
        defaultValue = get(&fresh);
    }
};

} // namespace rackwright
