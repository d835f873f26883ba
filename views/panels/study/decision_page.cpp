#include "views/panels/study/decision_page.h"

#include "core/base/mapped.h"
#include "views/theme/colors.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/form/row.h"
#include "views/widgets/layouts.h"
#include "views/widgets/sorted_table.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace rackwright {
namespace {

QWidget* scrollingText(QLabel* text)
{
    auto* panel = new QFrame;
    panel->setProperty("kind", "panel");
    panel->setLayout(parts::column(parts::tight(0), {text, parts::Stretch{1}}));
    QScrollArea* scroll = parts::scrolling(panel);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return scroll;
}

} // namespace

DecisionPage::DecisionPage() : m_table(new SortedTable("studyTable"))
{
    setProperty("kind", "card");
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QLayout* chosen =
        parts::column(parts::tight(4), {m_title,
                                        {scrollingText(m_details), 1},
                                        parts::row(parts::tight(0), {m_take, parts::Stretch{1}})});
    QLayout* risks = parts::column(parts::tight(4),
                                   {m_risksTitle,
                                    {scrollingText(m_risks), 1},
                                    parts::row(parts::tight(0), {parts::Stretch{1}, m_report})});
    setLayout(
        parts::column({8, QMargins(12, 10, 12, 10)},
                      {m_verdict,
                       m_reasons,
                       {m_table, 9},
                       {parts::row(parts::tight(parts::margin), {{chosen, 4}, {risks, 5}}), 11}}));
    forwardFocus(*this, *m_table);

    connect(m_table, &SortedTable::choiceChanged, this, [this] {
        m_row = m_table->chosenRows().value(0, 0);
        presentChosen();
    });
    connect(m_table, &SortedTable::clicked, this, [this] { m_chosenName = m_title->text(); });
    connect(m_table, &SortedTable::rowActivated, this, &DecisionPage::takeChosen);
    connect(m_take, &QPushButton::clicked, this, &DecisionPage::takeChosen);
    connect(m_report, &QPushButton::clicked, this, &DecisionPage::reportRequested);
}

void DecisionPage::present(const std::shared_ptr<const decision::Decision>& decision)
{
    m_decision = decision;
    const decision::DecisionText words(*decision);
    const bool isComplete = !decision->answer.stamp.isEmpty();
    const bool isMet = decision->ranked() > 0;
    m_verdict->setText(isComplete ? words.verdict() : tr("Searching…"));
    setStyleProperty(*m_verdict, "tone", isComplete && !isMet ? "warning" : "");
    m_reasons->setText(!isComplete ? words.question()
                       : isMet     ? paragraphOf(words.reasons() + words.runnerUp())
                                   : words.reasons().join('\n'));
    const QStringList risks = isComplete ? words.risks() : QStringList();
    showText(m_risksTitle, risks.isEmpty() ? QString() : tr("What could go wrong"));
    m_risks->setText(mapped(risks, [](const QString& risk) { return "• " + risk; }).join('\n'));
    m_report->setText(tr("Decision Paper…"));
    presentTable(words);
}

void DecisionPage::presentTable(const decision::DecisionText& words)
{
    const Sheet sheet = words.ranking();
    const QList<decision::Contender>& planned = m_decision->contenders;
    QList<SortedTable::Column> columns;
    for (const Sheet::Column& column : sheet.columns)
        columns.append({column.title, column.isNumeric ? 0 : 1, column.isNumeric});
    QList<SortedTable::Row> rows;
    int chosen = 0;
    for (const QList<Sheet::Cell>& cells : sheet.rows) {
        const qsizetype index = rows.size();
        const QColor color = index >= planned.size()                             ? colors::mutedText
                             : !planned[index].merit                             ? colors::warning
                             : index == 0 && !m_decision->answer.stamp.isEmpty() ? colors::good
                                                                                 : QColor();
        chosen = cells.first().text == m_chosenName ? static_cast<int>(index) : chosen;
        rows.append(mapped(cells, [&](const Sheet::Cell& cell) {
            return SortedTable::Cell{cell.text, cell.number, {}, color};
        }));
    }
    m_table->setContent(columns, rows);
    m_table->setAccessibleName(sheet.title);
    m_row = chosen;
    m_table->chooseRow(rows.isEmpty() ? -1 : chosen);
    presentChosen();
}

qsizetype DecisionPage::chosenContender() const
{
    return m_decision && m_row < m_decision->ranked() ? m_row : 0;
}

void DecisionPage::presentChosen()
{
    const decision::DecisionText words(*m_decision);
    const QList<decision::Contender>& planned = m_decision->contenders;
    const decision::Outline outline = m_decision->outlinesLeft().value(m_row - planned.size());
    QStringList lines;
    if (m_row < planned.size()) {
        const decision::Contender& it = planned[m_row];
        m_title->setText(words.name(it));
        if (it.isSized())
            lines << decision::orderText(it.design(), words.catalog());
        for (const auto& [name, text] : words.services(it))
            lines << Tr::tr("%1: %2").arg(name, text);
        for (const decision::Shortfall& shortfall : it.plan.shortfalls)
            lines << words.remedy(it, shortfall);
        m_take->setText(tr("Add as a Design"));
        m_take->setToolTip(tr("Add its racks to the project, to look at them or edit them"));
        m_take->setEnabled(it.evaluation.runs() && it.isSized());
    } else {
        m_title->setText(words.catalog().systems.value(outline.systemId).name.text());
        lines << decision::DecisionText::outlinesNote();
        m_take->setText(tr("Add as a Candidate"));
        m_take->setToolTip(tr("Search it in full, and simulate it"));
        m_take->setEnabled(!outline.systemId.isEmpty());
    }
    m_details->setText(lines.join('\n'));
}

void DecisionPage::takeChosen()
{
    if (!m_take->isEnabled())
        return;
    m_chosenName = m_title->text();
    if (const QList<decision::Contender>& planned = m_decision->contenders; m_row < planned.size())
        emit designChosen(decision::DecisionText(*m_decision).designOf(planned[m_row]));
    else
        emit systemChosen(m_decision->outlinesLeft().at(m_row - planned.size()).systemId);
}

} // namespace rackwright
