#pragma once

#include "views/charts/plot_row.h"
#include "views/figures/sweep_charts.h"
#include "views/pages/question_page.h"
#include "views/panels/optimiser/sweep_form.h"
#include "views/widgets/drawing.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

namespace rackwright {

/// Several designs along one input, as lines, or over two, as a map of which wins.
class SweepPage : public QuestionPage {
    Q_OBJECT

public:
    explicit SweepPage(Document& document);

    /// The latest sweep of each input, of the last few.
    const QList<SweptOutcome>& recent() const { return m_recent; }

private:
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;
    void present() override;
    void remember();
    void presentTable(const QList<SweepInput>& inputs, const QStringList& names);
    /// That of the table's chosen row, if it could be a design of the project; else null.
    const SweepCell* chosenCell() const;
    void save(Export what, const QList<FigureSheet::Plot>& plots);

    SweepForm* m_form;
    SweepOrder m_order;
    SweepOrder m_answered;
    QList<SweepPoint> m_points;
    QList<SweptOutcome> m_recent;

    QLabel* m_findings = parts::paragraph("sweepFindings", "small");
    QLabel* m_caveats = parts::paragraph("sweepCaveats", "warning");
    PlotRow* m_plots = new PlotRow("sweepPlots", 3);
    Drawing* m_map = new Drawing("sweepMap");
    QWidget* m_mapMenu = nullptr;
    SortedTable* m_table = new SortedTable("sweepTable");
    QPushButton* m_add = parts::button("sweepAdd", "link");
};

} // namespace rackwright
