#include "core/lessons/marks.h"

#include "core/design/json/design_json.h"
#include "core/formats/quantities.h"
#include "core/lessons/areas.h"
#include "core/lessons/lesson_file.h"
#include "core/storage/file_kind.h"

#include <QCollator>
#include <QDir>

namespace rackwright::lesson {
namespace {

using Kind = Mark::Kind;

constexpr Choices<Kind> markIds{{Kind::Right, "right"},    {Kind::Wrong, "wrong"},
                                {Kind::Shown, "shown"},    {Kind::Missing, "missing"},
                                {Kind::ToRead, "to_read"}, {Kind::Changed, "changed"}};

Mark markOf(const Script& script, qsizetype index, const Answer& answer, const JobControl& control)
{
    const Step& step = script.lesson().steps[index];
    Mark mark{Kind::Missing, answer};
    const auto judge = [&](bool isRight) { mark.kind = isRight ? Kind::Right : Kind::Wrong; };
    if (step.prediction && answer.choice) {
        judge(script.answer(*step.prediction) == *answer.choice);
        if (answer.choices != digestOf(*step.prediction))
            mark.kind = Kind::Changed;
    } else if (step.question && step.question->isNumeric && answer.number) {
        judge(isNear(script, *step.question, *answer.number));
    } else if (step.question && !answer.text.isEmpty()) {
        mark.kind = Kind::ToRead;
    } else if (step.task && !answer.design.isEmpty()) {
        if (const auto design = designFromJson(answer.design, script.catalog(), "design"))
            mark.marking = script.mark(index, {*design, script.catalog()}, control);
        else
            mark.fault = errorText(design.error());
        judge(mark.marking && mark.marking->passes());

    } else if (answer.isGiven()) {
        mark.kind = Kind::Changed;
    }
    if (answer.wasShown)
        mark.kind = Kind::Shown;
    return mark;
}

Marked markedFile(const Script& script, const QString& lessonId, const QString& path,
                  const JobControl& control)
{
    const auto answers = readAnswers(path);
    if (!answers)
        return {.path = path, .error = answers.error()};
    Marked marked{path, answers->student};
    if (answers->lessonId != lessonId)
        marked.error = Tr::tr("%1 holds answers to another lesson, “%2”. Mark it with that one.")
                           .arg(path, textIn(answers->lessonTitle, currentLanguage()));
    else
        for (const qsizetype step : askingSteps(script.lesson()))
            marked.marks.append(markOf(
                script, step, answers->byStep.value(script.lesson().steps[step].id), control));
    return marked;
}

int mostPoints(const Lesson& lesson)
{
    return static_cast<int>(std::ranges::count_if(lesson.steps, [](const Step& step) {
        return step.asks() && (!step.question || step.question->isNumeric);
    }));
}

QString markName(Kind kind)
{
    const QStringList names{Tr::tr("right", "a mark"), Tr::tr("wrong", "a mark"),
                            Tr::tr("shown", "a mark"), Tr::tr("no answer"),
                            Tr::tr("to read"),         Tr::tr("question changed")};
    return names[qToUnderlying(kind)];
}

} // namespace

QList<qsizetype> askingSteps(const Lesson& lesson)
{
    QList<qsizetype> steps;
    for (qsizetype index = 0; index < lesson.steps.size(); ++index)
        if (lesson.steps[index].asks())
            steps.append(index);
    return steps;
}

Expected<QStringList, QString> answerFilesIn(const QStringList& paths)
{
    QStringList files;
    for (const QString& path : paths) {
        const QDir folder(path);
        files += QFileInfo(path).isDir()
                     ? mapped(folder.entryList({"*.json"}, QDir::Files, QDir::Name),
                              [&](const QString& name) { return folder.filePath(name); })
                     : QStringList(path);
    }
    files.removeDuplicates();
    if (files.isEmpty())
        return Tr::tr("There is no .json file in %1. Choose the folder that holds the answers.")
            .arg(paths.join(", "));
    if (files.size() > mostMarkedFiles)
        return Tr::tr("At most %1 files are marked at once. Mark them in parts.")
            .arg(countText(mostMarkedFiles));
    return files;
}

Expected<QJsonObject, QString> lessonAnsweredBy(const QStringList& paths,
                                                const QList<QJsonObject>& lessons)
{
    QHash<QString, int> files;
    QString absence;
    for (const QString& path : paths)
        if (const auto answers = readAnswers(path)) {
            ++files[answers->lessonId];
            absence =
                Tr::tr(
                    "These are answers to “%1”, which the project does not hold with its answers. "
                    "Open the project that it was written in, or import the teacher's copy.")
                    .arg(textIn(answers->lessonTitle, currentLanguage()));
        } else if (absence.isEmpty()) {
            absence = answers.error();
        }
    const auto countOf = [&](const QJsonObject& lesson) {
        return lesson["for_students"].toBool() ? 0 : files.value(identityOf(lesson));
    };
    const auto best = std::ranges::max_element(lessons, {}, countOf);
    if (best == lessons.end() || countOf(*best) == 0)
        return absence;
    return *best;
}

Expected<Script, QString> scriptToMark(const QJsonObject& lesson, const Catalog& catalog,
                                       const JobControl& control)
{
    if (lesson["for_students"].toBool())
        return Tr::tr(
            "This is a student's copy, which holds no answers. Mark with the teacher's copy.");
    return Script::of(lesson, catalog, control);
}

QList<Marked> marksOf(const Script& script, const QString& lessonId, const QStringList& paths,
                      const JobControl& control)
{
    std::vector<Marked> all(paths.size());
    control.forEach(paths.size(), [&](qsizetype index) {
        all[index] = markedFile(script, lessonId, paths[index], {control.stop});
    });
    const QCollator names(localeOf(Language::Chinese));
    std::ranges::stable_sort(all, [&](const Marked& a, const Marked& b) {
        return a.error.isEmpty() != b.error.isEmpty() ? a.error.isEmpty()
                                                      : names(a.student, b.student);
    });
    return {all.begin(), all.end()};
}

QString markDetail(const Script& script, qsizetype step, const Mark& mark)
{
    const Answer& answer = mark.answer;
    if (answer.choice)
        return QChar('A' + *answer.choice);
    if (answer.number)
        return exactText(*answer.number);
    if (!mark.marking)
        return answer.text + mark.fault;
    QStringList faults;
    for (qsizetype goal = 0; goal < mark.marking->goals.size(); ++goal)
        if (!mark.marking->goals[goal])
            faults << Tr::tr("Not met: %1")
                          .arg(script.plain(script.lesson().steps[step].task->goals[goal].text,
                                            currentLanguage()));
    if (!mark.marking->forbidden.isEmpty())
        faults << Tr::tr("Changed without permission: %1").arg(areasText(mark.marking->forbidden));
    return faults.join(" · ");
}

Sheet markSheet(const Script& script, const QList<Marked>& all)
{
    using Cell = Sheet::Cell;
    Sheet sheet{Tr::tr("Marks")};
    sheet.add({Tr::tr("Student")}, all, [](const Marked& it) { return Cell{it.student}; });
    sheet.add({Tr::tr("Points, of %1").arg(mostPoints(script.lesson())), {}, true}, all,
              [](const Marked& it) {
                  return it.error.isEmpty() ? Cell{QString::number(it.points()), it.points()}
                                            : Cell();
              });
    for (qsizetype place = 0; const qsizetype step : askingSteps(script.lesson())) {
        sheet.add({Tr::tr("Step %1").arg(step + 1)}, all, [&](const Marked& it) {
            if (!it.error.isEmpty())
                return Cell();
            const Mark& mark = it.marks[place];
            const QString detail = markDetail(script, step, mark);
            return Cell{detail.isEmpty() ? markName(mark.kind)
                                         : Tr::tr("%1 (%2)").arg(markName(mark.kind), detail)};
        });
        ++place;
    }
    sheet.add({Tr::tr("File")}, all,
              [](const Marked& it) { return Cell{QFileInfo(it.path).fileName()}; });
    sheet.add({Tr::tr("Remark")}, all, [&](const Marked& it) {
        return Cell{!it.error.isEmpty() ? it.error
                    : std::ranges::count(all, it.student, &Marked::student) > 1
                        ? Tr::tr("Another file has the same name in it.")
                        : QString()};
    });
    return sheet;
}

Expected<QByteArray, InputError> marksFile(const Script& script, const QList<Marked>& all,
                                           bool isWorkbook)
{
    if (!isWorkbook)
        return recordsCsv(markRecords(script, all)).toUtf8();
    const auto workbook =
        workbookOf({markSheet(script, all)}, textIn(script.lesson().title, currentLanguage()), {});
    return workbook ? markedAsOwn(*workbook) : workbook;
}

Records markRecords(const Script& script, const QList<Marked>& all)
{
    const auto textOrNull = [](const QString& text) {
        return text.isEmpty() ? QJsonValue() : text;
    };
    return mapped(all, [&](const Marked& it) {
        Record record{{"student", textOrNull(it.student)},
                      {"file", it.path},
                      {"points", it.error.isEmpty() ? it.points() : QJsonValue()},
                      {"most_points", mostPoints(script.lesson())}};
        for (qsizetype place = 0; const qsizetype step : askingSteps(script.lesson())) {
            const Mark mark = it.marks.value(place++);
            const QString key = QString("step_%1").arg(step + 1);
            record.append(
                {key, it.error.isEmpty() ? choiceName(mark.kind, markIds) : QJsonValue()});
            record.append({key + "_detail", textOrNull(markDetail(script, step, mark))});
        }
        record.append({"error", textOrNull(it.error)});
        return record;
    });
}

} // namespace rackwright::lesson
