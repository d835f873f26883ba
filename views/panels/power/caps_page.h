#pragma once

#include "views/pages/study_page.h"
#include "views/panels/power/study_charts.h"

class QPushButton;

namespace rackwright {

class PlotRow;
class WordView;

/// Throughput and tokens per watt against the cap of each role.
class CapsPage : public StudyPage {
    Q_OBJECT

public:
    explicit CapsPage(Document& document);

private:
    void study(const Outcome& outcome) override;
    void present() override;
    void choose(CapChoice choice);
    void applyChoice();

    struct Answer {
        QList<CapCurve> curves;
        CapChoice chosen;
    };
    Answer m_answer;
    PlotRow* m_plots;
    QLabel* m_title;
    WordView* m_table;
    QLabel* m_note;
    QLabel* m_effect;
    QPushButton* m_apply;
};

} // namespace rackwright
