#pragma once

#include "core/studies/compare/comparison.h"
#include "views/pages/covering_panel.h"
#include "views/pages/question_page.h"

class QStackedWidget;

namespace rackwright {

class ComparisonForm;
class ComparisonTable;
class PlotRow;

/// Designs side by side: the finding, over their figures, their plots or what differs.
class ComparePage : public QuestionPage {
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

    void showPart(int part);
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
    QLabel* m_finding;
    QLabel* m_caveats;
    QLabel* m_unlike;
    QPushButton* m_align;
    QStackedWidget* m_parts;
    ComparisonTable* m_figures;
    PlotRow* m_plots;
    ComparisonTable* m_inputs;
    QLabel* m_key;
    QPushButton* m_copy;
    QPushButton* m_csv;
    QPushButton* m_report;
};

class ComparePage;

/// The Compare view.
class ComparePanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit ComparePanel(Document& document);

    ComparePage& page() const { return *m_page; }
    void focusPage() override;

private:
    void presentHead() override;

    ComparePage* m_page;
};

} // namespace rackwright
