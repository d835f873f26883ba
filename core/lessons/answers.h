#pragma once

#include "core/base/expected.h"
#include "core/lessons/lesson.h"

#include <QJsonObject>
#include <QMap>

// A student's answers to one lesson. docs/reference/lesson-files.md describes their file.

namespace rackwright::lesson {

struct Answer {
    std::optional<int> choice; ///< from 0
    QString choices;           ///< digestOf() the prediction that it was made in
    std::optional<double> number;
    QString text;
    QJsonObject design;
    bool hasSeenAnswer = false; ///< the lesson has revealed it, or shown a solution
    bool wasShown = false;      ///< that was before this answer was given

    bool isGiven() const { return choice || number || !text.isEmpty() || !design.isEmpty(); }
    bool operator==(const Answer&) const = default;
};

struct Answers {
    QString lessonId; ///< its identityOf()
    LocalText lessonTitle;
    QString student;
    QMap<QString, Answer> byStep; ///< by Step::id

    bool operator==(const Answers&) const = default;
};

/// Of the words of its choices, in their order. It is the same in a student's copy.
QString digestOf(const Prediction& prediction);

QByteArray answersFile(const Answers& answers);
/// The error is a sentence that names the file.
Expected<Answers, QString> readAnswers(const QString& path);
/// Also true for one that is damaged after its first lines.
bool isAnswersFile(const QString& path);

/// Where the user's own answers to a lesson are kept between sittings.
QString keptAnswersPath(const QString& lessonId);

} // namespace rackwright::lesson
