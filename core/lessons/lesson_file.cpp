#include "core/lessons/lesson_file.h"

#include "core/catalog/design_causes.h"
#include "core/catalog/ranges.h"
#include "core/catalog/stored_names.h"
#include "core/formats/input_causes.h"
#include "core/formats/json_text.h"
#include "core/formats/quantities.h"
#include "core/storage/migration.h"
#include "core/storage/study_file.h"

#include <QDir>
#include <QRegularExpression>

namespace rackwright::lesson {
namespace {

constexpr auto required = JsonFields::Required;

constexpr qint64 mostBytes = 16'000'000;

/// Either language may be left out.
void describeText(JsonFields& fields, const char* key, LocalText& text, int longest = longestText)
{
    fields.text(key, text);
    if (std::max(text.en.size(), text.zh.size()) > longest)
        fields.fail(key, FileCause::TextTooLong, {QString::number(longest)});
}

void describeCase(JsonFields& fields, Case& it)
{
    fields.text("id", it.id, required);
    describeText(fields, "name", it.name, ranges::maxNameLength);
    fields.text("example", it.example);
    fields.text("from", it.from);
    it.design = fields.unread("design");
    it.service = fields.unread("service");
    it.site = fields.unread("site");
    it.fabric = fields.unread("fabric");
    it.scenario = fields.unread("scenario");
    for (const auto& [key, part] : {std::pair{"service", it.service},
                                    {"site", it.site},
                                    {"fabric", it.fabric},
                                    {"scenario", it.scenario}})
        if (fields.has(key) && !part.isObject())
            fields.object(key, [](JsonFields&) {});
    fields.list(
        "roles", it.roles,
        [](JsonFields& each, RoleRun& run) {
            each.number("trays", run.trays, {1, 1e6}, required);
            each.choice("role", run.role, stored::roles, required);
        },
        mostCases);
    bool cache = false;
    fields.flag("cache", cache);
    if (fields.has("cache"))
        it.cache = cache;
    fields.number("copies", it.copies, ranges::copies);
    fields.flag("balance", it.isBalanced);
    fields.text("against", it.against);
}

void describeValue(JsonFields& fields, NamedValue& value)
{
    describeText(fields, "text", value.text, ranges::maxNameLength);
    fields.text("value", value.expression, required, longestExpression);
    fields.flag("measured", value.isMeasured);
}

void describeAcross(JsonFields& fields, Across& across)
{
    constexpr Range any{0, 1e15};
    fields.text("input", across.input, required);
    fields.number("from", across.span.min, any, required);
    fields.number("to", across.span.max, any, required);
    fields.flag("balance", across.isBalanced);
    fields.flag("relative", across.isRelative);
}

void describeScene(JsonFields& fields, Scene& scene)
{
    describeText(fields, "text", scene.text);
    fields.texts("cases", scene.cases, required);
    if (scene.cases.size() > mostShownCases)
        fields.fail("cases", FileCause::TooManyEntries, {QString::number(mostShownCases)});
    fields.choice("show", scene.focus, focusIds);
    const auto neededFor = [&](Focus focus) {
        return scene.focus == focus ? required : JsonFields::Optional;
    };
    describeText(fields, "caption", scene.caption, ranges::maxNameLength);
    fields.list("values", scene.values, describeValue, mostStatements);
    fields.text("bars", scene.bars,
                neededFor(scene.values.isEmpty() && scene.focus == Focus::Bars ? Focus::Bars
                                                                               : Focus::Curves));
    fields.text("format", scene.format);
    fields.object("line", [&](JsonFields& own) { describeValue(own, scene.line.emplace()); });
    fields.object(
        "across", [&](JsonFields& own) { describeAcross(own, scene.across.emplace()); },
        neededFor(Focus::Curves));
    fields.choice("role", scene.role, stored::roles);
    QString image;
    fields.text("image_base64", image, JsonFields::Optional, 2 * ReportSettings::mostLogoBytes);
    scene.image = QByteArray::fromBase64(image.toLatin1());
    if (!image.isEmpty() && !isLogo(scene.image))
        fields.fail("image_base64", DesignCause::NotALogo,
                    {bytesText(ReportSettings::mostLogoBytes)});
    fields.texts("claims", scene.claims);
}

void describeStatement(JsonFields& fields, Statement& statement, JsonFields::Need need)
{
    describeText(fields, "text", statement.text, ranges::maxNameLength);
    fields.text("if", statement.condition, need, longestExpression);
}

void describeStep(JsonFields& fields, Step& step, bool isForStudents)
{
    const auto answers = isForStudents ? JsonFields::Optional : required;
    const auto describeReveal = [&](JsonFields& own) {
        own.object("reveal",
                   [&](JsonFields& scene) { describeScene(scene, step.reveal.emplace()); });
    };
    fields.text("id", step.id);
    describeText(fields, "title", step.title, ranges::maxNameLength);
    describeScene(fields, step.scene);
    fields.object("predict", [&](JsonFields& own) {
        Prediction& prediction = step.prediction.emplace();
        describeText(own, "text", prediction.text);
        own.list(
            "choices", prediction.choices,
            [&](JsonFields& each, Statement& choice) { describeStatement(each, choice, answers); },
            mostStatements, required);
        describeReveal(own);
    });
    fields.object("question", [&](JsonFields& own) {
        Question& question = step.question.emplace();
        describeText(own, "text", question.text);
        own.flag("numeric", question.isNumeric);
        own.text("answer", question.answer, question.isNumeric ? answers : JsonFields::Optional,
                 longestExpression);
        question.isNumeric = question.isNumeric || !question.answer.isEmpty();
        own.number("tolerance", question.tolerance, {0, 1});
        describeReveal(own);
    });
    fields.object("task", [&](JsonFields& own) {
        Task& task = step.task.emplace();
        own.list(
            "goals", task.goals,
            [](JsonFields& each, Statement& goal) { describeStatement(each, goal, required); },
            mostStatements, required);
        own.choices("may_change", task.mayChange, areaIds, required);
        describeText(own, "hint", task.hint);
        own.text("solution", task.solution);
        own.text("mistake", task.mistake);
    });
    if ((step.prediction && step.question) || (step.task && (step.prediction || step.question)))
        fields.fail(step.task ? "task" : "question", FileCause::UnusedKey,
                    {step.task ? "task" : "question"});
}

/// People count steps from 1.
QString worded(InputError error)
{
    static const QRegularExpression step(R"(^steps\[(\d+)\]\.?)");
    const QRegularExpressionMatch match = step.match(error.place);
    error.place.remove(step);
    return match.hasMatch() ? atStep(match.captured(1).toInt(), errorText(error))
                            : errorText(error);
}

std::optional<QString> checkNames(const Lesson& lesson)
{
    static const QRegularExpression name("^[A-Za-z][A-Za-z0-9_]*$");
    QStringList ids;
    const auto unknown = [&](QStringList named) -> std::optional<QString> {
        named.removeIf([&](const QString& id) { return ids.contains(id); });
        if (named.isEmpty())
            return std::nullopt;
        return Tr::tr("No earlier case is called \"%1\". Add it to \"cases\", or use one of: %2.")
            .arg(named.first(), ids.join(", "));
    };
    const auto given = [](QStringList named) {
        named.removeAll({});
        return named;
    };
    for (const Case& each : lesson.cases) {
        if (!name.match(each.id).hasMatch() || each.id == "mine" || ids.contains(each.id))
            return atCase(each.id, Tr::tr("Give it an id of its own, of letters, digits and "
                                          "underscores, other than \"mine\"."));
        if (given({each.example, each.from}).size() + (each.design.isObject() ? 1 : 0) != 1)
            return atCase(each.id,
                          Tr::tr("Give just one of \"example\", \"from\" and \"design\"."));
        if (const auto cause = unknown(given({each.from, each.against})))
            return atCase(each.id, *cause);
        ids.append(each.id);
    }
    for (qsizetype index = 0; index < lesson.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        QStringList named = step.scene.cases;
        if (std::ranges::count(lesson.steps, step.id, &Step::id) > 1)
            return atStep(index, errorText({FileCause::DuplicateId, {step.id}}));
        if (step.reveal)
            named += step.reveal->cases;
        if (step.task)
            named += given({step.task->solution, step.task->mistake});
        if (const auto cause = unknown(named))
            return atStep(index, *cause);
    }
    return std::nullopt;
}

} // namespace

Expected<Lesson, QString> lessonFrom(const QJsonObject& json)
{
    if (const double version = json["version"].toDouble(); version > formatVersion)
        return errorText(
            {FileCause::NewerVersion, {plainNumber(version), plainNumber(formatVersion)}});
    Lesson lesson;
    const auto describe = [&](JsonFields& fields) {
        QString format;
        int version = formatVersion;
        fields.text("format", format);
        fields.number("version", version, {1, formatVersion});
        fields.text("id", lesson.id);
        describeText(fields, "title", lesson.title, ranges::maxNameLength);
        describeText(fields, "summary", lesson.summary);
        lesson.catalog = fields.unread("catalog");
        fields.list("cases", lesson.cases, describeCase, mostCases);
        fields.flag("for_students", lesson.isForStudents);
        fields.list(
            "steps", lesson.steps,
            [&](JsonFields& each, Step& step) {
                step.id = QString::number(lesson.steps.size());
                describeStep(each, step, lesson.isForStudents);
            },
            mostSteps);
    };
    if (const auto error = JsonFields::read(migratedLesson(json), describe))
        return worded(*error);
    if (lesson.steps.isEmpty())
        return Tr::tr("The lesson has no steps. Add one.");
    if (const auto error = checkNames(lesson))
        return *error;
    return lesson;
}

Expected<QJsonObject, QString> readLessonFile(const QString& path)
{
    const auto json = readJsonFile(path, mostBytes);
    if (!json)
        return errorText(json.error());
    if ((*json)["format"] != fileFormat)
        return Tr::tr("%1 is not a lesson: it lacks \"format\": \"%2\". Choose a lesson file.")
            .arg(path, fileFormat);
    return withMigratedCatalog(json->toObject());
}

QList<QJsonObject> builtInLessons()
{
    QList<QJsonObject> lessons;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const auto lesson = readLessonFile(file.filePath());
        if (!lesson)
            qFatal("%s", qUtf8Printable(lesson.error()));
        lessons.append(*lesson);
    }
    return lessons;
}

QString textIn(const LocalText& text, Language language)
{
    return text.en.isEmpty() || (language == Language::Chinese && !text.zh.isEmpty()) ? text.zh
                                                                                      : text.en;
}

LocalText localText(const QJsonValue& json)
{
    return {json.isString() ? json.toString() : json["en"].toString(), json["zh"].toString()};
}

QString identityOf(const QJsonObject& lesson)
{
    const LocalText title = localText(lesson["title"]);
    return lesson["id"].toString(title.en.isEmpty() ? title.zh : title.en);
}

QString atStep(qsizetype step, const QString& cause)
{
    return Tr::tr("Step %1: %2").arg(QString::number(step + 1), cause);
}

QString atCase(const QString& id, const QString& cause)
{
    return Tr::tr("Case \"%1\": %2").arg(id, cause);
}

} // namespace rackwright::lesson
