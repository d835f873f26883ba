#include "app/cli/arguments/setting.h"
#include "core/design/design_names.h"
#include "core/design/inputs/input.h"
#include "core/design/scenario_edits.h"
#include "core/design/speech.h"

namespace rackwright::cli {
namespace {

/// This key also turns the replay of a trace on and off.
bool isArrivals(const Input& input)
{
    return &input == &inputWithKey("arrivals");
}

QStringList wordsOf(const Input& input)
{
    QStringList ids;
    for (const Input::Option& option : input.options)
        ids.append(option.id);
    if (isArrivals(input))
        ids.append(stored::traceArrivals);
    return input.isOptional ? ids << input.absentWord : ids;
}

Expected<InputValue, QString> readInput(const Input& input, const QString& text)
{
    const auto is = [&](const QString& word) {
        return text.compare(word, Qt::CaseInsensitive) == 0;
    };
    if (input.isOptional && is(input.absentWord))
        return InputValue();
    if (input.isNumber()) {
        const auto number =
            readNumber(text, input.type == Input::Type::Whole ? Number::Whole : Number::Real,
                       input.givenRange());
        if (!number)
            return number.error();
        return InputValue(**number * input.storedPerGiven());
    }
    for (const Input::Option& option : input.options)
        if (is(option.id))
            return InputValue(option.value);
    return unknownChoice(text, wordsOf(input));
}

/// Whoever asks for drafts from a model without MTP means a draft model, unless `speculation`,
/// which is applied later, says otherwise.
void draftWithSomething(SetDesign& target)
{
    for (Service& service : target.design.services)
        if (const ModelSpec& model = target.catalog.model(service.modelId);
            service.techniques.draftTokens > 0 && model.mtpLayers == 0 && !model.encoder)
            service.techniques.speculation = Speculation::Eagle;
}

QString valuesOf(const Input& input)
{
    QStringList values = wordsOf(input);
    if (input.isNumber())
        values.prepend(
            (rangeWords(input.givenRange()) + ' ' + inputWords(input.givenUnit())).trimmed());
    return values.join(", ");
}

} // namespace

QList<Setting> inputSettings()
{
    QList<Setting> all;
    for (const Input& input : inputTable()) {
        const auto apply = [&input](SetDesign& target,
                                    const QString& text) -> std::optional<QString> {
            if (isArrivals(input)) {
                Scenario& scenario = target.design.scenario;
                scenario = withReplay(
                    scenario, text.compare(stored::traceArrivals, Qt::CaseInsensitive) == 0);
                if (scenario.replaysTrace)
                    return std::nullopt;
            }
            const std::optional<double> length =
                input.unit.quantity == Quantity::Length ? binaryLength(text) : std::nullopt;
            if (length)
                target.notices.append(
                    Tr::tr("%1 is read as %2 tokens.").arg(text, countText(*length)));
            const auto value = readInput(input, length ? plainNumber(*length) : text);
            if (!value)
                return value.error();
            if (input.fixesLoad && target.givenKeys.contains("load_kind") &&
                target.design.services.first().load.kind != *input.fixesLoad)
                return Tr::tr("This sets another kind of load than load_kind does. Leave out one "
                              "of the two.");
            const Design before = target.design;
            input.setIn(target.design, *value);
            scaleTranscripts(target.design, before, target.catalog);
            if (&input == &inputWithKey("draft_tokens"))
                draftWithSomething(target);
            return std::nullopt;
        };
        all.append({input.key, Tr::tr("%1: %2").arg(input.label(), input.meaning()), apply,
                    valuesOf(input)});
    }
    return all;
}

} // namespace rackwright::cli
