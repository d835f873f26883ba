#include "views/pages/study_runner.h"

#include "views/document/document.h"

namespace rackwright {

StudyRunner::StudyRunner(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    connect(&document, &Document::changed, this, &StudyRunner::follow);
    connect(&document, &Document::replaced, this, &StudyRunner::forget);
    connect(&document, &Document::studySwitched, this, &StudyRunner::forget);
}

void StudyRunner::setWanted(bool wanted)
{
    m_isWanted = wanted;
    follow();
}

void StudyRunner::forget()
{
    m_job.cancel();
    m_question.reset();
    m_stored.reset();
    show(State::Unasked, {});
}

void StudyRunner::follow()
{
    const Study study = m_document.study();
    Question question{study.brief, {}, m_document.catalog(), study.results};
    for (const OwnCandidate& own : study.brief.own)
        question.own.append(m_document.project().designs[own.design]);
    if (question == m_question)
        return;
    m_job.cancel();
    m_question.reset();
    if (!m_isWanted)
        return show(State::Unasked, m_stored);
    m_question = question;
    start();
}

void StudyRunner::start()
{
    using namespace decision;
    const Study study = m_document.study();
    const bool hasGap = gapIn(study.brief, m_document.project()).has_value();
    m_progress = 0;
    show(hasGap ? State::Incomplete : State::Searching, m_stored);
    const auto work = [this, study, hasGap, recent = m_known,
                       project = m_document.project()](const std::stop_token& stop) {
        const std::optional<Answer> stored = answerFromJson(study.results, project.catalog);
        Shared before = stored
                            ? std::make_shared<const Decision>(decisionOf(*stored, project.catalog))
                            : nullptr;
        if (stored && !hasGap && stored->stamp == stampOf(study.brief, project))
            return before;
        LatestJob::post(stop, [this, before] { show(m_state, m_stored = before); });
        if (hasGap)
            return Shared();
        Answer known = recent;
        if (stored) {
            known.plans += stored->plans;
            known.ratings.insert(stored->ratings);
        }
        const auto tell = [this](double share) {
            m_progress = std::max(m_progress, share);
            emit progressed();
        };
        const auto onStep = [&](const Decision& part) {
            LatestJob::post(stop, [this, partly = std::make_shared<const Decision>(part)] {
                remember(partly->answer);
                show(State::Searching, partly);
            });
        };
        return std::make_shared<const Decision>(
            decide(study.brief, project, known, LatestJob::followedBy(stop, tell), onStep));
    };
    m_job.start(work, [this](const Shared& found) {
        if (!found)
            return;
        remember(found->answer);
        m_stored = found;
        if (m_question->results.value("stamp") != found->answer.stamp) {
            m_question->results = answerToJson(found->answer);
            m_document.keepResults(m_question->results);
        }
        show(State::Answered, found);
    });
}

void StudyRunner::stop()
{
    m_job.cancel();
    show(State::Stopped, m_stored ? m_stored : m_decision);
}

void StudyRunner::remember(const decision::Answer& answer)
{
    constexpr qsizetype mostPlans = 200;
    constexpr qsizetype mostRatings = 20'000;
    if (m_known.plans.size() > mostPlans || m_known.ratings.size() > mostRatings)
        m_known = {};
    m_known.ratings.insert(answer.ratings);
    for (const decision::Plan& plan : answer.plans)
        if (std::ranges::count(m_known.plans, plan.stamp, &decision::Plan::stamp) == 0)
            m_known.plans.append(plan);
}

void StudyRunner::show(State state, const Shared& decision)
{
    if (state == m_state && decision == m_decision)
        return;
    m_state = state;
    m_decision = decision;
    emit changed();
}

} // namespace rackwright
