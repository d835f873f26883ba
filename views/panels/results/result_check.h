#pragma once

#include "core/studies/capacity/tail_check.h"
#include "core/studies/optimiser/roles.h"
#include "views/widgets/latest_job.h"

#include <QTimer>

namespace rackwright {

class Document;

/// Once editing pauses, looks for better roles and simulates the document's result, off the UI
/// thread. Any edit forgets both.
class ResultCheck : public QObject {
    Q_OBJECT

public:
    ResultCheck(Document& document, QObject* parent);

    /// It waits for the pause, or is under way.
    bool isPending() const { return m_pause.isActive() || m_job.isRunning(); }
    const std::optional<BetterRoles>& betterRoles() const { return m_roles; }
    /// Absent unless the steady state says that the targets are met.
    const std::optional<TailCheck>& simulated() const { return m_simulated; }

signals:
    void changed();

private:
    void forget();
    void findRoles();
    void simulate();

    Document& m_document;
    QTimer m_pause;
    LatestJob m_job;
    std::optional<BetterRoles> m_roles;
    std::optional<TailCheck> m_simulated;
};

} // namespace rackwright
