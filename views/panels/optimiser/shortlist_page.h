#pragma once

#include "core/studies/capacity/day_plan.h"
#include "core/studies/sweep/sweep.h"
#include "core/studies/text/shortlist_text.h"
#include "views/pages/question_page.h"

namespace rackwright {

class CandidateCard;
class PlotRow;
class SortedTable;

/// A question whose answer is designs: the finding, their fronts, their table, and one on its
/// racks.
class ShortlistPage : public QuestionPage {
    Q_OBJECT

protected:
    using Work = std::function<Shortlist(const Variant&, const JobControl&)>;

    ShortlistPage(Document& document, const QString& name, Question question);

    /// Takes what the search starts from. True if that has changed.
    bool readSubject(Design design);
    /// `work` on that. With `day`, the chosen candidate's workers are planned by the hour.
    Search searchBy(const Work& work, const std::optional<Demand>& day = {});

private:
    void present() override;
    void presentPlots();
    void presentCard(qsizetype index);
    void choose(qsizetype index);
    /// Shows the variants of that candidate's systems, and folds all others away.
    void unfold(qsizetype index);
    ShortlistText words() const { return {m_list, m_question, m_catalog}; }
    FigureSheet sheetOf(const QList<FigureSheet::Plot>& plots) const;

    Question m_question;
    std::optional<Variant> m_subject;
    Shortlist m_list;
    Catalog m_catalog; ///< of the answer
    std::optional<Demand> m_day;
    QList<DayPlan> m_days;    ///< for each candidate, if there is a day
    QList<qsizetype> m_order; ///< the candidate of each row
    qsizetype m_chosen = 0;

    QLabel* m_verdict;
    PlotRow* m_plots;
    PlotRow* m_dayPlot;
    SortedTable* m_table;
    QLabel* m_key;
    CandidateCard* m_card;
};

} // namespace rackwright
