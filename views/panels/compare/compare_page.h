#pragma once

#include "core/studies/compare/comparison.h"
#include "views/charts/plot_row.h"
#include "views/figures/comparison_table.h"
#include "views/pages/covering_panel.h"
#include "views/pages/question_page.h"
#include "views/widgets/parts.h"

#include <QStackedWidget>

namespace rackwright {

class ComparisonForm;

/// Designs side by side: the finding, over their figures, their plots or what differs.
class ComparePage : public QuestionPage {
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

    void showPart(int part) { m_parts->setCurrentIndex(part); }
    /// What is chosen, even while the page is hidden. It may hold no design, or too many.
    ComparisonQuestion question();
    /// The answer to that, if the page has it.
    std::optional<Comparison> answer();

signals:
    void reportRequested();

private:
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;
    QString subject() const override;
    void present() override;
    void exportTable(Export what);

    ComparisonForm* m_form;
    ComparisonQuestion m_question;
    Comparison m_comparison;
    QLabel* m_finding = parts::paragraph("compareFinding");
    QLabel* m_caveats = parts::paragraph("compareCaveats", "warning");
    QLabel* m_unlike = parts::paragraph("compareUnlike", "banner");
    QPushButton* m_align = parts::button("compareAlign");
    QStackedWidget* m_parts = new QStackedWidget;
    ComparisonTable* m_figures = new ComparisonTable("compareFigures");
    PlotRow* m_plots = new PlotRow("comparePlots", plotKinds.size());
    ComparisonTable* m_inputs = new ComparisonTable("compareInputs");
    QLabel* m_key = parts::paragraph("compareKey", "muted");
    QPushButton* m_copy = parts::button("compareCopy");
    QPushButton* m_csv = parts::button("compareCsv");
    QPushButton* m_report = parts::button("compareReport", "primary");
};

/// The Compare view.
class ComparePanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

    ComparePage& page() const { return *m_page; }

private:
    void presentHead() override;

    ComparePage* m_page;
};

} // namespace rackwright
