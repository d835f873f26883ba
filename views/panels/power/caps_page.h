#pragma once

#include "views/charts/plot_row.h"
#include "views/pages/study_page.h"
#include "views/pages/tables.h"
#include "views/panels/power/study_charts.h"
#include "views/widgets/parts.h"

namespace rackwright {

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
    PlotRow* m_plots = new PlotRow("capPlots", 2);
    QLabel* m_title = parts::label("capTitle", "heading");
    WordView* m_table = new WordView("capTable");
    QLabel* m_note = parts::paragraph("capNote", "muted");
    QLabel* m_effect = parts::paragraph("capEffect");
    QPushButton* m_apply = parts::button("applyCap", "primary");
};

} // namespace rackwright
