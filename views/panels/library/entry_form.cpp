#include "views/panels/library/entry_form.h"

#include "core/catalog/stored_names.h"
#include "core/design/text/names.h"
#include "core/formats/input_causes.h"
#include "views/theme/colors.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright::library {

EntryForm::EntryForm(Form& form, const Catalog& catalog, Kind kind, const Json& entry)
    : m_catalog(catalog), m_id(entry.value["id"].toString())
{
    const Part whole{form, entry};
    describeHeading({form.block("heading"), entry});
    switch (kind) {
    case Kind::Accelerator: describeAccelerator(whole); break;
    case Kind::Rack: describeRack(whole); break;
    case Kind::Tray: describeTray(whole); break;
    case Kind::System: describeSystem(whole); break;
    case Kind::Equipment: describeEquipment(whole); break;
    case Kind::Model: describeModel(whole); break;
    case Kind::Source: break;
    }
}

QString EntryForm::faultText(InputError error) const
{

    const QString key = error.cause == FileCause::MissingKey ? error.arguments.first()
                                                             : error.place.section('.', -1);
    if (!m_labels.contains(key))
        return errorText(error);
    if (error.cause == FileCause::MissingKey || error.cause == FileCause::NoEntries)
        return tr("Fill in “%1”.").arg(m_labels[key]);
    error.place = m_labels[key];
    return errorText(error);
}

void EntryForm::describeHeading(const Part& entry)
{
    m_labels["name"] = m_labels["en"] = tr("Name");
    Bound<QString> name = asText(member(entry["name"], "en"));
    // The Chinese was that of the old name, such as the original's.
    name.set = [both = entry["name"], old = name.value](const QString& step, const QString& text) {
        return old.isEmpty() ? asText(member(both, "en")).set(step, text)
                             : both.set(step, QJsonObject{{"en", text}});
    };
    entry.form.add<NameField>("name.en", {{tr("Name")}, name});
    entry.form.add<NameField>(
        "name.zh", {{tr("In Chinese")}, asText(member(entry["name"], "zh")), tr("The same")});
    // A note in two languages would be out of date in one of them.
    const Json note = entry["note"];
    entry.form.add<NotesField>(
        "note", {{tr("Note")},
                 {LocalText{note.value["en"].toString(), note.value["zh"].toString()}.text(),
                  [note](const QString& step, const QString& text) {
                      return note.set(step, QJsonObject{{"en", text}});
                  }},
                 tr("Where the figures come from, and what they assume")});
}

void EntryForm::inSection(const Part& part, const char* key, const QString& title,
                          const std::function<void(const Part&)>& describe)
{
    if (Form* inner = part.form.section(part.keyOf(key) + "Section", {title}))
        describe({*inner, part.json, part.path});
}

void EntryForm::forEachItem(const Part& part, const char* key, const QString& addLabel,
                            const QString& removeLabel, const QJsonValue& fresh,
                            const std::function<void(const Part&)>& describe)
{
    const Json list = part[key];
    const qsizetype size = list.value.toArray().size();
    for (qsizetype index = 0; index < size; ++index) {
        const QString path = part.keyOf(key) + QString::number(index + 1) + '.';
        const Part each{part.form.card(path + "card", QString::number(size), colors::spare),
                        item(list, index), path};
        describe(each);
        each.form.add<Commands>(path + "commands",
                                {{path + "remove", {removeLabel}, [json = each.json] {
                                      return json.set({}, QJsonValue::Undefined);
                                  }}});
    }
    part.form.add<Commands>(
        part.keyOf(key) + ".commands",
        {{part.keyOf(key) + ".add", {addLabel}, [list, fresh] { return append(list, fresh); }}});
}

void EntryForm::figure(const Part& part, const char* key, const QString& label, NumberRule rule,
                       bool isRequired)
{
    m_labels[key] = label;
    if (rule.unit == "W")
        rule.quantity = Quantity::Watts;
    const Json whole = part[key];
    Bound<std::optional<double>> bound = asNumber(member(whole, "value"));
    // The grade and the source were those of the old value.
    bound.set = [whole, old = bound.value](const QString& step, std::optional<double> value) {
        if (value == old)
            return Objection();
        return whole.set(step, value ? QJsonObject{{"value", *value}, {"grade", "user"}}
                                     : QJsonValue(QJsonValue::Undefined));
    };
    QStringList tip;
    for (const auto& [grade, name] : stored::grades)
        if (whole.value["grade"] == name)
            tip.append(gradeName(grade));
    const QJsonValue note = whole.value["note"];
    tip << LocalText{note["en"].toString(), note["zh"].toString()}.text()
        << m_catalog.sources.value(whole.value["source"].toString()).citation.text();
    tip.removeAll({});
    part.form.add<NumberField>(
        part.keyOf(key),
        {{label, tip.join('\n')}, rule, bound, isRequired ? tr("Required") : tr("None")});
}

void EntryForm::count(const Part& part, const char* key, const Caption& caption, Range range,
                      const QString& whenEmpty)
{
    m_labels[key] = caption.label;
    part.form.add<NumberField>(part.keyOf(key), {caption,
                                                 {range, {}, Quantity::Plain, 0, true},
                                                 asNumber(part[key]),
                                                 whenEmpty.isEmpty() ? tr("Required") : whenEmpty});
}

void EntryForm::flag(const Part& part, const char* key, const Caption& caption, bool byDefault)
{
    m_labels[key] = caption.label;
    part.form.add<CheckField>(part.keyOf(key), {caption, asFlag(part[key], byDefault)});
}

void EntryForm::choice(const Part& part, const char* key, const Caption& caption,
                       Options<QString> options, const std::optional<Bound<QString>>& bound)
{
    m_labels[key] = caption.label;
    const Bound<QString> chosen = bound.value_or(asText(part[key]));
    if (std::ranges::count(options, chosen.value, &std::pair<QString, QString>::first) == 0)
        options.prepend({chosen.value, chosen.value.isEmpty() ? tr("Choose…") : chosen.value});
    part.form.choice(part.keyOf(key), caption, options, chosen, Field::Shape::Wide);
}

Options<QString> EntryForm::namesOf(Kind kind) const
{
    Options<QString> options;
    withList(kind, [&](auto list) {
        for (const auto& spec : m_catalog.*list)
            if constexpr (requires { spec.name; })
                options.append({spec.id, spec.name.text()});
    });
    std::ranges::sort(options, {}, &std::pair<QString, QString>::second);
    return options;
}

Options<QString> EntryForm::mounts() const
{
    Options<QString> options;
    for (const RackSpec& rack : m_catalog.racks)
        if (std::ranges::count(options, rack.mount, &std::pair<QString, QString>::first) == 0)
            options.append({rack.mount, rack.name.text()});
    return options;
}

} // namespace rackwright::library
