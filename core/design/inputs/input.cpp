#include "core/design/inputs/input.h"

namespace rackwright {
namespace {

InputOwner ownerIn(Design& design, Service& service, const Input& input)
{
    const std::array<InputOwner, std::variant_size_v<InputOwner>> owners{
        &service.workload, &service.targets, &service.load,          &service.techniques,
        &service,          &design.site,     &design.network.fabric, &design.economics,
        &design.scenario,  &design.hall};
    return owners[input.ownerIndex];
}

} // namespace

InputValue Input::valueIn(Design design, qsizetype service) const
{
    Service its = design.services.at(service);
    return get(ownerIn(design, its, *this));
}

void Input::setIn(Design& design, InputValue value) const
{
    for (Service& service : design.services) {
        set(ownerIn(design, service, *this), value);
        service.load.kind = fixesLoad.value_or(service.load.kind);
    }
}

QString Input::valueText(InputValue value) const
{
    if (!value)
        return inputWords(words.whenAbsent);
    if (type == Type::Flag)
        return *value != 0 ? Tr::tr("on") : Tr::tr("off");
    if (type == Type::Choice)
        return std::ranges::find(options, *value, &Option::value)->name();
    const QString symbol = inputWords(unit.symbol);
    return exactText(*value / std::pow(10, unit.exponent)) +
           (symbol.isEmpty() || symbol == "%" ? symbol : ' ' + symbol);
}

const Input& inputWithKey(const char* key)
{
    for (const Input& input : inputTable())
        if (qstrcmp(key, input.key) == 0)
            return input;
    qFatal("There is no input %s", key);
}

void describeInputs(JsonFields& fields, InputOwner owner)
{
    for (const Input& input : inputTable())
        if (input.ownerIndex == owner.index())
            input.describe(fields, input, owner);
}

} // namespace rackwright
