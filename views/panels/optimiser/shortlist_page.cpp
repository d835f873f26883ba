#include "views/panels/optimiser/shortlist_page.h"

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
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QLabel>

namespace rackwright {
namespace {

QColor colorOf(const Candidate& candidate, bool isFirst)
{
    return !candidate.standing.meetsTargets() ? colors::warning : isFirst ? colors::good : QColor();
}

} // namespace

ShortlistPage::ShortlistPage(Document& document, const QString& name, Question question)
    : QuestionPage(document, name), m_question(question),
      m_verdict(parts::paragraph(qPrintable(name + "Verdict"))),
      m_plots(new PlotRow(qPrintable(name + "Plots"), 2)),
      m_dayPlot(new PlotRow(qPrintable(name + "Day"), 1)),
      m_table(new SortedTable(qPrintable(name + "Table"))), m_key(parts::paragraph("", "muted")),
      m_card(new CandidateCard(document, name))
{
    m_dayPlot->hide();
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QWidget* menu = addTableExport(*m_table, [this](Export what) {
        exportAs(what, sheetOf({}), candidateRecords(m_list, m_catalog));
    });
    QLayout* plots = parts::row({4}, {{m_dayPlot, 1}, {m_plots, 1}});
    QLayout* foot = parts::row({4}, {{m_key, 1}, menu});
    QFrame* list = parts::card(parts::column({6}, {m_verdict, {plots, 11}, {m_table, 9}, foot}), 9);
    setBody(parts::holding(parts::row(parts::tight(8), {{list, 1}, m_card})));

    connect(m_card, &CandidateCard::message, this, &QuestionPage::message);
    connect(m_card, &CandidateCard::designChosen, this, &QuestionPage::designChosen);
    connect(m_table, &SortedTable::choiceChanged, this,
            [this] { choose(m_order.value(m_table->chosenRows().value(0, 0))); });
    connect(m_table, &SortedTable::clicked, this, [this] { unfold(m_chosen); });
    connect(m_table, &SortedTable::rowHovered, this, [this](int row) {
        const qsizetype index = m_order.value(row, -1);
        presentCard(index);
        m_plots->mark(index < 0 ? std::nullopt : std::optional<double>(index));
    });
    connect(m_plots, &PlotRow::pointedAt, this,
            [this](std::optional<double> number) { presentCard(qRound(number.value_or(-1))); });
    connect(m_plots, &PlotRow::pointChosen, this, [this](double number) {
        unfold(qRound(number));
        m_table->chooseRow(static_cast<int>(m_order.indexOf(qRound(number))));
    });
    connect(m_plots, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                exportAs(what, sheetOf({plot}), candidateRecords(m_list, m_catalog));
            });
    connect(m_dayPlot, &PlotRow::exportRequested, this,
            [this](Export what, const FigureSheet::Plot& plot) {
                FigureSheet sheet = sheetOf({plot});
                sheet.caption = {words().title(m_list.candidates.at(m_chosen)),
                                 dayVerdict(m_days.at(m_chosen))};
                exportAs(what, sheet, dayRecords(m_days.at(m_chosen), *m_day));
            });
    connect(&document, &Document::changed, this, [this] { presentCard(m_chosen); });
}

bool ShortlistPage::readSubject(Design design)
{
    design.name.clear();
    design.notes.clear();
    const Variant subject{std::move(design), document().catalog()};
    return std::exchange(m_subject, subject) != subject;
}

QuestionPage::Search ShortlistPage::searchBy(const Work& work, const std::optional<Demand>& day)
{
    return [this, work, day, subject = *m_subject](const JobControl& control) {
        constexpr double searchShare = 0.7;
        const Shortlist list = confirmed(work(subject, control.part(0, searchShare)),
                                         subject.catalog, control.part(searchShare, 1));
        QList<DayPlan> days;
        for (const Candidate& candidate : list.candidates)
            if (day && !control.isStopped())
                days.append(planDay(candidate.design, subject.catalog, *day));
        return [=, this] {
            m_list = list;
            m_catalog = subject.catalog;
            m_day = day;
            m_days = days;
            m_chosen = 0;
            m_card->resetChecks(list.redundancy);
        };
    };
}

