#include "views/panels/results/result_check.h"

#include "views/document/document.h"

namespace rackwright {

ResultCheck::ResultCheck(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    constexpr int pauseMs = 700;
    m_pause.setInterval(pauseMs);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ResultCheck::findRoles);
    connect(&document, &Document::changed, this, &ResultCheck::forget);
    connect(&document, &Document::outcomeChanged, this, [this] {
        if (const Outcome* outcome = m_document.outcome(); outcome && outcome->evaluation.runs())
            m_pause.start();
        emit changed();
    });
}

void ResultCheck::forget()
{
    m_pause.stop();
    m_job.cancel();
    m_roles.reset();
    m_simulated.reset();
    emit changed();
}

void ResultCheck::findRoles()
{
    m_job.start(
        [of = *m_document.outcome()](const std::stop_token& stop) {
            return rackwright::betterRoles(of.design, of.catalog, stop);
        },
        [this](const std::optional<BetterRoles>& roles) {
            m_roles = roles;
            simulate();
            emit changed();
        });
}

void ResultCheck::simulate()
{
    const Outcome& outcome = *m_document.outcome();
    if (!outcome.evaluation.total->meetsTargets)
        return;
    m_job.start(
        [of = outcome](const std::stop_token& stop) {
            return checkTail(of.design, of.catalog, {}, Redundancy::None, {stop});
        },
        [this](const TailCheck& check) {
            m_simulated = check;
            emit changed();
        });
}

} // namespace rackwright
