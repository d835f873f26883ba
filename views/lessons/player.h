#pragma once

#include "core/design/project.h"
#include "core/lessons/answers.h"
#include "core/lessons/script.h"
#include "views/serving/film.h"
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
    /// With the lesson's identityOf() as `keptAs`, the answers are those of the last sitting, and
    /// are saved as they change.
    Player(Script script, Document& document, qsizetype position,
           const std::optional<QString>& keptAs = {});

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

    /// The scene's designs as the learner has them. It is empty unless showsFilm().
    serving::Film& film() { return m_film; }
    bool showsFilm() const { return isPlayed(scene().focus) || m_isWatching; }
    /// Plays the designs of a scene that points at something else, until the next move.
    void setWatching(bool watching);

    bool keepsAnswers() const { return !m_path.isEmpty(); }
    const Answers& answers() const { return m_answers; }
    /// To this step.
    Answer answer() const { return m_answers.byStep.value(step().id); }
    void setGuess(qsizetype choice);
    void setReply(std::optional<double> number, const QString& text);
    void setStudent(const QString& name);
    /// Forgets the name and every answer, and goes to the first step.
    void startOver();
    /// Why the answers were not read or saved; empty if they were.
    const QString& fault() const { return m_fault; }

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
    /// The answer, the marking, or whether it is taken over.
    void changed();

private:
    Project projectAsWritten() const;
    void resume();
    void open();
    void follow();
    void give(Answer answer);
    void keep(const Answer& answer);
    void save();

    Script m_script;
    Document& m_document;
    qsizetype m_position;
    QMap<qsizetype, Project> m_left; ///< by position
    Answers m_answers;
    QString m_path;
    QString m_fault;
    bool m_isOpening = false;
    bool m_isWatching = false;
    serving::Film m_film;
    std::optional<Marking> m_marking;
    LatestJob m_marker;
};

} // namespace rackwright::lesson
