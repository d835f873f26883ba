#include "views/panels/optimiser/balance_page.h"

#include "core/design/text/names.h"
#include "core/formats/local_text.h"
#include "core/studies/capacity/confirmation.h"
#include "core/studies/text/candidate_text.h"
#include "core/studies/text/records.h"
#include "views/charts/plot_row.h"
#include "views/figures/shortlist_charts.h"
#include "views/pages/tables.h"
#include "views/panels/optimiser/candidate_card.h"
#include "views/theme/colors.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace rackwright {
namespace {

QColor colorOf(const Candidate& candidate, bool isFirst)
{
    return !candidate.standing.meetsTargets() ? colors::warning : isFirst ? colors::good : QColor();
}

} // namespace

BalancePage::BalancePage(Document& document)
    : QuestionPage(document, "balance"), m_plots(new PlotRow("balancePlots", 2)),
      m_table(new SortedTable("balanceTable")), m_card(new CandidateCard(document, "balance"))
{
    addControls();
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QWidget* menu = addTableExport(*m_table, [this](Export what) {
        exportAs(what, sheetOf({}), candidateRecords(m_list, m_catalog));
    });
    QLayout* foot = parts::row({4}, {{m_key, 1}, menu});
    QFrame* list =
        parts::card(parts::column({6}, {m_verdict, {m_plots, 11}, {m_table, 9}, foot}), 9);
    setBody(parts::holding(parts::row(parts::tight(8), {{list, 1}, m_card})));

    connect(m_card, &CandidateCard::message, this, &QuestionPage::message);
    connect(m_card, &CandidateCard::designChosen, this, &QuestionPage::designChosen);
    connect(m_table, &SortedTable::choiceChanged, this,
            [this] { presentCard(m_chosen = m_table->chosenRows().value(0, 0)); });
    connect(m_table, &SortedTable::rowHovered, this, [this](int row) {
        presentCard(row);
        m_plots->mark(row < 0 ? std::nullopt : std::optional<double>(row));
    });
    connect(m_plots, &PlotRow::pointedAt, this,
            [this](std::optional<double> number) { presentCard(qRound(number.value_or(-1))); });
    connect(m_plots, &PlotRow::pointChosen, this,
            [this](double number) { m_table->chooseRow(qRound(number)); });
    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                exportAs(what, sheetOf({plot}), candidateRecords(m_list, m_catalog));
            });
    connect(&document, &Document::changed, this, [this] { presentCard(m_chosen); });
}

void BalancePage::addControls()
{
    const auto objectives = [] {
        QList<parts::Option> options;
        for (const auto& [objective, id] : objectiveIds)
            options.append({objectiveName(objective), id});
        return options;
    };
    m_objective = bar().addChoice("objective", [] { return tr("Objective"); }, objectives, 20);
    QList<QWidget*> boxes;
    const auto offer = [&](bool Freedom::* member, const char* name, QString (*text)()) {
        QCheckBox* box = bar().check(name, text, true);
        m_freedoms.append({box, member});
        boxes.append(box);
    };
    offer(&Freedom::parallelism, "mayChangeParallelism", [] { return tr("Parallelism"); });
    offer(&Freedom::batch, "mayChangeBatch", [] { return tr("Batch"); });
    offer(&Freedom::mtp, "mayChangeMtp", [] { return tr("Speculation"); });
    offer(&Freedom::caps, "mayChangeCaps", [] { return tr("Power caps"); });
    bar().add([] { return tr("Besides the roles, it may change"); }, boxes);
    forwardFocus(*this, *m_objective);
}

bool BalancePage::readQuestion()
{
    std::pair question{Variant{document().design(), document().catalog()},
                       BalanceOptions{static_cast<Objective>(m_objective->currentIndex())}};
    question.first.design.name.clear();
    question.first.design.notes.clear();
    for (const auto& [box, member] : std::as_const(m_freedoms))
        question.second.freedom.*member = box->isChecked();
    return std::exchange(m_question, question) != question;
}

QString BalancePage::refusal() const
{
    return document().design().network.domains.isEmpty()
               ? tr("This design has no racks to balance. Add some, or let the Decision tab choose "
                    "them.")
               : QString();
}

QuestionPage::Search BalancePage::search()
{
    return
        [this, subject = m_question.first, options = m_question.second](const JobControl& control) {
            constexpr double searchShare = 0.7;
            const Shortlist list = confirmed(
                balance(subject.design, subject.catalog, options, control.part(0, searchShare)),
                subject.catalog, control.part(searchShare, 1));
            return [=, this] {
                m_list = list;
                m_catalog = subject.catalog;
                m_chosen = 0;
                m_card->resetChecks();
            };
        };
}

void BalancePage::present()
{
    constexpr qsizetype standingColumn = 1;
    const ShortlistText text = words();
    const QList<Candidate>& all = m_list.candidates;
    m_verdict->setText(text.verdict());
    setStyleProperty(*m_verdict, "tone",
                     !all.isEmpty() && all.first().standing.meetsTargets() ? "" : "warning");

    QList<SortedTable::Column> columns;
    QList<SortedTable::Row> rows(all.size());
    for (const ShortlistText::Column& column : text.columns()) {
        for (qsizetype row = 0; row < all.size(); ++row)
            rows[row].append(
                {column.cells[row].text,
                 column.cells[row].number,
                 {},
                 columns.size() == standingColumn ? colorOf(all[row], row == 0) : QColor()});
        using enum ShortlistText::Kind;
        columns.append({column.title, column.kind == LongText ? 1 : 0, column.kind == Number});
    }
    const qsizetype chosen = m_chosen;
    m_table->setContent(columns, rows);
    m_table->setAccessibleName(tr("Candidates"));
    m_table->chooseRow(static_cast<int>(chosen));
    m_plots->setCharts({frontChart(m_list, text, Metric::Throughput, m_catalog),
                        frontChart(m_list, text, Metric::TokensPerWatt, m_catalog)});
    m_key->setText(text.key());
    presentCard(chosen);
}

/// Without an index, the chosen one.
void BalancePage::presentCard(qsizetype index)
{
    index = index < 0 ? m_chosen : index;
    m_card->present(index < m_list.candidates.size() ? &m_list.candidates.at(index) : nullptr,
                    words(), m_catalog);
}

FigureSheet BalancePage::sheetOf(const QList<FigureSheet::Plot>& plots) const
{
    FigureSheet sheet{tr("Balancing %1").arg(designName(document().design(), m_catalog)),
                      {},
                      plots,
                      {m_verdict->text()}};
    if (!m_list.candidates.isEmpty())
        sheet.caption += words().details(m_list.candidates.first());
    return sheet;
}

} // namespace rackwright
