#include "core/lessons/lesson_edits.h"

#include "core/catalog/catalog_json.h"
#include "core/design/json/design_json.h"
#include "core/lessons/lesson_file.h"
#include "core/storage/carried_catalog.h"
#include "core/storage/extract.h"
#include "core/storage/migration.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QUuid>

namespace rackwright::lesson {

namespace {

/// Each keeps its number as its id, so that answers still find it once steps have moved.
QJsonArray identifiedSteps(const QJsonObject& lesson)
{
    QJsonArray steps;
    for (const auto& each : lesson["steps"].toArray()) {
        QJsonObject step = each.toObject();
        step["id"] = step.value("id").toString(QString::number(steps.size() + 1));
        steps.append(step);
    }
    return steps;
}

QString newId()
{
    constexpr int letters = 12;
    return QUuid::createUuid().toString(QUuid::Id128).first(letters);
}

} // namespace

QJsonObject withNewId(QJsonObject lesson)
{
    lesson["id"] = newId();
    return lesson;
}

QString addCase(QJsonObject& lesson, const Design& design)
{
    QJsonArray cases = lesson["cases"].toArray();
    QString id;
    for (int number = 1; id.isEmpty(); ++number)
        if (const QString name = QString("s%1").arg(number);
            std::ranges::none_of(cases.toVariantList(),
                                 [&](const QVariant& each) { return each.toMap()["id"] == name; }))
            id = name;
    cases.append(QJsonObject{{"id", id}, {"design", designToJson(design)}});
    lesson["cases"] = cases;
    return id;
}

QJsonObject withoutUnusedCaptures(QJsonObject lesson)
{
    const QString all = QJsonDocument(lesson).toJson(QJsonDocument::Compact);
    QJsonArray kept;
    for (const auto& each : lesson["cases"].toArray()) {
        const QString id = QRegularExpression::escape(each.toObject()["id"].toString());
        if (!each.toObject().contains("design") ||
            all.count(QRegularExpression("\\b" + id + "[\".]")) > 1)
            kept.append(each);
    }
    lesson["cases"] = kept;
    return lesson;
}

QJsonObject emptyLesson(const LocalText& title)
{
    return {{"format", fileFormat}, {"version", formatVersion}, {"title", textJson(title)}};
}

QJsonObject withCapturedStep(QJsonObject lesson, qsizetype after, const Design& design, Focus focus)
{
    const QString id = addCase(lesson, design);
    QJsonArray steps = identifiedSteps(lesson);
    steps.insert(after + 1, QJsonObject{{"id", newId()},
                                        {"cases", QJsonArray{id}},
                                        {"show", choiceName(focus, focusIds)}});
    lesson["steps"] = steps;
    return lesson;
}

QJsonObject withRecapturedStep(QJsonObject lesson, qsizetype step, const Design& design)
{
    QJsonArray shown = valueAt(lesson, step, "cases").toArray();
    const QString old = shown.isEmpty() ? QString() : shown.takeAt(0).toString();
    const QString id = addCase(lesson, design);
    shown.prepend(id);
    lesson = withValue(lesson, step, "cases", shown);
    // The step's figures follow its design.
    const QRegularExpression name("\\b" + QRegularExpression::escape(old) + R"(\.(?=[^{}]*\}))");
    for (const char* key : {"title", "text"}) {
        LocalText text = localText(valueAt(lesson, step, key));
        for (QString* words : {&text.en, &text.zh})
            if (!old.isEmpty())
                words->replace(name, id + '.');
        lesson = withValue(lesson, step, key, textJson(text));
    }
    return withoutUnusedCaptures(lesson);
}

QJsonObject withMovedStep(QJsonObject lesson, qsizetype from, qsizetype to)
{
    QJsonArray steps = identifiedSteps(lesson);
    const QJsonValue moved = steps.takeAt(from);
    steps.insert(to, moved);
    lesson["steps"] = steps;
    return lesson;
}

QJsonObject withoutStep(QJsonObject lesson, qsizetype step)
{
    QJsonArray steps = identifiedSteps(lesson);
    steps.removeAt(step);
    lesson["steps"] = steps;
    return withoutUnusedCaptures(lesson);
}

QJsonValue valueAt(const QJsonObject& lesson, qsizetype step, const QString& key)
{
    return step < 0 ? lesson[key] : lesson["steps"][step][key];
}

QJsonObject withValue(QJsonObject lesson, qsizetype step, const QString& key,
                      const QJsonValue& value)
{
    if (step < 0) {
        lesson.insert(key, value);
        return lesson;
    }
    QJsonArray steps = lesson["steps"].toArray();
    steps[step] = withValue(steps[step].toObject(), -1, key, value);
    lesson["steps"] = steps;
    return lesson;
}

/// An empty text removes its key.
QJsonValue textJson(const LocalText& text)
{
    QJsonObject json;
    for (const auto& [key, words] : {std::pair{"en", text.en}, {"zh", text.zh}})
        if (!words.isEmpty())
            json[key] = words;
    return json.isEmpty() ? QJsonValue(QJsonValue::Undefined) : json;
}

QJsonObject withOwnCatalog(QJsonObject lesson, const Catalog& catalog)
{
    const auto own = catalogWith(lesson.value("catalog"), catalog);
    if (!own)
        return lesson;
    QJsonArray cases = migratedLesson(lesson).value("cases").toArray();
    for (QJsonValueRef each : cases) {
        QJsonObject captured = each.toObject();
        const auto design = designFromJson(captured.value("design"), *own, {});
        if (!captured.contains("design") || !design)
            continue;
        ProjectItems leftOut;
        if (const Design plain = withoutLeftovers(*design, *own, leftOut); plain != *design) {
            captured["design"] = designToJson(plain);
            each = captured;
            lesson["cases"] = cases;
        }
    }
    const Catalog shipped = shippedCatalog();
    const Catalog used = withOnlyUsed({{}, *own, {}, {lesson}}, shipped);
    if (used != shipped || lesson.contains("catalog"))
        lesson["catalog"] = catalogToJson(carriedCatalog({{}, used, {}, {lesson}}, shipped));
    return lesson;
}

QJsonObject lessonOfDesigns(const Project& project, const QString& title)
{
    constexpr qsizetype longestNotes = 600;
    const auto literal = [](QString text) { return text.replace("{", "{{").replace("}", "}}"); };
    QJsonObject lesson = emptyLesson({title.left(ranges::maxNameLength)});
    for (qsizetype step = 0; step < std::min<qsizetype>(project.designs.size(), mostSteps);
         ++step) {
        const Design& design = project.designs[step];
        lesson = withCapturedStep(lesson, step - 1, design, Focus::Tradeoff);
        lesson = withValue(lesson, step, "id", QString::number(step + 1));
        lesson = withValue(lesson, step, "text",
                           literal(design.notes.size() > longestNotes
                                       ? design.notes.first(longestNotes) + u'…'
                                       : design.notes));
    }
    return lesson;
}

} // namespace rackwright::lesson
