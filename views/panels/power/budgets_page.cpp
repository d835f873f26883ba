#include "views/panels/power/budgets_page.h"

#include "core/design/text/names.h"
#include "views/charts/exporter.h"
#include "views/document/document.h"
#include "views/pages/notice.h"
#include "views/pages/tables.h"
#include "views/panels/power/budget_model.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QScopedValueRollback>

namespace rackwright {
namespace {

/// Whichever cell of a row is current, editing goes to its budget.
class BudgetTree : public QTreeView {
protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool opens = event->key() == Qt::Key_F2 || event->key() == Qt::Key_Return ||
                           event->key() == Qt::Key_Enter;
        const bool types = !event->text().isEmpty() && event->text().front().isDigit();
        const QModelIndex budget = currentIndex().siblingAtColumn(BudgetModel::Budget);
        if (state() != EditingState && (opens || types) && budget.isValid()) {
            selectionModel()->setCurrentIndex(budget, QItemSelectionModel::NoUpdate);
            edit(budget, types ? AnyKeyPressed : EditKeyPressed, event);
            return;
        }
        // Left and Right open and close a row only from its first column.
        if (state() != EditingState && budget.isValid())
            selectionModel()->setCurrentIndex(budget.siblingAtColumn(BudgetModel::Name),
                                              QItemSelectionModel::NoUpdate);
        QTreeView::keyPressEvent(event);
    }
};

} // namespace

BudgetsPage::BudgetsPage(Document& document)
    : m_document(document), m_model(new BudgetModel(document, this)), m_tree(new BudgetTree)
{
    setUpTree();
    auto* exporter = new Exporter(this);
    QWidget* menu = addTableExport(*m_tree, [this, exporter](Export what) {
        if (m_document.isEvaluating())
            return;
        const Design& design = m_document.design();
        const Records records = budgetRecords(m_model->lines(), design, m_document.catalog());
        exporter->runOnTable(
            what, [&](QChar separator) { return recordsCsv(records, separator); },
            designName(design, m_document.catalog()), *this);
    });
    QLayout* head = parts::row({}, {{m_binding, 1}, menu});
    QFrame* left = parts::card(parts::column({}, {head, {m_tree, 1}, m_hint}));

    auto* gate = new RunGate(document, m_summary);
    QFrame* right = parts::card(parts::column({}, {gate}));
    right->setFixedWidth(340);
    setLayout(parts::row(parts::tight(parts::gap), {{left, 1}, right}));
    forwardFocus(*this, *m_tree);

    connect(exporter, &Exporter::message, this, &BudgetsPage::message);
    connect(gate, &RunGate::message, this, &BudgetsPage::message);
    connect(m_model, &BudgetModel::refusalChanged, this, [this](const QString& reason) {
        if (reason.isEmpty())
            return;
        m_hint->setText(tr("The budget stays as it was. %1").arg(reason));
        setStyleProperty(*m_hint, "kind", "error");
    });
    connect(&document, &Document::designSwitched, this, [this] { m_expanded.clear(); });
    connect(&document, &Document::changed, this, &BudgetsPage::refresh);
    connect(&document, &Document::outcomeChanged, this, &BudgetsPage::refresh);
    connect(&document, &Document::selectionChanged, this, &BudgetsPage::showSelection);
    for (const QEvent::Type type : {QEvent::Show, QEvent::LanguageChange})
        onEvent(this, type, [this] {
            refresh();
            showSelection();
        });
}

void BudgetsPage::setUpTree()
{
    m_tree->setObjectName("budgetTree");
    m_tree->setProperty("kind", "table");
    m_tree->setModel(m_model);
    m_tree->setItemDelegate(new BarCell(m_tree));
    m_tree->setUniformRowHeights(true);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setIndentation(14);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                            QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    QHeaderView& header = *m_tree->header();
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setSectionResizeMode(BudgetModel::Name, QHeaderView::Stretch);
    int column = BudgetModel::Copies;
    for (const int width : {56, 76, 150, 84, 126, 66, 116})
        header.resizeSection(column++, width);

    const auto remember = [this](bool expanded) {
        return [this, expanded](const QModelIndex& index) {
            if (!m_following)
                m_expanded.insert(m_model->lineAt(index).id, expanded);
        };
    };
    connect(m_tree, &QTreeView::expanded, this, remember(true));
    connect(m_tree, &QTreeView::collapsed, this, remember(false));
    connect(m_model, &QAbstractItemModel::modelReset, this, &BudgetsPage::restoreTree);
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BudgetsPage::shareSelection);
}

void BudgetsPage::refresh()
{
    if (!isVisible())
        return;
    {
        const QScopedValueRollback following(m_following, true);
        m_model->refresh();
    }
    const Outcome* outcome = m_document.outcome();
    m_binding->setText(!outcome ? tr("Working…")
                       : outcome->evaluation.runs()
                           ? bindingText(outcome->design, outcome->catalog, outcome->evaluation)
                           : tr("No power is drawn until the design can run."));
    for (QWidget* part : QList<QWidget*>{m_binding, m_summary})
        part->setEnabled(!m_document.isEvaluating());
    m_tree->setAccessibleName(tr("Budgets"));
    m_hint->setText(tr("Double-click a budget, or type a number on its row, to change it. Racks "
                       "and trays are given for one copy."));
    setStyleProperty(*m_hint, "kind", "muted");
    presentSummary();
}

void BudgetsPage::restoreTree()
{
    const QList<BudgetLine>& lines = m_model->lines();
    const bool oneRack = std::ranges::count(lines, BudgetLine::Kind::Rack, &BudgetLine::kind) == 1;
    for (const BudgetLine& line : lines)
        if (line.kind <= BudgetLine::Kind::Rack &&
            m_expanded.value(line.id, line.kind != BudgetLine::Kind::Rack || oneRack))
            m_tree->expand(m_model->indexOf(line.id));
    m_following = false;
    showSelection();
}

void BudgetsPage::showSelection()
{
    if (m_following || !isVisible())
        return;
    const QScopedValueRollback following(m_following, true);
    QItemSelection rows;
    for (const Id id : m_document.selection())
        if (const QModelIndex index = m_model->indexOf(id); index.isValid())
            rows.select(index, index);
    // The site stands for no selection.
    if (const QModelIndex site = m_model->index(0, 0); rows.isEmpty() && site.isValid())
        rows.select(site, site);
    QItemSelectionModel& selection = *m_tree->selectionModel();
    selection.select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!rows.isEmpty()) {
        selection.setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(rows.first().topLeft());
    }
    presentSummary();
}

void BudgetsPage::shareSelection()
{
    if (m_following)
        return;
    const QScopedValueRollback following(m_following, true);
    QList<Id> ids;
    for (const QModelIndex& index : m_tree->selectionModel()->selectedRows())
        if (const BudgetLine& line = m_model->lineAt(index);
            line.isItem() && line.kind != BudgetLine::Kind::Site)
            ids.append(line.id);
    m_document.select(ids);
    presentSummary();
}

void BudgetsPage::presentSummary()
{
    const Outcome* outcome = m_document.outcome();
    if (!outcome || !outcome->evaluation.runs())
        return;
    const Id first = m_document.selection().value(0);
    m_summary->present(*outcome,
                       outcome->evaluation.power.contains(first) ? first : outcome->design.site.id);
}

} // namespace rackwright
