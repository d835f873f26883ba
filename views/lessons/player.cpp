#include "views/lessons/player.h"

#include "core/base/mapped.h"
#include "core/design/json/design_json.h"
#include "core/formats/whole_file.h"
#include "views/document/document.h"
#include "views/lessons/visual.h"

#include <QDateTime>
#include <QDir>
#include <QScopedValueRollback>

namespace rackwright::lesson {

Player::Player(Script script, Document& document, qsizetype position,
               const std::optional<QString>& keptAs)
    : m_script(std::move(script)), m_document(document),
      m_position(std::clamp<qsizetype>(position, 0, m_script.frames().size() - 1)),
      m_path(keptAs ? keptAnswersPath(*keptAs) : QString())
{
    resume();
    m_answers.lessonId = keptAs.value_or(QString());
    m_answers.lessonTitle = m_script.lesson().title;
    connect(&document, &Document::changed, this, &Player::follow);
    open();
}

void Player::resume()
{
    if (!QFileInfo::exists(m_path))
        return;
    if (const auto kept = readAnswers(m_path)) {
        m_answers = *kept;
    } else {
        const QString aside = m_path + QDateTime::currentDateTime().toString(".yyyyMMdd-HHmmss");
        QFile::rename(m_path, aside);
        m_fault = paragraphOf(
            {kept.error(),
             tr("Your earlier answers could not be read. Their file is now %1.").arg(aside)});
    }
}

void Player::goTo(qsizetype position)
{
    if (position < 0 || position >= m_script.frames().size() || position == m_position)
        return;
    m_document.endGesture();
    const bool leavesChanges = isTakenOver();
    m_left.insert(m_position, m_document.project());
    m_position = position;
    open();
    emit moved();
    if (leavesChanges)
        emit changesLeft();
}

void Player::setWatching(bool watching)
{
    m_isWatching = watching;
    follow();
}

void Player::setGuess(qsizetype choice)
{
    if (!step().prediction || frame().isReveal || choice >= step().prediction->choices.size())
        return;
    Answer given = answer();
    given.choice = static_cast<int>(choice);
    given.choices = digestOf(*step().prediction);
    give(given);
    emit changed();
}

void Player::setReply(std::optional<double> number, const QString& text)
{
    Answer given = answer();
    given.number = number;
    given.text = text;
    give(given);
}

void Player::setStudent(const QString& name)
{
    m_answers.student = name;
    save();
}

void Player::startOver()
{
    m_answers.byStep.clear();
    setStudent({});
    m_left.clear();
    m_position = 0;
    open();
    emit moved();
}

void Player::give(Answer answer)
{
    answer.wasShown = answer.wasShown || (answer.hasSeenAnswer && answer != this->answer());
    keep(answer);
}

void Player::keep(const Answer& answer)
{
    if (answer == this->answer())
        return;
    m_answers.byStep.insert(step().id, answer);
    save();
}

void Player::save()
{
    if (!keepsAnswers())
        return;
    QDir().mkpath(QFileInfo(m_path).path());
    if (const auto error = replaceFile(m_path, answersFile(m_answers)))
        m_fault = paragraphOf(
            {errorText(*error), tr("Hand in your answers before you close the lesson.")});
}

bool Player::isTakenOver() const
{
    return m_document.project() != projectAsWritten();
}

void Player::restore()
{
    m_document.editProject(tr("Restore the lesson's design"), projectAsWritten(), 0);
}

void Player::showSolution()
{
    Answer seen = answer();
    if (!std::exchange(seen.hasSeenAnswer, true))
        seen.wasShown =
            !m_script
                 .mark(frame().step, {m_document.project().designs.first(), m_document.catalog()})
                 .passes();
    keep(seen);
    Project solved = projectAsWritten();
    solved.designs.first() = m_script.subject(step().task->solution).variant.design;
    m_document.editProject(tr("Show a solution"), solved, 0);
}

Project Player::projectAsWritten() const
{
    return {mapped(scene().cases,
                   [this](const QString& id) { return m_script.subject(id).variant.design; }),
            m_script.catalog()};
}

void Player::open()
{
    const QScopedValueRollback opening(m_isOpening, true);
    m_marking.reset();
    m_isWatching = false;
    Answer own = answer();
    if (frame().isReveal) {
        own.hasSeenAnswer = true;
        keep(own);
    }
    Project project = projectAsWritten();
    m_document.reset(project);
    if (m_left.contains(m_position))
        project = m_left[m_position];
    else if (const auto design = designFromJson(own.design, m_script.catalog(), {});
             design && !own.design.isEmpty())
        project.designs.first() = *design;
    m_document.editProject(tr("Your changes to this step"), project, 0);
}

void Player::follow()
{
    const QList<Variant> designs =
        mapped(m_document.project().designs,
               [this](const Design& design) { return Variant{design, m_document.catalog()}; });
    m_film.load(showsFilm() ? castsOf(m_script, scene(), designs) : QList<serving::Cast>(),
                shotOf(scene().focus));
    m_marker.cancel();
    if (step().task) {
        // Who has solved it may look at the lesson's solution, and still hands in their own.
        if (Answer given = answer(); !m_isOpening && (!given.hasSeenAnswer || given.wasShown)) {
            given.design = designs.first().design == projectAsWritten().designs.first()
                               ? QJsonObject()
                               : designToJson(designs.first().design);
            keep(given);
        }
        m_marker.start(
            [script = m_script, index = frame().step, mine = designs.first()](
                const std::stop_token& stop) { return script.mark(index, mine, {stop}); },
            [this](const Marking& marking) {
                m_marking = marking;
                emit changed();
            });
    }
    emit changed();
}

} // namespace rackwright::lesson
