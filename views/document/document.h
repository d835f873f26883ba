#pragma once

#include "core/design/project.h"
#include "core/engine/evaluator.h"
#include "core/engine/results/evaluation.h"
#include "core/traces/trace_statistics.h"

#include <QObject>
#include <QThreadPool>
#include <QUndoStack>

#include <stop_token>

namespace rackwright {

/// An evaluation with the inputs that it was made from, which the document may have left behind.
struct Outcome {
    Design design;
    Catalog catalog;
    Evaluation evaluation;
};

/// The open project: its undo history, what is selected, and the result for the current design.
/// Views read it and ask it for changes. It evaluates off the UI thread, and a newer edit cancels
/// an older job.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project, QObject* parent = nullptr);
    ~Document() override;

    const Project& project() const { return m_project; }
    const Catalog& catalog() const { return m_project.catalog; }
    const Design& design() const { return m_project.designs.at(m_designIndex); }
    int designIndex() const { return m_designIndex; }
    void setDesignIndex(int index);

    /// The current one. While the project has none, one that starts from the current design.
    Study study() const;
    int studyIndex() const { return m_studyIndex; }
    void setStudyIndex(int index);
    /// The project with this as its current study.
    Project withStudy(Study study) const;
    void editStudy(const QString& label, Study study);
    /// They become part of the step that asked for them.
    void keepResults(const QJsonObject& results);

    /// The shipped catalog with the user's library. The project is given the entries that it lacks,
    /// now and after every change, which is no undo step.
    const Catalog& known() const { return m_known; }
    void setKnown(Catalog known);

    /// Starts again with another project and no history.
    void reset(Project project);

    /// Replaces the current design, as one undo step called `label`. An equal design is ignored.
    void edit(const QString& label, Design design);
    /// The same for changes to the list of designs or to the catalog.
    void editProject(const QString& label, Project project, int designIndex);

    /// The block that holds `item`, which the last edit added, gets the roles that suit its
    /// service, along with the next outcome. An edit before then leaves it as it is.
    void suitRoles(Id item);

    /// Edits between these two merge into one undo step, or into none if they end where they began.
    void beginGesture();
    void endGesture();
    /// Ends the gesture and takes back its edits.
    void cancelGesture();

    QUndoStack& undoStack() { return m_undoStack; }

    /// Ids in the current design: groups, blocks, racks or trays. Those that vanish drop out.
    const QList<Id>& selection() const { return m_selection; }
    void select(const QList<Id>& ids);

    /// The service that roles are painted for and whose results are shown.
    const Service& service() const;
    void setService(Id id);

    /// The latest result for the current design; null from a change of design until it has one.
    const Outcome* outcome() const { return m_outcome ? &*m_outcome : nullptr; }
    /// The last result that ran before the latest undo step or gesture; null if there is none.
    const Outcome* previousOutcome() const { return m_previous ? &*m_previous : nullptr; }
    /// Of the trace that the current design replays. Null if there is none, and until the next
    /// outcome while a new one is being gone through.
    const TraceStatistics* traceStatistics() const;
    /// True while outcome() lags behind design().
    bool isEvaluating() const { return m_evaluating; }

signals:
    /// The project, or which design is current, has changed.
    void changed();
    /// Comes before changed() when another design, or another project, has become current.
    void designSwitched();
    /// By reset(), before changed().
    void replaced();
    void studySwitched();
    void selectionChanged();
    void serviceChanged();
    void outcomeChanged();

private:
    class Step;

    void show(Project project, int designIndex, bool switched);
    void startEvaluation();
    void takeSuited(const Design& design);
    void amendLastStep();

    Catalog m_known;
    Project m_project;
    int m_designIndex = 0;
    int m_studyIndex = 0;
    QList<Id> m_selection;
    Id m_service = Id::None;

    QUndoStack m_undoStack;
    struct Gesture {
        Project before;
        int designIndex = 0;
        QString label;
    };
    std::optional<Gesture> m_gesture;

    std::optional<Outcome> m_outcome;
    std::optional<Outcome> m_previous;
    QHash<QString, TraceStatistics> m_traceStatistics; ///< by id, which is a digest of the content
    QList<Id> m_unsuited;
    bool m_keepAsPrevious = false;
    bool m_evaluating = false;
    std::stop_source m_job;
    Evaluator m_evaluator; ///< only for the worker's thread
    QThreadPool m_worker;
};

} // namespace rackwright
