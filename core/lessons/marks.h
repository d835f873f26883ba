#pragma once

#include "core/formats/tables/records.h"
#include "core/formats/tables/sheet.h"
#include "core/lessons/answers.h"
#include "core/lessons/script.h"

namespace rackwright::lesson {

constexpr qsizetype mostMarkedFiles = 2000;

struct Mark {
    enum class Kind {
        Right,
        Wrong,
        Shown, ///< given after the lesson had shown the answer, so it earns no point
        Missing,
        ToRead, ///< in words
        Changed ///< the choices are no longer those that the student had
    };

    Kind kind = Kind::Missing;
    Answer answer;
    std::optional<Marking> marking; ///< of a task's design
    QString fault;                  ///< why that design cannot be read
};

/// One file that was handed in.
struct Marked {
    QString path;
    QString student;
    QList<Mark> marks; ///< for each step that asks; empty if there is an error
    QString error;

    int points() const
    {
        return static_cast<int>(std::ranges::count(marks, Mark::Kind::Right, &Mark::kind));
    }
};

/// The files themselves, and for a folder the .json files in it. The error says that they are too
/// many.
Expected<QStringList, QString> answerFilesIn(const QStringList& paths);

/// The one that most of the files answer, which is no student's copy.
Expected<QJsonObject, QString> lessonAnsweredBy(const QStringList& paths,
                                                const QList<QJsonObject>& lessons);
/// As Script::of(), but it refuses a lesson that has no answers to mark by.
Expected<Script, QString> scriptToMark(const QJsonObject& lesson, const Catalog& catalog,
                                       const JobControl& control = {});

/// By the students' names, with the files that could not be marked last. Each design is evaluated
/// anew, with the lesson's catalog.  After a stop request the result is incomplete and must be
/// dropped.
QList<Marked> marksOf(const Script& script, const QString& lessonId, const QStringList& paths,
                      const JobControl& control = {});

/// The marks in the current language.
Sheet markSheet(const Script& script, const QList<Marked>& all);
/// Each answer, and why it has its mark.
QString markDetail(const Script& script, qsizetype step, const Mark& mark);
/// With keys that are the same in every language.
Records markRecords(const Script& script, const QList<Marked>& all);
/// The sheet as a workbook, or else the records as CSV.
Expected<QByteArray, InputError> marksFile(const Script& script, const QList<Marked>& all,
                                           bool isWorkbook);
inline constexpr auto marksHeaderStart = "student,file,points";
/// The indexes of the steps that have marks.
QList<qsizetype> askingSteps(const Lesson& lesson);

} // namespace rackwright::lesson
