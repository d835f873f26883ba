#include "core/lessons/answers.h"

#include "core/formats/data_files.h"
#include "core/formats/json_text.h"
#include "core/lessons/script.h"

#include <QCryptographicHash>
#include <QFile>
#include <QJsonDocument>

namespace rackwright::lesson {
namespace {

constexpr auto answersFormat = "rackwright-answers";
constexpr int answersVersion = 1;
constexpr qint64 mostAnswerBytes = 16'000'000;

QString shortDigest(const QString& text)
{
    constexpr int bytes = 8;
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).first(bytes).toHex();
}

void describeAnswer(JsonFields& fields, std::pair<QString, Answer>& entry)
{
    constexpr double largest = 1e300;
    auto& [step, answer] = entry;
    fields.text("step", step, JsonFields::Required);
    fields.number("choice", answer.choice, {0, mostStatements - 1});
    fields.text("choices", answer.choices);
    fields.number("number", answer.number, {-largest, largest});
    fields.text("text", answer.text, JsonFields::Optional, longestText);
    fields.whole("design", answer.design);
    fields.flag("seen", answer.hasSeenAnswer);
    fields.flag("shown", answer.wasShown);
}

void describeAnswers(JsonFields& fields, Answers& answers)
{
    QString format = answersFormat;
    int version = answersVersion;
    fields.text("format", format, JsonFields::Required);
    fields.number("version", version, {1, answersVersion});
    fields.text("lesson", answers.lessonId);
    fields.text("lesson_title", answers.lessonTitle);
    fields.text("student", answers.student);
    QList<std::pair<QString, Answer>> entries(answers.byStep.keyValueBegin(),
                                              answers.byStep.keyValueEnd());
    // Steps may have come and gone since the first was answered.
    fields.list("steps", entries, describeAnswer, 10 * mostSteps);
    for (const auto& [step, answer] : std::as_const(entries)) {
        if (fields.reading() && answers.byStep.contains(step))
            fields.fail("steps", FileCause::DuplicateId, {step});
        answers.byStep.insert(step, answer);
    }
}

} // namespace

QString digestOf(const Prediction& prediction)
{
    QString words;
    for (const Statement& choice : prediction.choices)
        words += choice.text.en + '\n' + choice.text.zh + '\n';
    return shortDigest(words.remove(placeholder()));
}

QByteArray answersFile(const Answers& answers)
{
    Answers copy = answers;
    return QJsonDocument(
               JsonFields::write([&](JsonFields& fields) { describeAnswers(fields, copy); }))
        .toJson();
}

Expected<Answers, QString> readAnswers(const QString& path)
{
    const auto json = readJsonFile(path, mostAnswerBytes);
    if (!json)
        return errorText(json.error());
    if ((*json)["format"] != answersFormat)
        return Tr::tr("%1 holds no answers. Ask for the file that Hand In saves.").arg(path);
    if (const double version = (*json)["version"].toDouble(); version > answersVersion)
        return errorText(inFile(
            {FileCause::NewerVersion, {plainNumber(version), plainNumber(answersVersion)}}, path));
    Answers answers;
    if (const auto error =
            JsonFields::read(*json, [&](JsonFields& fields) { describeAnswers(fields, answers); }))
        return errorText(inFile(*error, path));
    return answers;
}

bool isAnswersFile(const QString& path)
{
    constexpr int headBytes = 256;
    QFile file(path);
    return (file.open(QFile::ReadOnly) && file.read(headBytes).contains(answersFormat)) ||
           readAnswers(path);
}

QString keptAnswersPath(const QString& lessonId)
{
    return data_files::answersFolder() + '/' + shortDigest(lessonId) + ".json";
}

} // namespace rackwright::lesson
