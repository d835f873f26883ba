#pragma once

#include "core/studies/power/policy_study.h"
#include "views/pages/study_page.h"

class QPushButton;

namespace rackwright {

class NumberBox;
class PlotRow;
class WordView;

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
    QLabel* m_title;
    QLabel* m_verdict;
    WordView* m_table;
    QLabel* m_loadNote;
    QPushButton* m_takeStatic;
    QPushButton* m_takeDynamic;
    QLabel* m_fitTitle;
    QLabel* m_fitVerdict;
    QWidget* m_fit;
    PlotRow* m_plots;
    WordView* m_fitTable;
    QLabel* m_assumptions;
    QWidget* m_offer;
    QLabel* m_budgetLabel;
    NumberBox* m_budget;
    QPushButton* m_setBudget;
    QLabel* m_refusal;
};

} // namespace rackwright
