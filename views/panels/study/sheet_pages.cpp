#include "views/panels/study/sheet_pages.h"

#include "core/studies/capacity/day_plan.h"
#include "core/studies/optimiser/roles.h"
#include "core/studies/text/candidate_text.h"
#include "views/charts/plot_row.h"
#include "views/figures/shortlist_charts.h"
#include "views/figures/tornado.h"

#include "core/base/mapped.h"
#include "views/widgets/drawing.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"
#include "views/widgets/sorted_table.h"

#include <QLabel>
#include <QScrollArea>

namespace rackwright {

SheetsPage::SheetsPage(const QString& name)
    : m_name(name), m_column(parts::column({6, QMargins(12, 10, 12, 10)})),
      m_tables(parts::column(parts::tight(6)))
{
    setProperty("kind", "card");
    m_column->addLayout(m_tables);
    m_column->addStretch(1);
    auto* panel = new QFrame;
    panel->setProperty("kind", "panel");
    panel->setLayout(m_column);
    QScrollArea* scroll = parts::scrolling(panel);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setLayout(parts::column({0, QMargins(2, 2, 2, 2)}, {scroll}));
}

void SheetsPage::addPart(QWidget* part, bool isFirst)
{
    m_column->insertWidget(isFirst ? m_column->indexOf(m_tables) : m_column->count() - 1, part);
}

void SheetsPage::presentSheets(const QList<std::pair<Sheet, QString>>& sheets)
{
    while (m_places.size() < sheets.size()) {
        const Place& place = m_places.emplace_back(
            Place{parts::label("", "heading"),
                  new SortedTable(qPrintable(m_name + QString::number(m_places.size() + 1))),
                  parts::paragraph("", "muted")});
        place.title->setContentsMargins(0, m_places.size() > 1 ? 8 : 0, 0, 0);
        for (QWidget* part : QList<QWidget*>{place.title, place.table, place.note})
            m_tables->addWidget(part);
    }
    for (qsizetype index = 0; const auto& [sheet, note] : sheets) {
        const Place& place = m_places[index++];
        const bool isShown = !sheet.rows.isEmpty();
        showText(place.title, isShown ? sheet.title : QString());
        showText(place.note, isShown ? note : QString());
        place.table->setVisible(isShown);
        place.table->setAccessibleName(sheet.title);
        const auto cellsOf = [](const QList<Sheet::Cell>& row) {
            return mapped(row, [](const Sheet::Cell& cell) {
                return SortedTable::Cell{cell.text, cell.number};
            });
        };
        place.table->setContent(mapped(sheet.columns,
                                       [](const Sheet::Column& column) {
                                           return SortedTable::Column{column.title,
                                                                      column.isNumeric ? 0 : 1,
                                                                      column.isNumeric};
                                       }),
                                mapped(sheet.rows, cellsOf));
        place.table->fitHeight();
    }
}

MoneyPage::MoneyPage() : SheetsPage("studyMoney"), m_day(new PlotRow("studyDay", 1))
{
    m_day->setFixedHeight(260);
    addPart(m_day, false);
    addPart(m_dayNote, false);
}

void MoneyPage::present(const decision::DecisionText& words, qsizetype contender)
{
    const decision::Decision& decided = words.decision();
    const bool isRanked = contender < decided.ranked();
    presentSheets(
        {{isRanked ? words.years(decided.contenders[contender]) : Sheet(), words.moneyNote()},
         {words.tokenCosts(), decision::DecisionText::tokenCostsNote()},
         {words.returns(), {}},
         {words.serviceFigures(), {}}});
    m_planning.cancel();
    m_day->hide();
    showText(m_dayNote, isRanked ? QString() : tr("No candidate meets the brief yet."));
    const QList<StudyService>& needs = decided.brief().needs;
    const auto need = std::ranges::find_if(needs, [](const StudyService& each) {
        return !each.day.isEmpty() && !each.takesTheRest();
    });
    if (!isRanked || need == needs.end())
        return;
    const Design alone = serviceAlone(decided.contenders[contender].design(), need - needs.begin());
    const Load load = alone.services.first().load;
    Demand demand{load.kind, decision::demandOf(load), ByHour()};
    std::ranges::copy(need->day, demand.shares->begin());
    m_planning.start(
        [alone, demand, catalog = decided.catalog](const std::stop_token&) {
            return planDay(alone, catalog, demand);
        },
        [this, demand,
         name = decision::serviceNames(decided.brief(), decided.catalog).at(need - needs.begin())](
            const DayPlan& plan) {
            if (plan.hours.isEmpty())
                return;
            m_day->setCharts({dayChart(plan, demand)});
            m_day->show();
            showText(m_dayNote, Tr::tr("%1: %2").arg(name, dayVerdict(plan)));
        });
}

SwayPage::SwayPage() : SheetsPage("studySway"), m_tornado(new Drawing("studyTornado"))
{
    for (QWidget* part : QList<QWidget*>{m_lead, m_tornado, m_note})
        addPart(part, true);
}

void SwayPage::present(const decision::DecisionText& words)
{
    const decision::Decision& decided = words.decision();
    const Tornado tornado = tornadoOf(words);
    const QString lead =
        decided.answer.stamp.isEmpty()
            ? tr("The assumptions are weighed once the candidates are known.")
        : decided.ranked() < 2
            ? tr("There is no runner-up to weigh the assumptions against.")
            : tr("How far each assumption moves the lead of %1 over %2.")
                  .arg(words.name(decided.contenders[0]), words.name(decided.contenders[1]));
    m_lead->setText((QStringList(lead) + words.additions()).join('\n'));
    QStringList lines;
    for (const QStringList& row : words.sways().words())
        lines.append(row.join(' '));
    m_tornado->present([tornado](QPainter& painter,
                                 const QRect& rect) { paintTornado(painter, rect, tornado, 13); },
                       lines.join('\n'));
    m_tornado->setFixedHeight(qCeil(1.1 * tornado.height()));
    m_tornado->setVisible(!tornado.bars.isEmpty());
    showText(m_note, tornado.bars.isEmpty()
                         ? tornado.unmoved
                         : paragraphOf({decision::DecisionText::swaysNote(), tornado.unmoved}));
    presentSheets({{words.alternatives(), {}}});
}

} // namespace rackwright