void ShortlistPage::present()
{
    const ShortlistText text = words();
    const QList<Candidate>& all = m_list.candidates;
    m_verdict->setText(text.verdict());
    setStyleProperty(*m_verdict, "tone",
                     !all.isEmpty() && all.first().standing.meetsTargets() ? "" : "warning");

    constexpr qsizetype standingColumn = 1;
    constexpr qsizetype titleColumn = 2;
    QList<SortedTable::Column> columns;
    QList<SortedTable::Row> rows(all.size());
    m_order = m_list.grouped();
    for (const ShortlistText::Column& column : text.columns()) {
        for (qsizetype row = 0; const qsizetype index : std::as_const(m_order)) {
            const auto variants =
                static_cast<int>(std::ranges::count(all, index, &Candidate::variantOf));
            const QString& words = column.cells[index].text;
            rows[row++].append(
                {columns.size() == titleColumn && variants > 0
                     ? tr("%1 (+%n variant(s))", nullptr, variants).arg(words)
                     : words,
                 column.cells[index].number,
                 {},
                 columns.size() == standingColumn ? colorOf(all[index], index == 0) : QColor()});
        }
        using enum ShortlistText::Kind;
        columns.append({column.title, column.kind == LongText ? 1 : 0, column.kind == Number});
    }
    const qsizetype chosen = m_chosen;
    m_table->setContent(columns, rows);
    m_table->setAccessibleName(tr("Candidates"));
    m_table->chooseRow(static_cast<int>(m_order.indexOf(chosen)));
    choose(chosen);
    unfold(chosen > 0 ? chosen : -1);
}

void ShortlistPage::presentPlots()
{
    const bool hasDay = m_chosen < m_days.size() && !m_days.at(m_chosen).hours.isEmpty();
    QList<Chart> charts;
    // Every candidate for one demand has about the same throughput.
    if (m_question != Question::Size)
        charts.append(frontChart(m_list, words(), Metric::Throughput, m_catalog));
    charts.append(frontChart(m_list, words(), Metric::TokensPerWatt, m_catalog));
    m_plots->setCharts(charts);
    m_dayPlot->setVisible(hasDay);
    if (hasDay)
        m_dayPlot->setCharts({dayChart(m_days.at(m_chosen), *m_day)});
    m_key->setText(hasDay ? paragraphOf({dayVerdict(m_days.at(m_chosen)), words().key()})
                          : words().key());
}

/// Without an index, the chosen one.
void ShortlistPage::presentCard(qsizetype index)
{
    index = index < 0 ? m_chosen : index;
    m_card->present(index < m_list.candidates.size() ? &m_list.candidates.at(index) : nullptr,
                    words(), m_catalog);
}

void ShortlistPage::unfold(qsizetype index)
{
    const qsizetype best = m_list.candidates.value(index).variantOf.value_or(index);
    for (int row = 0; const qsizetype each : std::as_const(m_order))
        m_table->setRowShown(row++, m_list.candidates.at(each).variantOf.value_or(best) == best);
}

void ShortlistPage::choose(qsizetype index)
{
    m_chosen = index;
    unfold(index);
    presentPlots();
    presentCard(index);
}

FigureSheet ShortlistPage::sheetOf(const QList<FigureSheet::Plot>& plots) const
{
    FigureSheet sheet{m_question == Question::Balance
                          ? tr("Balancing %1").arg(designName(document().design(), m_catalog))
                      : m_question == Question::Fill ? tr("Filling a site")
                                                     : tr("Sizing for demand"),
                      {},
                      plots,
                      {m_verdict->text()}};
    if (!m_list.candidates.isEmpty())
        sheet.caption += words().details(m_list.candidates.first());
    return sheet;
}

} // namespace rackwright
