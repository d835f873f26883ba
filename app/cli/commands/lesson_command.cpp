#include "app/cli/commands/commands.h"

#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/report_command.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/input_error.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "core/formats/whole_file.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marks.h"
#include "core/lessons/shown.h"
#include "core/lessons/student_copy.h"
#include "core/storage/project_file.h"
#include "views/lessons/handout.h"

#include <QJsonDocument>

namespace rackwright::cli {
namespace {

Expected<QJsonObject, QString> lessonNamed(const QString& operand)
{
    QStringList ids;
    for (const QJsonObject& each : lesson::builtInLessons())
        if (ids.emplace_back(each["id"].toString()) == operand)
            return each;
    if (!operand.contains('.') && !operand.contains('/'))
        return Tr::tr("There is no lesson \"%1\". Give a file, or one of: %2.")
            .arg(operand, ids.join(", "));
    return lesson::readLessonFile(operand);
}

/// In a project, it is the one that the answers are to.
Expected<std::pair<QJsonObject, Catalog>, QString> lessonToMark(const QString& operand,
                                                                const QStringList& files)
{
    if (!operand.endsWith(".rackplan", Qt::CaseInsensitive)) {
        const auto json = lessonNamed(operand);
        if (!json)
            return json.error();
        return std::pair(*json, shippedCatalog());
    }
    const auto project = readProject(operand, shippedCatalog());
    if (!project)
        return errorText(project.error());
    const auto json = lesson::lessonAnsweredBy(files, project->lessons);
    if (!json)
        return json.error();
    return std::pair(*json, project->catalog);
}

QStringList linesOf(const lesson::Script& script, lesson::Frame frame,
                    const QList<Language>& languages)
{
    QStringList lines;
    const auto say = [&](const QString& lead, const LocalText& text) {
        QStringList versions;
        for (const Language language : languages)
            versions.append(lead + script.plain(text, language));
        versions.removeDuplicates();
        lines += versions;
    };
    const lesson::Step& step = script.lesson().steps[frame.step];
    const lesson::Scene& scene = script.scene(frame);
    if (!frame.isReveal)
        say(QString("%1. ").arg(frame.step + 1), step.title);
    if (frame.isReveal && !step.reveal)
        return {};
    say("  ", scene.text);
    if (scene.focus == lesson::Focus::Bars)
        for (const lesson::Bar& bar : lesson::barsOf(script, scene, languages).bars)
            lines.append("    " + bar.name + "  " + bar.figure);
    if (step.prediction && !frame.isReveal) {
        say("  ", step.prediction->text);
        const auto answer = script.answer(*step.prediction);
        for (qsizetype choice = 0; choice < step.prediction->choices.size(); ++choice)
            say(choice == answer ? "    [x] " : "    [ ] ", step.prediction->choices[choice].text);
    }
    if (step.question && !frame.isReveal) {
        say("  ", step.question->text);
        if (!step.question->answer.isEmpty())
            lines.append("    = " + lesson::answerText(script, *step.question));
    }
    if (step.task) {
        for (const lesson::Statement& goal : step.task->goals)
            say("    - ", goal.text);
        say("  ", step.task->hint);
    }
    return lines;
}

void printList(const Invocation& call)
{
    QList<QStringList> rows;
    if (call.options.isSet("figures"))
        for (const lesson::LessonFigure& figure : lesson::lessonFigures())
            rows.append({figure.key, figure.label});
    else
        for (const QJsonObject& each : lesson::builtInLessons())
            rows.append({each["id"].toString(),
                         lesson::textIn(lesson::localText(each["title"]), currentLanguage())});
    call.out << textTable(rows);
}

} // namespace

CommandResult runLesson(const Invocation& call)
{
    const bool writes = call.options.isSet("output");
    if (call.operands.size() > (call.options.isSet("figures") ? 0 : 1) ||
        (writes && call.operands.isEmpty()))
        return Tr::tr("Give one lesson, or none to list them. --figures takes none.");
    if (call.operands.isEmpty()) {
        printList(call);
        return Status::Done;
    }
    const QString path = call.options.value("output");

    const auto given = lessonNamed(call.operands.first());
    if (!given)
        return given.error();
    QJsonObject json = *given;
    auto script = lesson::Script::of(json, shippedCatalog());
    const QList<lesson::Warning> warnings = script ? script->warnings() : QList<lesson::Warning>();
    if (script && call.options.isSet("student"))
        script = lesson::Script::of(json = lesson::studentsCopyOf(json, *script), shippedCatalog());
    if (!script)
        return Tr::tr("%1: %2").arg(call.operands.first(), script.error());

    const QList<Language> languages = languagesOf(call.options);
    if (!writes) {
        for (const lesson::Frame frame : script->frames())
            for (const QString& line : linesOf(*script, frame, languages))
                call.out << printable(line) << '\n';
    } else if (auto error =
                   replaceFile(path, path.endsWith(".json", Qt::CaseInsensitive)
                                         ? QJsonDocument(json).toJson()
                                         : lesson::handoutOf(*script, languages, QPageSize::A4))) {
        return errorText(*error);
    }
    for (const lesson::Warning& warning : warnings)
        printNotes({lesson::warningText(warning)}, call.err);
    return warnings.isEmpty() ? Status::Done : Status::CannotRun;
}

CommandResult runMark(const Invocation& call)
{
    const auto files =
        call.operands.size() < 2
            ? Tr::tr("Give the lesson, and then the files of answers or their folder.")
            : lesson::answerFilesIn(call.operands.sliced(1));
    if (!files)
        return files.error();
    const auto chosen = lessonToMark(call.operands.first(), *files);
    if (!chosen)
        return chosen.error();
    const auto& [json, catalog] = *chosen;
    const auto script = lesson::scriptToMark(json, catalog);
    if (!script)
        return Tr::tr("%1: %2").arg(call.operands.first(), script.error());

    const QList<lesson::Marked> marks = lesson::marksOf(*script, lesson::identityOf(json), *files);
    if (const QString path = call.options.value("output"); !path.isEmpty()) {
        const auto file =
            lesson::marksFile(*script, marks, path.endsWith(".xlsx", Qt::CaseInsensitive));
        if (const auto error = file ? replaceFile(path, *file) : file.error())
            return errorText(*error);
    }
    QList<lesson::Marked> sound = marks;
    sound.removeIf([](const lesson::Marked& it) { return !it.error.isEmpty(); });
    call.out << (call.options.isSet("json")
                     ? jsonText({{"lesson", lesson::identityOf(json)},
                                 {"students", recordsJson(lesson::markRecords(*script, marks))}})
                     : textTable(lesson::markSheet(*script, sound).words()));
    printNotes(mapped(marks.sliced(sound.size()), &lesson::Marked::error) +
                   mapped(script->warnings(), lesson::warningText),
               call.err);
    return sound.size() == marks.size() ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
