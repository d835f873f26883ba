#pragma once

#include "core/calibration/run_comparison.h"
#include "views/widgets/parts.h"

#include <QFrame>
#include <QGridLayout>

namespace rackwright {

/// One run: what it was, and each figure as measured and as predicted.
class RunCard : public QFrame {
    Q_OBJECT

public:
    RunCard();

    /// With no run, it says how to choose one.
    void setRun(const PredictedRun* run, const Catalog& catalog);

signals:
    void openRequested();

private:
    QWidget* m_body = new QWidget;
    QLabel* m_hint = parts::paragraph("runHint", "muted");
    QLabel* m_title = parts::paragraph("runTitle", "heading");
    QLabel* m_facts = parts::paragraph("runFacts", "muted");
    QGridLayout* m_figures = new QGridLayout;
    QLabel* m_note = parts::paragraph("runNote", "muted");
    QPushButton* m_open = parts::button("openRun", "primary");
};

} // namespace rackwright
