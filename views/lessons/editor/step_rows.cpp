#include "views/lessons/editor/step_rows.h"

#include "core/lessons/figures.h"
#include "core/lessons/lesson_edits.h"
#include "core/lessons/lesson_file.h"
#include "views/widgets/form/picked_fields.h"
#include "views/widgets/form/typed_fields.h"

#include <QJsonArray>
#include <QPlainTextEdit>

namespace rackwright::lesson {

StepRows::StepRows(Json lesson, qsizetype step, Language language, Variant current)
    : m_lesson(std::move(lesson)), m_step(step), m_language(language), m_current(std::move(current))
{
}

Options<QString> StepRows::cases(bool withNone) const
{
    Options<QString> options;
    if (withNone)
        options.append({{}, tr("None")});
    for (const auto& each : m_lesson.value["cases"].toArray()) {
        const QJsonValue it = each;
        const QString id = it["id"].toString();
        const QString name =
            textIn(localText(it["name"].isUndefined() ? it["design"]["name"] : it["name"]),
                   currentLanguage());
        options.append({id, name.isEmpty() ? id : id + " · " + name});
    }
    return options;
}

Objection
StepRows::capture(const std::function<void(const Json& step, const QString& id)>& use) const
{
    QJsonObject changed = m_lesson.value.toObject();
    if (changed["cases"].toArray().size() >= mostCases)
        return tr("A lesson holds at most %1 designs.").arg(mostCases);
    const QString id = addCase(changed, m_current.design);
    use(item(member({changed, m_lesson.set}, "steps"), m_step), id);
    return {};
}

Bound<QString> StepRows::inLanguage(const Json& text) const
{
    const auto own = m_language == Language::Chinese ? &LocalText::zh : &LocalText::en;
    const Bound<LocalText> both{localText(text.value),
                                [set = text.set](const QString& step, const LocalText& changed) {
                                    return set(step, textJson(changed));
                                }};
    return both[own];
}

void StepRows::line(Form& form, const QString& key, const QString& label, const Json& text) const
{
    form.add<NameField>(key,
                        {{label}, inLanguage(text), textIn(localText(text.value), m_language)});
}

void StepRows::paragraph(Form& form, const QString& key, const QString& hint, const Json& text,
                         const QString& caseId) const
{
    const QString other = textIn(localText(text.value), m_language);
    form.row<NotesField>(key, key == "step:text" ? 120 : 58)
        .present({{hint}, inLanguage(text), other.isEmpty() ? hint : other});
    if (caseId.isEmpty())
        return;
    const auto insert = [&form, key, caseId](const QString&, const QString& figure) {
        auto* editor = form.findChild<QPlainTextEdit*>(key);
        editor->setFocus();
        if (!figure.isEmpty())
            editor->insertPlainText('{' + caseId + '.' + figure + '}');
        return Objection();
    };
    const QString label = tr("Insert a figure from the engine…");
    form.choice<QString>(key + ":figure", {label}, figures(label), {{}, insert},
                         Field::Shape::Alone);
}

void StepRows::expression(Form& form, const QString& key, const Caption& caption,
                          const Json& json) const
{
    const Bound<QString> text = asText(json);
    form.add<NameField>(key, {caption, text, tr("A number, or arithmetic on figures")});
    const auto take = [text, id = ownCase()](const QString& step, const QString& figure) {
        return figure.isEmpty() ? Objection() : text.set(step, id + '.' + figure);
    };
    const QString label = tr("Take a figure from the engine…");
    form.choice<QString>(key + ":figure", {label}, figures(label), {{}, take}, Field::Shape::Alone);
}

void StepRows::command(Form& form, const QString& key, const QString& label,
                       const std::function<Objection()>& run, bool isEnabled)
{
    form.add<Commands>(key + ":row", {{key, {label}, run, isEnabled}});
}

Options<QString> StepRows::figures(const QString& none)
{
    Options<QString> options;
    if (!none.isEmpty())
        options.append({{}, none});
    for (const LessonFigure& figure : lessonFigures())
        options.append({figure.key, figure.label});
    return options;
}

} // namespace rackwright::lesson
