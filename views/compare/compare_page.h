#pragma once

#include "core/compare/lineup.h"
#include "views/optimiser/question_page.h"

class QStackedWidget;

namespace rackwright {

class LineupForm;
class LineupTable;
class PlotRow;

/// Designs side by side: the finding, over their figures, their plots or what differs.
class ComparePage : public QuestionPage {
    Q_OBJECT

public:
    explicit ComparePage(Document& document);

    void showPart(int part);
    /// What is chosen, even while the page is hidden. It may hold no design, or too many.
    LineupQuestion question();
    /// The answer to that, if the page has it.
    std::optional<Lineup> answer();

signals:
    void reportRequested();

private:
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;
    QString subject() const override;
    void present() override;
    void exportTable(Export what);

    LineupForm* m_form;
    LineupQuestion m_question;
    Lineup m_lineup;
    QLabel* m_finding;
    QLabel* m_caveats;
    QLabel* m_unlike;
    QPushButton* m_align;
    QStackedWidget* m_parts;
    LineupTable* m_figures;
    PlotRow* m_plots;
    LineupTable* m_inputs;
    QLabel* m_key;
    QPushButton* m_copy;
    QPushButton* m_csv;
    QPushButton* m_report;
};

} // namespace rackwright
