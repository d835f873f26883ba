#include "views/lessons/player.h"

#include "views/document/document.h"

namespace rackwright::lesson {

Player::Player(Script script, Document& document, qsizetype position)
    : m_script(std::move(script)), m_document(document),
      m_position(std::clamp<qsizetype>(position, 0, m_script.frames().size() - 1))
{
    connect(&document, &Document::changed, this, &Player::mark);
    open();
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

std::optional<qsizetype> Player::guess() const
{
    const auto found = m_guesses.constFind(frame().step);
    return found == m_guesses.cend() ? std::nullopt : std::optional(*found);
}

void Player::setGuess(qsizetype choice)
{
    if (!step().prediction || frame().isReveal || choice >= step().prediction->choices.size())
        return;
    m_guesses.insert(frame().step, choice);
    emit changed();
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
    Project solved = projectAsWritten();
    solved.designs.first() = m_script.subject(step().task->solution).variant.design;
    m_document.editProject(tr("Show a solution"), solved, 0);
}

Project Player::projectAsWritten() const
{
    Project project{{}, m_script.catalog()};
    for (const QString& id : scene().cases)
        project.designs.append(m_script.subject(id).variant.design);
    return project;
}

void Player::open()
{
    m_marking.reset();
    m_document.reset(projectAsWritten());
    if (m_left.contains(m_position))
        m_document.editProject(tr("Your changes to this step"), m_left[m_position], 0);
}

void Player::mark()
{
    m_marker.cancel();
    if (step().task)
        m_marker.start(
            [script = m_script, index = frame().step,
             mine = Variant{m_document.project().designs.first(), m_document.catalog()}](
                const std::stop_token& stop) { return script.mark(index, mine, {stop}); },
            [this](const Marking& marking) {
                m_marking = marking;
                emit changed();
            });
    emit changed();
}

} // namespace rackwright::lesson
