#pragma once

#include "core/studies/optimiser/balance.h"
#include "core/studies/sweep/sweep.h"
#include "core/studies/text/shortlist_text.h"
#include "views/pages/question_page.h"

class QCheckBox;
class QComboBox;

namespace rackwright {

class CandidateCard;
class PlotRow;
class SortedTable;

/// The best roles and settings for the hardware of the current design: the finding, the fronts, a
/// table, and one candidate on its racks.
class BalancePage : public QuestionPage {
    Q_OBJECT

public:
    explicit BalancePage(Document& document);

private:
    void addControls();
    bool readQuestion() override;
    Search search() override;
    QString refusal() const override;
    void present() override;
    void presentCard(qsizetype index);
    ShortlistText words() const { return {m_list, Question::Balance, m_catalog}; }
    FigureSheet sheetOf(const QList<FigureSheet::Plot>& plots) const;

    std::pair<Variant, BalanceOptions> m_question;
    Shortlist m_list;
    Catalog m_catalog; ///< of the answer
    qsizetype m_chosen = 0;

    QComboBox* m_objective = nullptr;
    QList<std::pair<QCheckBox*, bool Freedom::*>> m_freedoms;
    QLabel* m_verdict = parts::paragraph("balanceVerdict");
    PlotRow* m_plots;
    SortedTable* m_table;
    QLabel* m_key = parts::paragraph("", "muted");
    CandidateCard* m_card;
};

} // namespace rackwright
