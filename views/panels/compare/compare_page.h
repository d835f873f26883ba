#pragma once

#include "core/studies/compare/comparison.h"
#include "views/charts/plot_row.h"
#include "views/figures/comparison_table.h"

#include "views/pages/question_page.h"
#include "views/widgets/parts.h"

#include <QStackedWidget>
#include <QTabBar>

namespace rackwright {

class ComparisonForm;

/// Designs side by side: the finding, over their figures, their plots or what differs.
class ComparePage : public QuestionPage {
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

    /// If the page has it.
    std::optional<Comparison> answerTo(const ComparisonQuestion& question) const;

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
    QTabBar* m_tabs = parts::named("compareTabs", new QTabBar);
    QStackedWidget* m_parts = new QStackedWidget;
    ComparisonTable* m_figures = new ComparisonTable("compareFigures");
    PlotRow* m_plots = new PlotRow("comparePlots", plotKinds.size());
    ComparisonTable* m_inputs = new ComparisonTable("compareInputs");
    QLabel* m_key = parts::paragraph("compareKey", "muted");
    QPushButton* m_copy = parts::button("compareCopy");
    QPushButton* m_csv = parts::button("compareCsv");
    QPushButton* m_report = parts::button("compareReport", "primary");
};

} // namespace rackwright
