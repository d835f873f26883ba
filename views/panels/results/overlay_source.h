#pragma once

#include "views/summaries/overlay.h"
#include "views/summaries/service_metrics.h"
#include "views/widgets/latest_job.h"

namespace rackwright {

/// Keeps the runs that can be overlaid. The published ones are read when they are first wanted, off
/// the UI thread.
class OverlaySource : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setShown(bool shown);
    void setUserRuns(QList<Run> runs);
    /// `subject` must run.
    Overlay overlayFor(const Subject& subject) const;

signals:
    void changed();

private:
    struct Published {
        QList<Run> runs;
        QHash<QString, QString> credits;
    };

    bool m_shown = false;
    LatestJob m_reading;
    std::optional<Published> m_published;
    QList<Run> m_userRuns;
};

} // namespace rackwright
