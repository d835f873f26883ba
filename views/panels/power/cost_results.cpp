#include "views/panels/power/cost_results.h"

#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/metrics/text/cost_text.h"
#include "views/document/document.h"
#include "views/pages/page.h"
#include "views/panels/power/cost_inputs.h"
#include "views/theme/colors.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"
#include "views/widgets/split_bar.h"

#include <QLabel>
#include <QStyledItemDelegate>

namespace rackwright {
namespace {

constexpr int gap = 10;

QColor colorOf(CostUse use)
{
    switch (use) {
    case CostUse::Prefill: return colors::prefill;
    case CostUse::Decode: return colors::decode;
    case CostUse::Both: return colors::both;
    case CostUse::Storage: return colors::cache;
    case CostUse::Equipment: return colors::current.domain;
    case CostUse::Unused: return colors::spare;
    case CostUse::ItElectricity: return colors::text;
    case CostUse::CoolingElectricity: return {0x56, 0xb4, 0xe9}; // Okabe-Ito's sky blue
    }
    Q_UNREACHABLE();
}

class BoldLastRow : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->font.setBold(index.row() == index.model()->rowCount() - 1);
    }
};

/// The first `words` columns hold words, and the rest figures.
void fill(SortedTable& table, const CostText::Table& text, int words)
{
    QList<SortedTable::Column> columns;
    for (const QString& title : text.first()) {
        const bool numeric = columns.size() >= words;
        columns.append({title, numeric ? 2 : 3, numeric});
    }
    const QString unknown = moneyText(std::nullopt, Currency::Usd);
    QList<SortedTable::Row> rows;
    for (const QStringList& line : text.mid(1)) {
        rows.emplace_back();
        for (const QString& cell : line)
            rows.last().append(
                {.text = cell, .color = cell == unknown ? colors::warning : QColor()});
    }
    table.setContent(columns, rows);
    table.fitHeight();
    table.setVisible(!rows.isEmpty());
}

} // namespace

CostResults::CostResults(Document& document)
    : m_document(&document), m_basis(parts::named("cost.basis.note", plainLabel(nullptr, "muted"))),
      m_confidence(new Badge(m_figures)), m_warnings(new Note("cost.warnings", m_figures)),
      m_split(parts::named("cost.split", new CostSplitBar(m_figures))), m_bill("cost.bill"),
      m_services("cost.services"), m_bandwidth("cost.bandwidth")
{
    setObjectName("cost.results");
    for (SortedTable* endsWithTotal : {m_bill.table, m_services.table})
        endsWithTotal->setItemDelegate(new BoldLastRow(endsWithTotal));
    m_bill.column->insertWidget(1, m_split);
    m_figures->setLayout(parts::column(
        parts::tight(gap), {makeHeadlines(), parts::card(m_bill.column),
                            parts::card(m_services.column), parts::card(m_bandwidth.column)}));

    const QMargins around(parts::gap, parts::gap, parts::margin, parts::gap);
    setWidget(
        parts::holding(parts::column({0, around}, {m_obstacle, m_figures, parts::Stretch{1}})));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&document, &Document::outcomeChanged, this, &CostResults::refresh);
    connect(&document, &Document::designSwitched, this, &CostResults::refresh);
    for (const QEvent::Type type : {QEvent::Show, QEvent::LanguageChange})
        onEvent(this, type, [this] { refresh(); });
}

QWidget* CostResults::makeHeadlines()
{
    QBoxLayout* tiles = parts::row({parts::gap});
    for (const auto& [name, share] : {std::pair{"cost.perToken", 10},
                                      {"cost.perHour", 9},
                                      {"cost.itEnergy", 11},
                                      {"cost.facilityEnergy", 12}}) {
        const Tile tile{plainLabel(nullptr, "muted"), parts::label(name, "title"),
                        plainLabel(nullptr, "muted")};
        tiles->addLayout(
            parts::column({1}, {parts::Stretch{1}, tile.caption, tile.value, tile.detail}), share);
        m_tiles.append(tile);
    }
    auto* rule = new QFrame;
    rule->setProperty("kind", "rule");
    QLayout* footer = parts::row({parts::gap}, {{m_basis, 1}, {m_confidence, 0, Qt::AlignTop}});
    return parts::card(parts::column({7}, {tiles, rule, footer, m_warnings}));
}

