#include "views/document/document.h"

#include "core/catalog/catalog_json.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/storage/user_catalog/entry.h"
#include "core/studies/optimiser/roles.h"
#include "core/traces/project_traces.h"

namespace rackwright {

/// Swaps whole projects, which share all that did not change.
class Document::Step : public QUndoCommand {
public:
    struct State {
        Project project;
        int designIndex = 0;
    };

    Step(Document& document, const QString& label, State before, State after)
        : QUndoCommand(label), m_document(document), m_before(std::move(before)),
          m_after(std::move(after))
    {
    }

    void amend(const Project& project) { m_after.project = project; }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }

private:
    void apply(const State& state)
    {
        // Undo in mid-gesture moves the ground from under it: its edits so far are dropped.
        m_document.m_gesture.reset();
        const Project& current = m_document.m_project;
        if (state.designIndex == m_document.m_designIndex && state.project == current)
            return;
        m_document.m_keepAsPrevious = true;
        m_document.show(state.project, state.designIndex,
                        state.designIndex != m_document.m_designIndex ||
                            state.project.designs.size() != current.designs.size());
    }

    Document& m_document;
    State m_before;
    State m_after;
};

Document::Document(Project project, QObject* parent) : QObject(parent), m_known(shippedCatalog())
{
    m_worker.setMaxThreadCount(1);
    reset(std::move(project));
}

Document::~Document()
{
    m_job.request_stop();
    m_worker.waitForDone();
    // The stack announces its own clearing, by which time listeners must not read this object.
    m_undoStack.disconnect();
}

void Document::setDesignIndex(int index)
{
    if (index == m_designIndex || index < 0 || index >= m_project.designs.size())
        return;
    endGesture();
    show(m_project, index, true);
}

Study Document::study() const
{
    if (!m_project.studies.isEmpty())
        return m_project.studies[m_studyIndex];
    const bool measuresInInches =
        QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    return {.brief = briefFor(design()),
            .report = {.paper = measuresInInches ? ReportSettings::Paper::Letter
                                                 : ReportSettings::Paper::A4}};
}

void Document::setStudyIndex(int index)
{
    if (index == m_studyIndex || index < 0 || index >= m_project.studies.size())
        return;
    m_studyIndex = index;
    emit studySwitched();
    emit changed();
}

Project Document::withStudy(Study study) const
{
    Project project = m_project;
    project.studies.resize(std::max<qsizetype>(1, project.studies.size()));
    project.studies[m_studyIndex] = std::move(study);
    return project;
}

void Document::editStudy(const QString& label, Study study)
{
    editProject(label, withStudy(std::move(study)), m_designIndex);
}

void Document::keepResults(const QJsonObject& results)
{
    Study answered = study();
    if (std::exchange(answered.results, results) == results)
        return;
    if (m_project.studies.isEmpty())
        return editStudy(tr("Add study"), answered);
    m_project = withStudy(answered);
    if (m_undoStack.isClean())
        m_undoStack.resetClean();
    amendLastStep();
}

void Document::setKnown(Catalog known)
{
    if (known == m_known)
        return;
    m_known = std::move(known);
    show(m_project, m_designIndex, false);
}

void Document::reset(Project project)
{
    m_gesture.reset();
    m_undoStack.clear();
    // Clearing leaves an empty stack as it is, and kept results may have marked that as changed.
    m_undoStack.setClean();
    m_traceStatistics.clear();
    m_studyIndex = 0;
    emit replaced();
    show(std::move(project), 0, true);
}

void Document::edit(const QString& label, Design design)
{
    Project project = m_project;
    project.designs[m_designIndex] = std::move(design);
    editProject(label, std::move(project), m_designIndex);
}

void Document::editProject(const QString& label, Project project, int designIndex)
{
    if (project == m_project)
        return;
    if (m_gesture) {
        m_keepAsPrevious = m_keepAsPrevious || m_gesture->label.isEmpty();
        m_gesture->label = label;
        show(std::move(project), designIndex, designIndex != m_designIndex);
        return;
    }
    m_undoStack.push(
        new Step(*this, label, {m_project, m_designIndex}, {std::move(project), designIndex}));
}

