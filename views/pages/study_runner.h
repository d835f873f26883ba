#pragma once

#include "core/studies/decision/search.h"
#include "views/widgets/latest_job.h"

#include <QObject>

namespace rackwright {

class Document;

/// Answers the document's study off the UI thread while something shows it, and keeps the answer in
/// the project.
class StudyRunner : public QObject {
    Q_OBJECT

public:
    enum class State {
        Unasked,
        Incomplete, ///< the brief has a gap
        Searching,
        Stopped,
        Answered
    };

    StudyRunner(Document& document, QObject* parent);

    /// It searches only while it is wanted.
    void setWanted(bool wanted);
    void start();
    void stop();

    State state() const { return m_state; }
    double progress() const { return m_progress; }
    /// Unless the state is Answered, it is a part of the answer or an earlier one. May be null.
    const std::shared_ptr<const decision::Decision>& decision() const { return m_decision; }
    bool isOutOfDate() const
    {
        return m_decision && m_state != State::Answered && !m_decision->answer.stamp.isEmpty();
    }

signals:
    void changed();
    void progressed();

private:
    using Shared = std::shared_ptr<const decision::Decision>;
    /// All that an answer depends on.
    struct Question {
        StudyBrief brief;
        QList<Design> own;
        Catalog catalog;
        QJsonObject results;

        bool operator==(const Question&) const = default;
    };

    void follow();
    void forget();
    void show(State state, const Shared& decision);
    void remember(const decision::Answer& answer);

    Document& m_document;
    std::optional<Question> m_question;
    decision::Answer m_known; ///< the ratings and plans of recent searches, finished or not
    Shared m_decision;
    Shared m_stored; ///< of the answer that the project holds
    State m_state = State::Unasked;
    double m_progress = 0;
    bool m_isWanted = false;
    LatestJob m_job;
};

} // namespace rackwright