CostResults::Card::Card(const char* name)
    : title(parts::label("", "heading")), table(new SortedTable(name)),
      note(parts::named(QString(name) + ".note", plainLabel(nullptr, "muted"))),
      column(parts::column({5}, {title, table, note}))
{
    // The rows are few, and their order has a meaning.
    table->setSortingEnabled(false);
    table->setFocusPolicy(Qt::NoFocus);
    table->setSelectionMode(QAbstractItemView::NoSelection);
}

void CostResults::refresh()
{
    if (!isVisible() || !m_document)
        return;
    setAccessibleName(tr("Cost"));
    const Outcome* outcome = m_document->outcome();
    const bool runs = outcome && outcome->evaluation.runs();
    m_figures->setVisible(runs);
    m_obstacle->setVisible(outcome && !runs);
    if (runs) {
        present(*outcome);
    } else if (outcome) {
        const QString reason =
            problemText(outcome->evaluation.problems.value(0), outcome->design, outcome->catalog);
        m_obstacle->present(
            {tr("The design cannot run, so it has no cost per token.") + '\n' + reason,
             colors::error});
    }
}

void CostResults::presentHeadlines(const CostText& text, const Outcome& outcome)
{
    const QList<CostText::Headline> headlines = text.headlines();
    for (qsizetype index = 0; index < m_tiles.size(); ++index) {
        const Tile& tile = m_tiles[index];
        const CostText::Headline& headline = headlines[index];
        tile.caption->setText(headline.caption);
        tile.value->setText(headline.value);
        tile.value->setEnabled(headline.known);
        tile.detail->setText(headline.detail);
    }
    m_basis->setText(text.basis());
    const Evaluation& evaluation = outcome.evaluation;
    const Confidence weaker = std::max(evaluation.confidence, evaluation.powerConfidence);
    m_confidence->present(
        tr("Speed: %1 · Power: %2")
            .arg(confidenceName(evaluation.confidence), confidenceName(evaluation.powerConfidence)),
        colors::of(weaker));
    m_confidence->setToolTip(plainToolTip(confidenceMeaning(weaker)));
}

void CostResults::present(const Outcome& outcome)
{
    const Cost cost = costOf(outcome.design, outcome.catalog, outcome.evaluation);
    const CostText text(cost, outcome.design, outcome.catalog);
    presentHeadlines(text, outcome);
    const QStringList warnings = text.warnings();
    m_warnings->present({warnings.join('\n'), colors::warning});
    m_warnings->setVisible(!warnings.isEmpty());

    QList<CostSplitBar::Part> split;
    for (const CostPart& part : cost.split)
        split.append({text.part(part), part.perHour, colorOf(part.use)});
    m_split->present(split);
    m_bill.title->setText(tr("Where the money goes"));
    fill(*m_bill.table, text.bill(), 1);
    showText(m_bill.note, text.unusedNote());

    m_services.title->setText(tr("By service"));
    fill(*m_services.table, text.services(), 1);
    m_services.note->setText(CostText::sharingNote());

    m_bandwidth.title->setText(tr("Idle memory bandwidth in prefill"));
    fill(*m_bandwidth.table, text.idleBandwidth(), 2);
    m_bandwidth.note->setText(cost.idleBandwidth.isEmpty()
                                  ? tr("This design has no prefill pool of its own.")
                                  : CostText::idleBandwidthNote());
}

CostPanel::CostPanel(Document& document)
{
    setObjectName("cost");
    auto* inputs = parts::named("cost.inputs", new Page(document, describeCostInputs, this));
    QFrame* card = parts::card(parts::column({}, {inputs}), 3); // the form has margins of its own
    card->setFixedWidth(358);

    // The results bring their own margins, so that they scroll to the edge of the view.
    QLayout* left = parts::column({0, QMargins(parts::margin, parts::gap, 0, parts::gap)}, {card});
    setLayout(parts::row(parts::tight(0), {left, {new CostResults(document), 1}}));
}

} // namespace rackwright
