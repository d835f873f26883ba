#pragma once

#include "core/design/project.h"
#include "core/lessons/script.h"
#include "views/widgets/latest_job.h"

#include <QObject>

namespace rackwright {
class Document;
}

namespace rackwright::lesson {

/// Plays a lesson on a document of its own. What the learner does to a step's designs is kept while
/// they look at other steps.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Script script, Document& document, qsizetype position);

    const Script& script() const { return m_script; }
    Document& document() const { return m_document; }

    /// An index into the script's frames.
    qsizetype position() const { return m_position; }
    Frame frame() const { return m_script.frames()[m_position]; }
    const Step& step() const { return m_script.lesson().steps[frame().step]; }
    const Scene& scene() const { return m_script.scene(frame()); }
    /// Beyond either end, nothing happens.
    void goTo(qsizetype position);
    void goToStep(qsizetype step) { goTo(m_script.frames().indexOf(Frame{step})); }

    /// The choice that the class made at this step.
    std::optional<qsizetype> guess() const;
    void setGuess(qsizetype choice);

    /// The designs are no longer the lesson's.
    bool isTakenOver() const;
    /// Each is one undo step.
    void restore();
    void showSolution();

    /// Of the first design against the step's task. Absent without a task, or until it is known.
    const std::optional<Marking>& marking() const { return m_marking; }

signals:
    void moved();
    /// After moved(), if the learner had changed the designs of the step that was left.
    void changesLeft();
    /// The guess, the marking, or whether it is taken over.
    void changed();

private:
    Project projectAsWritten() const;
    void open();
    void mark();

    Script m_script;
    Document& m_document;
    qsizetype m_position;
    QMap<qsizetype, Project> m_left;      ///< by position
    QMap<qsizetype, qsizetype> m_guesses; ///< by step
    std::optional<Marking> m_marking;
    LatestJob m_marker;
};

} // namespace rackwright::lesson