void Document::suitRoles(Id item)
{
    m_unsuited.append(item);
    startEvaluation();
}

/// The roles become part of the step that added the hardware.
void Document::takeSuited(const Design& design)
{
    m_project.designs[m_designIndex] = design;
    amendLastStep();
}

void Document::amendLastStep()
{
    // The stack hands out its commands only to be read.
    if (const auto* last = dynamic_cast<const Step*>(m_undoStack.command(m_undoStack.index() - 1)))
        const_cast<Step*>(last)->amend(m_project); // NOLINT(cppcoreguidelines-pro-type-const-cast)
    emit changed();
}

void Document::beginGesture()
{
    endGesture();
    m_gesture = Gesture{m_project, m_designIndex};
}

void Document::endGesture()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->before != m_project)
        m_undoStack.push(new Step(*this, gesture->label, {gesture->before, gesture->designIndex},
                                  {m_project, m_designIndex}));
}

void Document::cancelGesture()
{
    const std::optional<Gesture> gesture = std::exchange(m_gesture, std::nullopt);
    if (gesture && gesture->before != m_project)
        show(gesture->before, gesture->designIndex, gesture->designIndex != m_designIndex);
}

void Document::select(const QList<Id>& ids)
{
    if (ids == m_selection)
        return;
    m_selection = ids;
    emit selectionChanged();
}

const Service& Document::service() const
{
    const Service* found = findService(design(), m_service);
    return found ? *found : design().services.first();
}

void Document::setService(Id id)
{
    if (id == m_service || !findService(design(), id))
        return;
    m_service = id;
    emit serviceChanged();
}

void Document::show(Project project, int designIndex, bool switched)
{
    m_project = std::move(project);
    m_project.catalog = library::withMissingFrom(m_project.catalog, m_known);
    m_designIndex = designIndex;
    const int studyIndex = std::exchange(
        m_studyIndex, std::clamp(static_cast<int>(m_project.studies.size()) - 1, 0, m_studyIndex));
    m_unsuited.clear();
    const bool deselected =
        m_selection.removeIf([&](Id id) { return switched || !locate(design(), id).group; }) > 0;
    const bool otherService = switched || !findService(design(), m_service);
    if (otherService)
        m_service = design().services.first().id;
    if (switched) {
        m_outcome.reset();
        m_previous.reset();
    }
    startEvaluation();

    if (studyIndex != m_studyIndex)
        emit studySwitched();
    if (switched)
        emit designSwitched();
    emit changed();
    if (deselected)
        emit selectionChanged();
    if (otherService)
        emit serviceChanged();
    if (switched)
        emit outcomeChanged();
}

const TraceStatistics* Document::traceStatistics() const
{
    const auto found = m_traceStatistics.constFind(design().scenario.traceId);
    return found != m_traceStatistics.cend() && design().scenario.replaysTrace ? &*found : nullptr;
}

void Document::startEvaluation()
{
    m_job.request_stop();
    m_job = {};
    m_evaluating = true;
    const Trace* trace = traceOf(design(), m_project.traces);
    std::optional<Trace> unread;
    if (trace && !m_traceStatistics.contains(design().scenario.traceId))
        unread = *trace;
    m_worker.start([this, unread, unsuited = m_unsuited, stop = m_job.get_token(),
                    job = Outcome{design(), catalog()}]() mutable {
        if (stop.stop_requested())
            return;
        for (const Id item : std::as_const(unsuited))
            job.design = withSuitedRoles(job.design, job.catalog, item, stop);
        job.evaluation = m_evaluator.evaluate(job.design, job.catalog, stop);
        const auto statistics = unread ? std::optional(statisticsOf(*unread)) : std::nullopt;
        const auto deliver = [this, stop, job, statistics] {
            if (stop.stop_requested())
                return;
            if (!std::exchange(m_unsuited, {}).isEmpty() && job.design != design())
                takeSuited(job.design);
            if (statistics)
                m_traceStatistics.insert(job.design.scenario.traceId, *statistics);
            if (std::exchange(m_keepAsPrevious, false) && m_outcome && m_outcome->evaluation.runs())
                m_previous = m_outcome;
            m_outcome = job;
            m_evaluating = false;
            emit outcomeChanged();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace rackwright
