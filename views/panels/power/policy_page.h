#pragma once

#include "core/studies/power/policy_study.h"
#include "views/charts/plot_row.h"
#include "views/pages/study_page.h"
#include "views/pages/tables.h"
#include "views/widgets/parts.h"

namespace rackwright {

class NumberBox;

/// The design under both power policies, and how many trays its budget would hold.
class PolicyPage : public StudyPage {
    Q_OBJECT

public:
    explicit PolicyPage(Document& document);

private:
    QWidget* comparisonCard();
    QWidget* fitCard();
    void study(const Outcome& outcome) override;
    void present() override;
    void presentFit();
    void setBudget();

    PolicyStudy m_study;
    QLabel* m_title = parts::label("policyTitle", "heading");
    QLabel* m_verdict = parts::paragraph("policyVerdict");
    WordView* m_table = new WordView("policyTable");
    QLabel* m_loadNote = parts::paragraph("policyLoad", "muted");
    QPushButton* m_takeStatic = parts::button("takeStatic");
    QPushButton* m_takeDynamic = parts::button("takeDynamic");
    QLabel* m_fitTitle = parts::label("fitTitle", "heading");
    QLabel* m_fitVerdict = parts::paragraph("fitVerdict");
    QWidget* m_fit = new QWidget;
    PlotRow* m_plots = new PlotRow("fitPlots", 3);
    WordView* m_fitTable = new WordView("fitTable");
    QLabel* m_assumptions = parts::paragraph("fitAssumptions", "muted");
    QWidget* m_offer = new QWidget;
    QLabel* m_budgetLabel = parts::label("");
    NumberBox* m_budget;
    QPushButton* m_setBudget = parts::button("setFirstBudget", "primary");
    QLabel* m_refusal = parts::paragraph("firstBudgetRefusal", "error");
};

} // namespace rackwright
