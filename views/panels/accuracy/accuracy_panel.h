#pragma once

#include "core/calibration/runs/run.h"
#include "core/design/design.h"
#include "views/pages/covering_panel.h"
#include "views/widgets/latest_job.h"

namespace rackwright {

class OwnRuns;
class OwnRunsPage;

/// The Accuracy view: how far predictions are from measurements, published and the user's own.
class AccuracyPanel : public CoveringPanel {
    Q_OBJECT

public:
    AccuracyPanel(Document& document, OwnRuns& ownRuns);

    /// Goes to the user's runs, and imports these.
    void importFiles(const QStringList& paths);

signals:
    void designChosen(const rackwright::Design& design);

private:
    void presentHead() override;
    void openRun(const Run& run);

    const OwnRuns& m_ownRuns;
    OwnRunsPage* m_own;
    LatestJob m_opening;
};

} // namespace rackwright
