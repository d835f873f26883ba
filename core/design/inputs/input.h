#pragma once

#include "core/catalog/ranges.h"
#include "core/design/design.h"
#include "core/formats/json_fields.h"
#include "core/formats/quantities.h"

#include <variant>

// The plain inputs of a design. Its JSON, --set, sweeps, comparisons, form rows and the manual take
// them from the table in input_table.cpp.
namespace rackwright {

/// One of an input's English words, in the current language.
QString inputWords(const char* english);

/// A part of a design that holds inputs. Those up to Service exist once for each service.
using InputOwner = std::variant<Workload*, Targets*, Load*, Techniques*, Service*, Site*, Fabric*,
                                Economics*, Scenario*, Hall*>;
/// A number, 0 or 1 for a flag, or the value of an enumerator. Absent for none or automatic.
using InputValue = std::optional<double>;

struct InputUnit {
    const char* symbol = ""; ///< in English
    Quantity quantity = Quantity::Plain;
    int exponent = 0; ///< stored = shown x 10^exponent
};

struct Input {
    enum class Type { Real, Whole, Flag, Choice };
    struct Option {
        int value = 0;
        const char* id = "";
        std::function<QString()> name;
    };
    /// In English.
    struct Words {
        const char* label = "";
        const char* meaning = "";
        const char* whenAbsent = "";
    };

    const char* key = "";       ///< of --set and --vary
    const char* storedKey = ""; ///< in its owner's object in a design file
    Words words;
    size_t ownerIndex = 0; ///< in InputOwner
    Type type = Type::Real;
    bool isOptional = false;
    const char* absentWord = "none"; ///< what --set takes for no value
    InputValue defaultValue;
    Range range;
    InputUnit unit;
    QList<Option> options;
    std::optional<Range> usualSweep; ///< in the unit of --set
    std::optional<LoadKind>
        fixesLoad;             ///< what giving it on the command line, or sweeping it, implies
    bool isSummarised = false; ///< a comparison words it together with others

    std::function<InputValue(InputOwner)> get;
    std::function<void(InputOwner, InputValue)> set;
    std::function<void(JsonFields&, const Input&, InputOwner)> describe;

    template <typename Owner>
    bool isOf() const
    {
        return ownerIndex == InputOwner(static_cast<Owner*>(nullptr)).index();
    }
    bool isNumber() const { return type == Type::Real || type == Type::Whole; }
    /// --set takes kilowatts where a form does, but shares as fractions.
    double storedPerGiven() const { return std::pow(10, std::max(0, unit.exponent)); }
    Range givenRange() const
    {
        return {range.min / storedPerGiven(), range.max / storedPerGiven()};
    }
    /// The English symbol of that unit.
    const char* givenUnit() const { return unit.exponent < 0 ? "" : unit.symbol; }

    InputValue valueIn(Design design, qsizetype service) const;
    /// In all services.
    void setIn(Design& design, InputValue value) const;

    // In the current language.
    QString label() const { return inputWords(words.label); }
    QString meaning() const { return inputWords(words.meaning); }
    QString valueText(InputValue value) const;
};

const QList<Input>& inputTable();
/// The key must be in the table.
const Input& inputWithKey(const char* key);
/// Reads or writes all the inputs of one owner.
void describeInputs(JsonFields& fields, InputOwner owner);

} // namespace rackwright
