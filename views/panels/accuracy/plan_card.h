#pragma once

#include "core/calibration/plan_check.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QFrame>

namespace rackwright {

class Document;
class PlotView;

/// What a design's benchmark measured, over what its launch files predicted. It hides itself while
/// it has no such runs.
class PlanCard : public QFrame {
    Q_OBJECT

public:
    explicit PlanCard(Document& document);

    /// Shows the last plan that any of them tested.
    void setRuns(const QList<Run>& runs);
    bool isBusy() const { return m_job.isRunning(); }

signals:
    void designRequested(int index);
    void fitRequested(const QList<rackwright::Run>& runs);

private:
    void present();
    /// In the project; -1 if none has that name.
    int designIndex() const;

    Document& m_document;
    std::optional<PlanCheck> m_check;
    LatestJob m_job;
    QLabel* m_title = parts::label("planTitle", "heading");
    QLabel* m_verdict = parts::paragraph("planVerdict");
    QPushButton* m_open = parts::button("planDesign", "link");
    QPushButton* m_fit = parts::button("planFit");
    QList<PlotView*> m_plots; ///< as in rangeColumns
    QList<QLabel*> m_plotTitles;
};

} // namespace rackwright
