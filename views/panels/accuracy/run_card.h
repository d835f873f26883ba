#pragma once

#include "core/calibration/run_comparison.h"

#include <QFrame>

class QGridLayout;
class QLabel;
class QPushButton;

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
    QWidget* m_body;
    QLabel* m_hint;
    QLabel* m_title;
    QLabel* m_facts;
    QGridLayout* m_figures;
    QLabel* m_note;
    QPushButton* m_open;
};

} // namespace rackwright
